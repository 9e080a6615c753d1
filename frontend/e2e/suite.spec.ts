import { readdirSync } from "node:fs";
import type { Page } from "@playwright/test";
import { commandHook, expect, test, type Workbench } from "./harness";

const button = (page: Page, name: string | RegExp) => page.getByRole("main").getByRole("button", { name, exact: true });
const inDialog = (page: Page, name: string | RegExp) => page.getByRole("dialog").getByRole("button", { name });
const status = (page: Page, name: string) => page.getByRole("status", { name });

async function openTab(app: Workbench, page: Page, name: string) {
  await app.go("Test");
  await page.getByRole("tab", { name }).click();
}

/** Presses a dialog's button that writes, once its diff is there. */
async function accept(page: Page, name: RegExp) {
  await expect(inDialog(page, name)).toHaveAttribute("aria-busy", "false");
  await inDialog(page, name).click();
  await expect(inDialog(page, name)).toBeHidden();
}

const call = (command: string) => ({ hook_event_name: "PreToolUse", tool_name: "exec", tool_input: { command } });

const jqGuard = `#!/bin/sh
case $(jq -r '.tool_input.command // .tool_input.content') in
*--force*) echo 'No force pushes.' >&2; exit 2 ;;
esac
`;
const guarded = {
  ".devin/hooks.v1.json": { PreToolUse: commandHook('"$DEVIN_PROJECT_DIR"/guard.sh', "^(exec|write)$") },
  "guard.sh": jqGuard,
};

test("a newcomer adds the force-push guard, proves it, and has CI notice when it is weakened", async ({
  app,
  page,
}) => {
  await app.open();
  await openTab(app, page, "Suite");
  await app.screenshot("suite-empty");
  await button(page, "Sweep a hook").click();
  await button(page, "Add one from a template").click();
  await page.getByRole("searchbox").fill("force push");
  await button(page, /^Add hook/).click();
  await accept(page, /^Add/);

  await openTab(app, page, "Sweep");
  await page.getByLabel("Force pushes").check();
  await page.getByLabel("Harmless commands").check();
  await expect(status(page, "Runs")).toHaveText("Makes 59 real runs");
  await button(page, "Sweep").click();
  await expect(status(page, "Sweep result")).toContainText(/Every marked row gets its verdict.*30 blocked, 29 allowed/);
  await app.screenshot("sweep-lists");
  await button(page, "Save 59 tests").click();
  await accept(page, /^Save/);

  await page.getByRole("tab", { name: "Shake" }).click();
  await button(page, "Shake").click();
  await expect(page.getByText("The guard holds under 10 conditions")).toBeVisible();

  await page.getByRole("tab", { name: "Suite" }).click();
  await page.getByLabel("Rerun on change").check();
  await expect(status(page, "Results")).toHaveText(/^\d+ passed, 0 failed$/);
  await button(page, "Run in CI").click();
  await expect(page.getByRole("figure", { name: "the CI job" })).toContainText("hookctl test --trust --junit");
  await app.screenshot("suite-ci");
  await app.expectAccessible();
  await page.keyboard.press("Escape");

  const script = ".devin/hooks/block-force-push.sh";
  const strong = app.read(script);
  await button(page, "Show hook").click();
  await page.getByRole("button", { name: "Edit block-force-push.sh" }).click();
  await page.getByRole("textbox", { name: "Script" }).fill("#!/bin/sh\ngrep -q -e --force && exit 2\nexit 0\n");
  await page.keyboard.press("ControlOrMeta+s");
  await accept(page, /^Save/);

  await app.go("Test");
  await inDialog(page, "Approve and run").click();
  await expect(status(page, "Results")).toHaveText(/^\d+ passed, [1-9]\d* failed$/);
  await expect(page.getByRole("row", { name: /Not met: verdict/ })).toContainText(/block\s*allow/);
  await app.screenshot("suite-failed");
  await app.expectAccessible();
  expect(app.hookctl("test", "--trust", "--junit", "report.xml").status).toBe(1);
  expect(app.read("report.xml")).toMatch(/name="blocks git push -f".*\n\s*<failure message="verdict: expected block/);

  await page.keyboard.press("ControlOrMeta+z");
  await accept(page, /^Undo/);
  await expect(status(page, "Results")).toHaveText(/^\d+ passed, 0 failed$/);
  expect(app.read(script)).toBe(strong);
  expect(app.hookctl("test").status).toBe(0);
});

test("sweep and shake show where a plain guard lets things through", async ({ app, page }) => {
  await app.open(guarded);
  await openTab(app, page, "Sweep");
  await app.screenshot("sweep-empty");
  await page.getByLabel("Paste commands").fill("git push --force\n\ngit push -f\ntouch ran <b>世界</b>");
  await page.getByLabel("Mark the pasted rows").selectOption("Must block");
  await page.keyboard.press("ControlOrMeta+Enter");
  await inDialog(page, "Approve and run").click();
  await expect(status(page, "Sweep result")).toContainText("2 rows get the wrong verdict");
  await page.getByLabel("Mark of row 3").selectOption("Must pass");
  await app.screenshot("sweep");
  await app.expectAccessible();
  await page.getByLabel("Only those").check();
  await expect(page.getByRole("list", { name: "Rows" }).getByRole("listitem")).toHaveText([/Allowed\s*git push -f/]);
  expect(app.exists("ran")).toBe(false);

  await page.getByRole("tab", { name: "Shake" }).click();
  await page.getByLabel("The command").fill("git push --force");
  await button(page, "Shake").click();
  await expect(page.getByRole("row", { name: /No jq/ })).toContainText(/not found[\s\S]*Fails open/);
  await expect(page.getByRole("row", { name: /C locale/ })).toContainText("Holds");
  await app.screenshot("shake");
  await app.expectAccessible();
});

test("a run and a recorded event become tests, and coverage shows what is left", async ({ app, page }) => {
  await app.open({ ...guarded, ".devin/config.json": { hooks: { Stop: commandHook("make test") } } });
  app.hookctl("trust");
  await app.go("Test");
  await button(page, /^Fire/).click();
  await button(page, "Save as test").click();
  await expect(page.getByLabel("Name")).toHaveValue("allows npm test");
  await page.getByLabel("Name").fill("lets tests run");
  await expect(page.getByRole("dialog")).toContainText("lets-tests-run.json");
  await accept(page, /^Save/);

  await page.getByRole("tab", { name: "Suite" }).click();
  await page.getByRole("radiogroup", { name: "Show" }).getByText("Coverage").click();
  await button(page, "Measure coverage").click();
  const hooks = page.getByRole("list", { name: "Coverage" }).getByRole("listitem");
  await expect(hooks).toHaveText([/Never seen to block.*guard\.sh/, /No test reaches it.*make test/]);
  await app.screenshot("coverage");
  await app.expectAccessible();

  const input = { file_path: app.path("plan.md"), content: "our private plan: --force" };
  app.observe({ hook_event_name: "PreToolUse", tool_name: "write", tool_input: input });
  await app.go("Live");
  await page.getByRole("option", { name: /plan\.md/ }).click();
  await button(page, "Save as test").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("{{PROJECT_DIR}}/plan.md");
  await expect(dialog).not.toContainText("private plan");
  await app.screenshot("save-test");
  await app.expectAccessible();
  await page.getByLabel("Keep prompts and file contents").check();
  await expect(dialog).toContainText("private plan");
  await expect(page.getByLabel("Expected verdict")).toHaveValue("block");
  await accept(page, /^Save/);
  expect(readdirSync(app.path(".devin/hook-tests"))).toEqual(["blocks-plan-md.json", "lets-tests-run.json"]);
  expect(app.hookctl("test").stdout).toContain("2 passed, 0 failed");
});

test("a changed script is backtested against the history before it is saved", async ({ app, page }) => {
  await app.open(guarded);
  await openTab(app, page, "Backtest");
  await expect(page.getByText("No recorded event of this project reaches the hook")).toBeVisible();
  await page.getByRole("tab", { name: "Event" }).click();
  for (const command of [
    "git push --force",
    "git push -f",
    "ls",
    "git push -f https://me:hunter2secret@example.com/x",
  ]) {
    app.observe(call(command));
  }

  await page.getByRole("tab", { name: "Backtest" }).click();
  await page.getByLabel("A change to a hook").check();
  await page.getByRole("textbox", { name: "Script" }).fill(jqGuard.replace("*--force*", "*--force*|*' -f'*"));
  await expect(status(page, "Runs")).toHaveText("Makes 6 real runs");
  await button(page, "Backtest").click();
  await inDialog(page, "Approve and run").click();
  await expect(status(page, "Backtest result")).toContainText(/blocked 1 of your last 3 commands.*cut: 1 event/);
  await expect(page.getByRole("list", { name: "Changed events" }).getByRole("listitem")).toHaveText([/git push -f/]);
  expect(app.read("guard.sh")).toBe(jqGuard);
  await app.screenshot("backtest");
  await app.expectAccessible();

  await app.go("Hooks");
  await page.getByRole("button", { name: "New hook" }).click();
  await page.getByRole("textbox", { name: "Command" }).fill("grep -q '\"ls\"' && exit 2; exit 0");
  await button(page, "Backtest").click();
  await inDialog(page, "Replay").click();
  await expect(status(page, "Backtest result")).toContainText("blocked 1 of your last 3 commands");
  await app.screenshot("backtest-draft");
});

test("a large suite stays usable, follows its files, and can be cancelled", async ({ app, page }) => {
  const tests = Array.from({ length: 2000 }, (_, n) => ({
    name: `passes ${"很长的命令 ".repeat(n % 30)}${n}`,
    event: call(`echo ${n}`),
    expect: { verdict: "allow" },
  }));
  await app.open({
    ".devin/hooks.v1.json": { PreToolUse: commandHook("echo >> runs; sleep 0.2") },
    ".devin/hook-tests/many.json": tests,
  });
  app.hookctl("trust");
  await page.setViewportSize({ width: 900, height: 600 });
  await openTab(app, page, "Suite");
  await expect(status(page, "Results")).toHaveText("2,000 tests, 2,000 hook runs");
  await button(page, "Run this test").click();
  await expect(status(page, "Results")).toHaveText("1 passed, 0 failed, 1,999 not run");
  expect(app.read("runs")).toBe("\n");

  await button(page, "Run all").click();
  await expect(page.getByText(/^([2-9]|\d\d+) of 2,000 done$/)).toBeVisible();
  await app.screenshot("suite-large");
  await button(page, "Cancel").click();
  await expect(page.getByText("Cancelled")).toBeVisible();
  await expect(status(page, "Results")).toHaveText(/^([2-9]|\d\d+) passed, 0 failed, [\d,]+ not run$/);

  await page.getByRole("tab", { name: "Sweep" }).click();
  await page.getByLabel("Paste commands").fill("ls\n".repeat(500));
  await page.getByLabel("Mark the pasted rows").selectOption("Must pass");
  await button(page, "Sweep").click();
  await expect(page.getByText(/^[1-9]\d* of 500 done$/)).toBeVisible();
  await button(page, "Cancel").click();
  await expect(status(page, "Sweep result")).toHaveText(
    /^Swept (\d+) rows?Cancelled after \1 of 500 rows: \1 allowed$/,
  );
  await app.screenshot("sweep-cancelled");
  await page.getByRole("tab", { name: "Suite" }).click();

  app.write(".devin/hook-tests/a-typo.json", { name: "typo", event: call("ls"), expect: { verdikt: "block" } });
  await page.getByRole("option", { name: /typo.*Invalid/ }).click();
  await expect(page.getByRole("alert")).toContainText('unknown key "verdikt"');
});
