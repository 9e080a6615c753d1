import type { Page } from "@playwright/test";
import { commandHook, expect, test } from "./harness";

const hooksFile = ".devin/hooks.v1.json";
const problems = (page: Page) => page.getByRole("listbox", { name: "Problems" }).getByRole("option");
const details = (page: Page) => page.getByRole("region", { name: "Problem details" });
const confirm = (page: Page, action: string) => page.getByRole("dialog").getByRole("button", { name: action }).click();

test("a newcomer finds both mistakes of the demo, fixes them and sees the guard block", async ({ app, page }) => {
  await app.openDemo();
  const count = app.rail.getByRole("button", { name: "Problems" });
  await expect(count).toContainText("2");
  await app.go("Problems");
  await expect(problems(page)).toContainText(["protect-env.sh is not executable", "Devin's name for Bash is exec"]);

  await problems(page).last().click();
  await expect(details(page).locator("mark")).toHaveText('"Bash"');
  await expect(details(page)).toContainText("nothing is translated");
  await app.screenshot("problems-demo");
  await app.expectAccessible();

  await page.getByRole("button", { name: "Fix all safe (2)" }).click();
  await expect(page.getByRole("dialog")).toContainText("^(Bash|exec)$");
  await app.screenshot("problems-fix-all");
  await confirm(page, "Fix all");
  await expect(page.getByRole("heading", { name: "No problems" })).toBeVisible();
  await expect(count).not.toContainText("2");
  await app.screenshot("problems-none");

  await page.getByRole("button", { name: "Test the hooks" }).click();
  const event = { hook_event_name: "PreToolUse", tool_name: "exec", tool_input: { command: "rm -rf src" } };
  const payload = page.getByRole("textbox", { name: "Event payload" });
  await expect(payload).toContainText("tool_name");
  await payload.fill(JSON.stringify(event));
  await page.getByRole("button", { name: "Fire", exact: true }).click();
  await confirm(page, "Approve and run");
  await expect(page.getByRole("region", { name: "Verdict" })).toContainText("Blocked");
});

test("a hook's detail shows its problem, and an outside repair clears it", async ({ app, page }) => {
  await app.open({ [hooksFile]: { Stop: commandHook("./nag.sh") }, "scripts/nag.sh": "#!/bin/sh\nexit 2\n" });
  const hook = page.getByRole("listbox", { name: "Hooks" }).getByRole("option");
  const listed = page.getByRole("list", { name: "Problems of this hook" });
  await expect(hook).toContainText("Broken");
  const ladder = page.getByRole("region", { name: "Why not?" });
  await expect(ladder).toContainText("did you mean scripts/nag.sh?");
  await expect(page.getByRole("region", { name: "Hook details" }).getByText("nag.sh does not exist")).toHaveCount(1);
  await app.screenshot("problems-in-detail");

  await ladder.getByRole("button", { name: "Fix" }).click();
  await expect(page.getByRole("list", { name: "Problems after this change" })).toContainText("stop_hook_active");
  await app.screenshot("problems-beside-diff");
  await confirm(page, "Fix");
  await expect(hook).toContainText("Active");

  await listed.getByRole("button", { name: "scripts/nag.sh:2" }).click();
  await expect(details(page).locator("mark")).toHaveText("exit");
  app.write("scripts/nag.sh", "#!/bin/sh\nexit 0\n");
  await expect(page.getByRole("heading", { name: "No problems" })).toBeVisible();
});

test("problems are fixed and silenced by keyboard, and markup stays text", async ({ app, page }) => {
  const slow = [{ hooks: [{ type: "command", command: "true", timeout: 5000 }] }];
  await app.open({ [hooksFile]: { "<img src=x>": commandHook("true"), Stop: slow, SessionEnd: slow } });
  await page.keyboard.press("ControlOrMeta+4");
  await expect(details(page).locator("mark")).toHaveText('"<img src=x>"');

  await page.getByRole("searchbox", { name: "Search problems" }).fill("timeout");
  await expect(problems(page)).toHaveCount(2);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("Set the timeout to 5 seconds");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(problems(page)).toHaveCount(1);
  expect(JSON.parse(app.read(hooksFile)).Stop[0].hooks[0].timeout).toBe(5);

  await page.getByRole("button", { name: "Silence", exact: true }).press("Enter");
  await page.getByRole("menuitem", { name: "For this hook" }).press("Enter");
  await confirm(page, "Silence");
  await expect(page.getByRole("heading", { name: "No problem matches" })).toBeVisible();
  expect(JSON.parse(app.read(".devin/hookbench.json")).silence[0].rule).toBe("timeout-in-ms");

  await page.getByText("Silenced 1").click();
  await page.getByRole("button", { name: "Stop silencing" }).click();
  await confirm(page, "Save");
  await expect(page.getByText("Silenced 0")).toBeVisible();
});

test("a file that does not parse opens in the editor", async ({ app, page }) => {
  await app.open({ [hooksFile]: '{\n  "Stop": []\n  "SessionEnd": []\n}\n' });
  await app.go("Problems");
  await expect(details(page)).toContainText(`${hooksFile}:3:3`);
  await page.getByRole("button", { name: "Edit here" }).click();
  await expect(page.getByRole("textbox")).toContainText("SessionEnd");
  await expect(page.getByRole("list", { name: "Problems" })).toContainText("invalid-json");

  // The cursor stands on the line of the problem.
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("End");
  await page.keyboard.type(",");
  await page.getByRole("button", { name: "Save" }).click();
  await confirm(page, "Save");
  await expect.poll(() => app.read(hooksFile)).toBe('{\n  "Stop": [],\n  "SessionEnd": []\n}\n');
});

test("thousands of problems stay a short list in a small window", async ({ app, page }) => {
  await page.setViewportSize({ width: 900, height: 600 });
  const name = "检查脚本".repeat(12);
  const groups = Array.from({ length: 2000 }, (_, i) => commandHook(`./${name}-${i}.sh`, "Bash")).flat();
  await app.open({ ".claude/settings.json": { hooks: { PreToolUse: groups } } });
  await app.go("Problems");
  await expect(page.getByText("All 4,000")).toBeVisible();
  expect(await problems(page).count()).toBeLessThan(40);
  await page.getByRole("listbox", { name: "Problems" }).press("End");
  await expect(details(page)).toContainText("1999.sh does not exist");
  await app.screenshot("problems-huge");
});
