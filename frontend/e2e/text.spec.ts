import { statSync } from "node:fs";
import type { Page } from "@playwright/test";
import { commandHook, expect, test, type Workbench } from "./harness";

const hookFile = ".devin/hooks.v1.json";
const guard = '#!/bin/sh\ncat >/dev/null\n\n# Decide.\n\n\n\n\necho "not today" >&2\nexit 0\n';
const guarded = { [hookFile]: { PreToolUse: commandHook('"$DEVIN_PROJECT_DIR/guard.sh"', "^exec$") } };

async function editFile(app: Workbench, page: Page, name: string) {
  await app.go("Sources");
  await page.getByRole("button", { name: `Edit ${name}`, exact: true }).click();
  await expect(page.getByRole("textbox", { name: "Hook file" })).toBeFocused();
}

/** Puts the cursor at the end of the line that holds the text. */
async function endOfLine(page: Page, text: string) {
  await page.locator(".cm-line", { hasText: text }).first().click();
  await page.keyboard.press("End");
}

async function confirm(page: Page, action = "Save") {
  await expect(page.getByRole("dialog").getByRole("figure")).toBeVisible();
  await page.getByRole("dialog").getByRole("button", { name: action }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

async function complete(page: Page, option: string) {
  await page.getByRole("option", { name: option, exact: true }).click();
}

test("the raw editor repairs a broken file, and keeps its BOM and line ends", async ({ app, page }) => {
  const broken =
    '\uFEFF{\r\n\t"Stop": [{"hooks": [{"type": "command", "command": "echo 😀 好"}]}]\r\n\t"SessionEnd": []\r\n}';
  await app.open({ [hookFile]: broken });
  await page.getByRole("button", { name: "Repair" }).click();
  const problems = page.getByRole("region", { name: "Problems" });
  await expect(problems).toContainText("invalid-json");
  await expect(page.locator(".cm-lintRange-error, .cm-lintPoint-error")).toBeAttached();
  await app.screenshot("raw-broken");
  await app.expectAccessible();

  await endOfLine(page, "Stop");
  await page.keyboard.type(",");
  await expect(problems).not.toContainText("invalid-json");
  await app.go("Sources");
  await page.getByRole("button", { name: "Keep editing" }).click();
  await page.getByRole("button", { name: "Save" }).click();
  await confirm(page);
  expect(app.read(hookFile)).toBe(broken.replace("}]}]", "}]}],"));
  await expect(page.getByText("Not saved")).toBeHidden();
});

test("completion writes a working hook, and hovering explains a key", async ({ app, page }) => {
  await app.open();
  await editFile(app, page, hookFile);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await page.keyboard.type('"PreT');
  await expect(page.getByText("Fires before a tool runs")).toBeVisible();
  await app.screenshot("raw-completion");
  await complete(page, "PreToolUse");
  await page.keyboard.type("exe");
  await complete(page, "^exec$");
  await page.locator(".cm-line", { hasText: '"command": ""' }).click();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("true");

  await page.locator(".cm-content").getByText('"matcher"').hover();
  await expect(page.getByText("A regular expression for the tool's name")).toBeVisible();
  await page.keyboard.press("ControlOrMeta+s");
  await confirm(page);
  expect(app.read(hookFile)).toBe(`${JSON.stringify({ PreToolUse: commandHook("true", "^exec$") }, null, 2)}\n`);
});

test("of ~/.claude.json, only the hooks are shown and changed", async ({ app, page }) => {
  const account = (starts: number, command: string) => ({
    email: "private",
    hooks: { Stop: commandHook(command) },
    starts,
  });
  await app.open({ "~/.claude.json": account(1, "true") });
  await editFile(app, page, "~/.claude.json");
  await endOfLine(page, '"true"');
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type(" edited");
  app.write("~/.claude.json", account(2, "true"));
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("dialog")).toContainText("true edited");
  await expect(page.locator("body")).not.toContainText("private");
  await confirm(page);
  expect(JSON.parse(app.read("~/.claude.json"))).toEqual(account(2, "true edited"));
});

test("a script is tested before it is saved, and survives outside changes", async ({ app, page }) => {
  await app.open({ ...guarded, "guard.sh": guard });
  await page.getByRole("button", { name: "Edit guard.sh" }).click();
  await endOfLine(page, "exit 0");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("2");
  await page.getByRole("main").getByRole("button", { name: "Test", exact: true }).click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /Approve/ })
    .click();
  await expect(page.getByRole("region", { name: "Test" })).toContainText(/Blocked[\s\S]*not today/);
  expect(app.read("guard.sh")).toBe(guard);
  await app.screenshot("script");
  await app.expectAccessible();

  app.write("guard.sh", guard.replace("exit 0", "exit 1"));
  await page.getByRole("button", { name: "Compare" }).click();
  await expect(page.getByRole("region", { name: "In the file" })).toContainText("exit 1");
  await expect(page.getByRole("region", { name: "In your draft" })).toContainText("exit 2");
  await app.screenshot("script-conflict");
  await page.getByRole("button", { name: "Keep my draft" }).click();

  app.write("guard.sh", guard.replace("exit 0", "exit 1").replace("cat", "tee"));
  await expect(page.getByText("saving keeps both changes")).toBeVisible();
  await page.getByRole("button", { name: "Save" }).click();
  await confirm(page);
  expect(app.read("guard.sh")).toBe(guard.replace("exit 0", "exit 2").replace("cat", "tee"));
});

test("a new script can run, and undo is shared with hookctl across restarts", async ({ app, page }) => {
  await app.open(guarded);
  await app.go("Changes");
  await expect(page.getByText("Nothing changed yet")).toBeVisible();
  await app.screenshot("changes-empty");
  await app.go("Hooks");
  await page.getByRole("button", { name: "Create guard.sh" }).click();
  await expect(page.getByRole("textbox", { name: "Script" })).toBeFocused();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("exit 2");
  await page.keyboard.press("ControlOrMeta+s");
  await confirm(page);
  expect(app.read("guard.sh")).toBe("#!/bin/sh\nexit 2\n");
  expect(statSync(app.path("guard.sh")).mode & 0o100).toBe(0o100);

  const before = app.read(hookFile);
  expect(app.hookctl("add", "--to", hookFile, "--event", "Stop", "--command", "make test").status).toBe(0);
  await app.open();
  await app.go("Changes");
  await expect(page.getByRole("option")).toHaveText([/Add a Stop hook/, /guard\.sh/]);
  await expect(page.getByRole("figure")).toContainText("make test");
  await page.keyboard.press("ControlOrMeta+z");
  await confirm(page, "Undo");
  expect(app.read(hookFile)).toBe(before);
  await expect(page.getByRole("option").first()).toContainText("Undone");
  await app.screenshot("changes");
  await app.expectAccessible();

  app.write("guard.sh", "#!/bin/sh\nexit 0 # mine\n");
  await page.getByRole("main").getByRole("button", { name: "Undo" }).click();
  await expect(page.getByText("changed by another program")).toBeVisible();
  expect(app.read("guard.sh")).toContain("mine");
  await page.getByRole("main").getByRole("button", { name: "Redo" }).click();
  await confirm(page, "Redo");
  expect(app.read(hookFile)).toContain("make test");
});
