import type { Locator, Page } from "@playwright/test";
import { commandHook, expect, test, type Workbench } from "./harness";

const file = ".devin/hooks.v1.json";
const three = { PreToolUse: ["a", "b", "c"].flatMap((name) => commandHook(`echo ${name}`, "^exec$")) };

const row = (page: Page, name: string) => page.getByRole("option", { name: new RegExp(`echo ${name}`) }).first();

async function confirm(page: Page, action = "Save") {
  const dialog = page.getByRole("dialog");
  const button = dialog.getByRole("button", { name: new RegExp(`^${action}`) });
  await expect(button).toHaveAttribute("aria-busy", "false");
  await button.click();
  await expect(dialog).toBeHidden();
}

/** The hooks of a file in their order, as in "bac". */
function order(app: Workbench, name = file): string {
  return [...app.read(name).matchAll(/echo (\w)/g)].map((found) => found[1]).join("");
}

async function lift(page: Page, from: Locator) {
  await from.hover();
  await page.mouse.down();
  await from.hover({ position: { x: 20, y: 20 } });
}

test("off and on, order, duplicate and remove, by key and by menu", async ({ app, page }) => {
  await app.open({ [file]: three });
  const original = app.read(file);
  await row(page, "a").click();
  await row(page, "b").click({ modifiers: ["Shift"] });
  await page.getByRole("button", { name: "Switch off" }).click();
  await expect(page.getByRole("dialog")).toContainText("a commit would pass");
  await confirm(page);
  await expect(page.getByRole("listbox").getByRole("option", { name: /Off/ })).toHaveCount(2);
  await page.keyboard.press("x");
  await confirm(page);
  expect(app.read(file)).toBe(original);

  await page.keyboard.press("Alt+ArrowDown");
  await confirm(page);
  expect(order(app)).toBe("cab");

  await row(page, "c").click({ button: "right" });
  await expect(page.getByRole("menuitem", { name: "Run earlier" })).toBeDisabled();
  await app.screenshot("row-menu");
  await page.getByRole("menuitem", { name: "Duplicate" }).click();
  await confirm(page);
  expect(order(app)).toBe("ccab");

  await row(page, "a").click();
  await page.keyboard.press("Delete");
  await confirm(page, "Remove");
  expect(order(app)).toBe("ccb");
});

test("a move says who reads the target, and offers what works there", async ({ app, page }) => {
  await app.open({ [file]: { PreToolUse: commandHook('echo a "$DEVIN_PROJECT_DIR"', "^exec$") } });
  await page.getByRole("button", { name: "More actions" }).click();
  await page.getByRole("menuitem", { name: "Move to" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("File", { exact: true }).selectOption(app.path(".claude/settings.json"));
  await expect(dialog).toContainText("is read by Devin and Claude Code");
  await app.screenshot("move");
  await app.expectAccessible();
  const diff = dialog.getByText(/"command":.*CLAUDE_PROJECT_DIR/);
  await dialog.getByLabel("Use what works in that file").uncheck();
  await expect(diff).toBeHidden();
  await dialog.getByLabel("Use what works in that file").check();
  await expect(diff).toBeVisible();
  await confirm(page, "Move");
  expect(JSON.parse(app.read(".claude/settings.json")).hooks).toEqual({
    PreToolUse: commandHook('echo a "$CLAUDE_PROJECT_DIR"', "^(exec|Bash)$"),
  });
  expect(order(app)).toBe("");
});

test("dragging reorders, copies to a file and moves to an event", async ({ app, page }) => {
  await app.open({ [file]: three });
  await expect(page.getByRole("button", { name: "More actions" })).toBeVisible();
  await lift(page, row(page, "c"));
  await row(page, "a").hover({ position: { x: 100, y: 5 } });
  await app.screenshot("drag");
  await page.mouse.up();
  await confirm(page);
  expect(order(app)).toBe("cab");

  await lift(page, row(page, "b"));
  await page.keyboard.down("Alt");
  await page.getByRole("list", { name: "Drop on a file" }).getByText(".devin/config.local.json").hover();
  await page.mouse.up();
  await page.keyboard.up("Alt");
  await confirm(page, "Copy");
  expect([order(app), order(app, ".devin/config.local.json")]).toEqual(["cab", "b"]);

  await page.getByRole("radio", { name: "Lifecycle" }).check();
  const station = page.getByRole("button", { name: /^PostToolUse:/ });
  await expect(station).toBeVisible();
  await lift(page, row(page, "a"));
  await station.hover();
  await page.mouse.up();
  await confirm(page, "Move");
  expect(JSON.parse(app.read(file)).PostToolUse).toEqual(commandHook("echo a", "^exec$"));
});
