import { commandHook, expect, test } from "./harness";

const guard = `grep -q 'npm publish' && { echo "Ask before publishing" >&2; exit 2; }; exit 0`;

test("see, add, test and save a guard; flip the Claude switch; see an outside edit", async ({ app, page }) => {
  await app.open({ ".claude/settings.json": { hooks: { Stop: commandHook("echo from-claude >&2") } } });
  const claudeHook = page.getByRole("option", { name: /from-claude/ });
  await expect(claudeHook).toContainText("Active");

  await page.getByRole("button", { name: "New hook" }).click();
  await expect(page.getByText("The team, in this project. Read by Devin alone.")).toBeVisible();
  await page.getByLabel("Matcher", { exact: true }).fill("^exec$");
  await expect(page.getByRole("status", { name: "Tools that the matcher catches" })).toHaveText(/catches\s*exec$/);
  await page.getByRole("textbox", { name: "Command" }).fill(guard);
  await page.getByLabel("Timeout").fill("5");
  await page.getByLabel("Fail closed").check();

  const event = { hook_event_name: "PreToolUse", tool_name: "exec", tool_input: { command: "npm publish" } };
  await page.getByRole("textbox", { name: "Event payload" }).fill(JSON.stringify(event, null, 2));
  await page.getByRole("button", { name: "Test draft" }).click();
  await expect(page.getByRole("region", { name: "Test of the draft" })).toContainText(/Blocked.*Ask before publishing/);
  expect(app.exists(".devin")).toBe(false);
  await app.screenshot("form");
  await app.expectAccessible();

  await page.getByRole("button", { name: /^Save/ }).click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText('"fail_closed": true');
  await dialog.getByRole("button", { name: /^Save/ }).click();
  await expect(page.getByRole("option", { name: /npm publish/ })).toHaveAttribute("aria-selected", "true");
  await expect(page.getByText(/Running conversations keep the old hooks.*\/hooks/)).toBeVisible();
  expect(JSON.parse(app.read(".devin/hooks.v1.json"))).toEqual({
    PreToolUse: [{ matcher: "^exec$", hooks: [{ type: "command", command: guard, timeout: 5, fail_closed: true }] }],
  });

  await app.go("Sources");
  await page.getByRole("switch", { name: "Devin reads Claude Code's files" }).click();
  await dialog.getByRole("radio", { name: "This project, for the team" }).check();
  await expect(dialog).toContainText("read_config_from");
  await dialog.getByRole("button", { name: /^Save/ }).click();
  await expect(dialog).toBeHidden();
  expect(JSON.parse(app.read(".devin/config.json"))).toEqual({ read_config_from: { claude: false } });
  await app.go("Hooks");
  await expect(claudeHook).toContainText("Not loaded");

  app.write(".devin/config.local.json", { hooks: { SessionEnd: commandHook("echo from-outside >&2") } });
  await expect(page.getByRole("option", { name: /from-outside/ })).toBeVisible();
});
