import type { Page } from "@playwright/test";
import { commandHook, expect, test } from "./harness";

async function runFromPalette(page: Page, words: string) {
  await page.keyboard.press("Control+k");
  await expect(page.getByRole("combobox", { name: "Find a command or a hook" })).toBeFocused();
  await expect(async () => {
    await page.keyboard.press("Control+a");
    await page.keyboard.type(words);
    await expect(page.getByRole("listbox", { name: "Matches" })).toBeVisible({ timeout: 500 });
  }).toPass();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog", { name: "Command palette" })).toBeHidden();
}

const selectedHook = (page: Page) =>
  page.getByRole("listbox", { name: "Hooks" }).getByRole("option", { selected: true });

async function agreeTo(page: Page, change: string) {
  await expect(page.getByRole("dialog").getByRole("figure", { name: "Changes" })).toContainText(change);
  await page.keyboard.press("Control+Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
}

test("by keyboard alone, a guard is added, proven and given a CI job", async ({ app, page }) => {
  await app.open();
  await expect(page.getByText("No hooks yet")).toBeVisible();
  await runFromPalette(page, "templates");
  await expect(page.getByRole("searchbox")).toBeFocused();
  await page.keyboard.type("force push");
  await expect(page.getByText("1 template", { exact: true })).toBeVisible();
  await page.keyboard.press("Control+Enter");
  await expect(page.getByRole("dialog").getByText(/^3 files: /)).toContainText(".devin/hooks.v1.json (new)");
  await agreeTo(page, "block-force-push.sh");
  await expect(selectedHook(page)).toHaveText(/Active\.devin\/hooks\/block-force-push\.sh/);

  await runFromPalette(page, "saved tests");
  const results = page.getByRole("status", { name: "Results" });
  await expect(results).toHaveText(/^\d+ tests/);
  await page.keyboard.press("Control+Enter");
  await expect(results).toHaveText(/^[1-9]\d* passed, 0 failed$/);

  await runFromPalette(page, "tests in ci");
  await expect(page.getByRole("figure", { name: "the CI job" })).toContainText("hookctl test");
});

test("by keyboard alone, a Claude Code project is carried over", async ({ app, page }) => {
  await app.open({ ".claude/settings.json": { hooks: { PreToolUse: commandHook("echo no >&2; exit 2", "Bash") } } });
  await expect(page.getByRole("region", { name: "Why not?" })).toContainText("Devin's name for Bash is exec");
  await runFromPalette(page, "migrate");
  await expect(page.getByRole("button", { name: "Carry over 1 hook" })).toBeVisible();
  await page.keyboard.press("Control+Enter");
  await agreeTo(page, "^(Bash|exec)$");

  await page.keyboard.press("Control+1");
  await expect(selectedHook(page)).toContainText("Active");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Matcher", { exact: true })).toHaveValue("^(Bash|exec)$");
  await expect(page.getByRole("button", { name: "Test draft" })).toBeEnabled();
  await page.keyboard.press("Control+Enter");
  await expect(page.getByRole("button", { name: "Approve and run" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("textbox", { name: "Command" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(selectedHook(page)).toBeVisible();
});

test("the palette starts with what the view offers, and reaches the statistics", async ({ app, page }) => {
  await app.open();
  await runFromPalette(page, "slowest");
  await expect(page.getByRole("radio", { name: "Statistics" })).toBeChecked();

  await page.keyboard.press("Control+2");
  await expect(page.getByRole("button", { name: "Fire" })).toBeVisible();
  await page.keyboard.press("Control+k");
  await expect(page.getByRole("dialog").getByRole("option").first()).toContainText("Fire the event");
});

test("only the latest change offers Undo, and recording's own hooks say what they are", async ({ app, page }) => {
  await app.open({ ".devin/hooks.v1.json": { Stop: commandHook("echo done >&2") } });
  await expect(page.getByRole("region", { name: "Does it work?" })).toBeVisible();
  await runFromPalette(page, "start recording");
  await agreeTo(page, "hooktap");
  await expect(page.getByRole("option", { name: /^PreToolUse/ }).last()).toContainText("Hookbench records this event");

  await runFromPalette(page, "switch off");
  await agreeTo(page, "echo done");
  const messages = page.getByRole("region", { name: "Messages" }).getByRole("status");
  await expect(messages.last()).toContainText(/Switch.* off/);
  expect(await messages.count()).toBe(1);
});
