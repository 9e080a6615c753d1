import { commandHook, expect, test } from "./harness";

test("a Claude Code project is carried over to Devin", async ({ app, page }) => {
  await app.open({
    "guard.sh": "echo 'not here' >&2; exit 2",
    "summary.sh": "jq -r .transcript_path >&2",
    ".claude/settings.json": {
      hooks: {
        PreToolUse: commandHook("sh guard.sh", "Bash"),
        PostToolUse: commandHook("true", "Edit|Write"),
        SessionEnd: commandHook("sh summary.sh"),
        Notification: commandHook("true"),
        Stop: commandHook("true"),
        UserPromptSubmit: [{ type: "command", command: "true" }],
      },
    },
  });
  await app.go("Sources");
  await page.getByRole("button", { name: "From Claude Code" }).click();
  await expect(page.getByRole("heading", { level: 2 })).toHaveText([
    "Loads but never firesLost guards",
    "Loads but never fires",
    "Fires but lacks data",
    "No such event",
    "Works as it is",
  ]);
  await expect(page.getByText("This reads transcript_path")).toContainText("summary.sh:1");
  await expect(page.getByText("Mend this, and migrate again")).toContainText('has no "hooks" list');
  await app.screenshot("migrate");
  await app.expectAccessible();

  await page.getByRole("button", { name: "Carry over 2 hooks" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("No matcher needs changing")).toBeVisible();
  expect(JSON.parse(app.read(".claude/settings.json")).hooks.PreToolUse[0].matcher).toBe("^(Bash|exec)$");
});

test("a teammate's hook says why it does nothing", async ({ app, page }) => {
  await app.open({ ".devin/hooks.v1.json": { PreToolUse: commandHook("echo no >&2; exit 2", "Bash") } });
  await page.getByRole("option", { name: /echo no/ }).click();
  const steps = page.getByRole("region", { name: "Why not?" }).getByRole("listitem");
  await expect(steps).toHaveText([
    /File readYes/,
    /Event knownYes/,
    /Matcher hitNoobserved.*Devin's name for Bash is exec/,
    /Not reached/,
    /Not reached/,
    /Not reached/,
  ]);
  await app.screenshot("ladder");
  await app.expectAccessible();
  await steps.getByRole("button", { name: "Show in Problems" }).click();
  await expect(page.getByText("claude-tool-name").first()).toBeVisible();
});

test("the ladder leads to its own hook's problem, among others in the file", async ({ app, page }) => {
  await app.open({
    ".devin/hooks.v1.json": { PreToolUse: [...commandHook("echo one", "Read"), ...commandHook("echo two", "Bash")] },
  });
  await page.getByRole("option", { name: /echo two/ }).click();
  const ladder = page.getByRole("region", { name: "Why not?" });
  await expect(ladder.getByRole("button", { name: "Fix" })).toBeVisible();
  await ladder.getByRole("button", { name: "Show in Problems" }).click();
  await expect(page.getByRole("option", { selected: true })).toContainText('The matcher "Bash"');
});
