import { commandHook, expect, test } from "./harness";

const project = {
  ".devin/hooks.v1.json": {
    PreToolUse: commandHook("echo guard", "^exec$"),
    Stop: commandHook("echo 检查完成"),
  },
  ".claude/settings.json": { hooks: { PreToolUse: commandHook("echo dead", "Bash") } },
  "~/.config/devin/config.json": { hooks: { SessionStart: [{ hooks: [{ type: "prompt", prompt: "Be brief" }] }] } },
};

test("the demo's hooks are the first screen", async ({ app, page }) => {
  await app.openDemo();
  await page.getByRole("option", { name: /no-rm-rf\.sh/ }).click();
  await expect(page.getByRole("region", { name: "Hook details" })).toContainText(/\.claude\/settings\.json:\d+/);
  await app.screenshot("hooks");
  await page.getByRole("radio", { name: "Lifecycle" }).check();
  await expect(page.getByRole("button", { name: /^PreToolUse: 3 hooks, \d not working/ })).toBeVisible();
  await app.screenshot("lifecycle");
  await app.expectAccessible();
});

test("search, filters and the lifecycle narrow the list", async ({ app, page }) => {
  await app.open(project);
  const rows = page.getByRole("listbox", { name: "Hooks" }).getByRole("option");
  await expect(rows).toHaveText([/guard/, /检查完成/, /Bash.*Never fires.*dead/, /Be brief/]);

  const search = page.getByRole("searchbox", { name: "Search hooks" });
  await search.fill("检查 STOP");
  await expect(rows).toHaveText([/检查完成/]);
  await search.fill("nothing like it");
  await page.getByRole("button", { name: "Show all hooks" }).click();

  await page.getByLabel("Status", { exact: true }).selectOption("Never fires");
  await expect(rows).toHaveText([/dead/]);
  await page.getByLabel("Status", { exact: true }).selectOption("Any status");
  await page.getByLabel("Scope", { exact: true }).selectOption("User");
  await expect(rows).toHaveText([/Be brief/]);
  await page.getByLabel("Scope", { exact: true }).selectOption("All scopes");

  await page.getByRole("radio", { name: "Lifecycle" }).check();
  await expect(rows).toHaveText([/Be brief/, /guard/, /dead/, /检查完成/]);
  await page.getByRole("button", { name: /^PreToolUse: 2 hooks/ }).click();
  await expect(rows).toHaveText([/guard/, /dead/]);
});

test("the keyboard alone searches, moves and selects several", async ({ app, page }) => {
  await app.open(project);
  const selected = page.getByRole("listbox", { name: "Hooks" }).getByRole("option", { selected: true });
  await page.keyboard.press("Control+f");
  await page.keyboard.type("echo");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await expect(selected).toHaveText([/检查完成/]);
  await page.keyboard.press("Shift+ArrowDown");
  await expect(selected).toHaveText([/检查完成/, /dead/]);
  await page.keyboard.press("Control+a");
  await expect(page.getByRole("heading", { name: "3 hooks selected" })).toBeVisible();
  await page.keyboard.press("Home");
  await expect(selected).toHaveText([/guard/]);
});

test("outside edits arrive, and a broken file hides no other", async ({ app, page }) => {
  await app.open();
  await expect(page.getByText("No hooks yet")).toBeVisible();
  await app.screenshot("hooks-empty");

  const markup = "echo '<img src=x onerror=alert(1)>'";
  app.write(".devin/hooks.v1.json", { Stop: commandHook(markup) });
  await expect(page.getByRole("option", { name: markup })).toBeVisible();

  app.write(".devin/config.json", '{\n  "hooks": {,\n}');
  await expect(page.getByRole("alert")).toContainText(/\.devin\/config\.json.*line 2, column 13/);
  await expect(page.getByRole("option", { name: markup })).toBeVisible();
});

test("2,000 long hooks draw only the rows in sight", async ({ app, page }) => {
  const long = `${"x".repeat(300)} 很长的命令`;
  const groups = Array.from({ length: 2000 }, (_, n) =>
    commandHook(`echo rule-${n}. ${long}`, `^(exec|mcp__${"y".repeat(80)})$`),
  );
  await page.setViewportSize({ width: 900, height: 600 });
  await app.open({ ".devin/hooks.v1.json": { PreToolUse: groups.flat() } });
  const list = page.getByRole("listbox", { name: "Hooks" });
  await list.press("End");
  await expect(list.getByRole("option", { name: /rule-1999\./ })).toBeInViewport();
  expect(await list.getByRole("option").count()).toBeLessThan(30);
  await expect(list.getByRole("option", { selected: true }).getByText("Active")).toBeInViewport({ ratio: 1 });
  await page.getByRole("radio", { name: "Lifecycle" }).check();
  await expect(page.getByRole("button", { name: /^SessionEnd/ })).toBeInViewport({ ratio: 1 });
  await app.screenshot("hooks-huge");
});
