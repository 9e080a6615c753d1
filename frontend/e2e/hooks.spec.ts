import { commandHook, expect, test } from "./harness";

test("the demo's hooks are the first screen", async ({ app, page }) => {
  await app.openDemo();
  await expect(page.getByRole("option", { name: /no-publish\.sh/ })).toBeVisible();
  await page.getByRole("option", { name: /no-rm-rf\.sh/ }).click();
  await expect(page.getByRole("region", { name: "Hook details" })).toContainText(/\.claude\/settings\.json:\d+/);
  await app.screenshot("hooks");
  await page.getByRole("radio", { name: "Lifecycle" }).check();
  await expect(page.getByRole("button", { name: /^PreToolUse: \d hooks/ })).toBeVisible();
  await app.screenshot("lifecycle");
  await app.expectAccessible();
});

test("an outside edit arrives, also in a file that did not exist", async ({ app, page }) => {
  await app.open();
  await expect(page.getByText("No hooks yet")).toBeVisible();
  app.write(".devin/hooks.v1.json", { Stop: commandHook("make test") });
  await expect(page.getByRole("option", { name: /make test/ })).toBeVisible();
});
