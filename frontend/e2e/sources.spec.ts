import { commandHook, expect, test } from "./harness";

const claudeHooks = { ".claude/settings.json": { hooks: { Stop: commandHook("echo from-claude") } } };

test("every file shows its state and count", async ({ app, page }) => {
  await app.open({
    ...claudeHooks,
    ".devin/config.json": "{",
    ".devin/hookbench.json": { devin_version: "3000.11.3" },
  });
  await app.go("Sources");
  const file = (name: string) =>
    page.getByRole("region", { name: "Project files" }).getByRole("listitem").filter({ hasText: name });
  await expect(page.getByRole("region", { name: "Hook files" }).getByRole("listitem")).toHaveCount(9);
  await expect(file("hooks.v1.json")).toContainText("Missing");
  await expect(file("config.json")).toContainText(/Line 1.*Rejected/);
  await expect(page.getByText("Devin 3000.11.3, which the team set")).toBeVisible();
  await app.screenshot("sources");
  await file("settings.json").getByRole("button", { name: "1 hook" }).click();
  await expect(page.getByRole("option", { name: /from-claude/, selected: true })).toBeVisible();
});

test("the Claude switch asks for its reach, and names the file that decides", async ({ app, page }) => {
  const userConfig = '{\n  // mine\n  "read_config_from": { "claude": true }\n}\n';
  await app.open({ ...claudeHooks, "~/.config/devin/config.json": userConfig });
  await app.go("Sources");
  await expect(page.getByText("Turning it off would drop 1 hook")).toBeVisible();

  await page.getByRole("switch").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("radio", { name: "All my projects" })).toBeChecked();
  await dialog.getByRole("radio", { name: "This project, for the team" }).check();
  await expect(dialog.getByRole("figure", { name: "Changes" })).toContainText(".devin/config.json (new)");
  await expect(dialog).toContainText("CLAUDE.md");
  await app.screenshot("claude-switch");
  await app.expectAccessible();
  await dialog.getByRole("button", { name: "Save" }).click();

  await expect(page.getByRole("switch")).not.toBeChecked();
  await expect(page.getByText("Running conversations keep the old hooks")).toBeVisible();
  await expect(page.getByText(/Decided by \.devin\/config\.json:\d/)).toBeVisible();
  await expect(page.getByText("This overrules ~/.config/devin/config.json:3, which says on")).toBeVisible();
  expect(JSON.parse(app.read(".devin/config.json"))).toEqual({ read_config_from: { claude: false } });
  expect(app.read("~/.config/devin/config.json")).toBe(userConfig);
  await app.screenshot("sources-saved");
});

test("a file that changes under the diff is not overwritten", async ({ app, page }) => {
  await app.open({ ".devin/config.json": { read_config_from: { claude: true } } });
  await app.go("Sources");
  await page.getByRole("switch").click();
  await expect(page.getByRole("figure", { name: "Changes" })).toBeVisible();

  app.write(".devin/config.json", { theirs: 1, read_config_from: { claude: true } });
  await page.keyboard.press("Control+Enter");
  await expect(page.getByText("Nothing was written yet")).toBeVisible();
  expect(JSON.parse(app.read(".devin/config.json")).read_config_from.claude).toBe(true);

  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(JSON.parse(app.read(".devin/config.json"))).toEqual({ theirs: 1, read_config_from: { claude: false } });
});
