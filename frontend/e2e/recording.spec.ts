import { mkdirSync, rmSync } from "node:fs";
import { commandHook, expect, test, type Workbench } from "./harness";

const config = "~/.config/devin/config.json";
const guardFile = ".devin/config.json";

/** Runs a file's PreToolUse hook as the agent would. */
function fire(app: Workbench, file: string, command: string) {
  const event = { hook_event_name: "PreToolUse", tool_name: "exec", tool_input: { command }, note: "my plan" };
  return app.run("sh", ["-c", JSON.parse(app.read(file)).hooks.PreToolUse[0].hooks[0].command], JSON.stringify(event));
}

test("recording starts with the user's choices, is repaired, and stops", async ({ app, page }) => {
  await app.open();
  await app.go("Live");
  await page.getByRole("button", { name: "Start recording" }).first().click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText(/From every project.*For 30 days/);
  await expect(dialog.getByRole("figure", { name: "Changes" })).toContainText("hooktap");
  await dialog.getByRole("radio", { name: "This project only" }).check();
  await dialog.getByRole("checkbox", { name: "Leave out prompts" }).check();
  await dialog.getByLabel("Never record in").fill("~/clients");
  await expect(dialog).toContainText(`Only from ${app.project}, except in ${app.home}/clients`);
  await app.screenshot("recording-start");
  await app.expectAccessible();
  await dialog.getByRole("button", { name: "Start recording" }).click();

  const control = page.getByRole("button", { name: /^Recording/ });
  await expect(control).toHaveText("Recording");
  fire(app, config, "deploy --token hunter2");
  await expect(page.getByText("deploy --token [masked]").first()).toBeVisible();
  expect(app.hookctl("log", "--json").stdout).toContain('"note":"[omitted]"');

  rmSync(app.path("~/.local/share/hookbench/bin/hooktap"));
  await control.click();
  await expect(dialog).toContainText("hooktap is gone");
  await expect(dialog).not.toContainText("None yet");
  await app.screenshot("recording-status");
  await dialog.getByRole("button", { name: "Repair" }).click();
  await expect(dialog).not.toContainText("Events cannot arrive");

  await dialog.getByRole("button", { name: "Stop recording" }).click();
  await expect(dialog.getByRole("figure", { name: "Changes" })).toBeVisible();
  await dialog.getByRole("button", { name: "Stop recording" }).click();
  await expect(control).toBeHidden();
  expect(app.read(config)).not.toContain("hooktap");
});

test("a hook is traced from its detail, and hooktap linked where the agent finds it", async ({ app, page }) => {
  mkdirSync(app.path("~/.local/bin"), { recursive: true });
  app.env.PATH = `${app.path("~/.local/bin")}:/usr/bin:/bin`;
  app.env.TERM = "xterm"; // so that the window takes this PATH for the terminal's
  await app.open({ [guardFile]: { hooks: { PreToolUse: commandHook("echo refused >&2; exit 2") } } });
  const before = app.read(guardFile);

  await page.getByRole("option", { name: /echo refused/ }).click();
  const runs = page.getByRole("region", { name: "Real runs" });
  await runs.getByRole("button", { name: "Trace" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Trace" }).click();
  await expect(runs).toContainText("not on your PATH");
  await app.screenshot("trace-remedy");
  await runs.getByRole("button", { name: "Link hooktap" }).click();
  await expect(runs).not.toContainText("not on your PATH");

  expect(fire(app, guardFile, "make release")).toMatchObject({ status: 2, stderr: "refused\n" });
  await runs.getByRole("button", { name: "Show its runs" }).click();
  await expect(page.getByRole("option", { name: /Blocked echo refused/ })).toBeVisible();

  await page.keyboard.press("ControlOrMeta+K");
  await page.getByRole("dialog").getByRole("combobox").fill("untrace all");
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").getByRole("button", { name: "Untrace" }).click();
  await expect.poll(() => app.read(guardFile)).toBe(before);
});

test("a mask pattern is tried, saved and applied to the next event", async ({ app, page }) => {
  await app.open();
  app.hookctl("record", "start");
  await app.go("Settings");
  const section = page.getByRole("region", { name: "Recording" });
  await section.getByLabel("Mask patterns").fill("acme-(");
  await expect(section.getByLabel("Mask patterns")).toHaveAttribute("aria-invalid", "true");
  await section.getByLabel("Mask patterns").fill("acme-\\d+");
  await section.getByLabel("Try a text").fill("ssh acme-42");
  await expect(section).toContainText("Recorded as: ssh [masked]");
  await section.getByLabel("Days to keep").fill("7");
  await section.getByRole("button", { name: "Save" }).click();
  await expect(section.getByRole("button", { name: "Save" })).toBeDisabled();
  await app.screenshot("recording-settings");
  await app.expectAccessible();

  fire(app, config, "ssh acme-42");
  expect(app.hookctl("log").stdout).toContain("ssh [masked]");
  expect(app.hookctl("record", "status").stdout).toContain("For 7 days");
});

test("a run that the real Claude Code made shows in Live", async ({ app, page }) => {
  const { CLAUDE, FIRE_CLAUDE } = process.env;
  test.skip(!CLAUDE || !FIRE_CLAUDE, "CLAUDE and FIRE_CLAUDE must name the programs that make test-claude uses");
  await app.open({ ".claude/settings.json": { hooks: { PreToolUse: commandHook("echo refused >&2; exit 2") } } });
  app.hookctl("trace", "on", "--all");
  await app.go("Live");

  const places = ["--claude", `${CLAUDE}`, "--home", app.home, "--project", app.project];
  const turn = app.run(`${FIRE_CLAUDE}`, [...places, "--command", "echo --token hunter2"]);
  expect(turn.stderr).toBe("");
  expect(JSON.parse(turn.stdout)).toMatchObject({ is_error: true, content: expect.stringContaining("refused") });
  await expect(page.getByRole("option", { name: /Blocked echo refused/ })).toBeVisible();
  await expect(page.getByRole("listbox").filter({ hasText: "echo --token [masked]" })).toContainText("Claude Code");
  await app.screenshot("recording-claude");
});
