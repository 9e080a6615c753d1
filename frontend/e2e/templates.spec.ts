import { expect, test } from "./harness";

test("a template is found, given its parameter, added and proven", async ({ app, page }) => {
  await app.open();
  await page.getByRole("button", { name: "Templates" }).click();
  await expect(page.getByRole("region", { name: "Cases" })).toContainText("blocks a +refspec");
  await app.screenshot("templates");
  await app.expectAccessible();

  await page.getByRole("searchbox").fill("no such thing");
  await expect(page.getByText("No template matches")).toBeVisible();
  await page.getByRole("searchbox").fill("protect branch");
  const branches = page.getByLabel("Branches");
  await branches.fill("");
  await expect(branches).toHaveAccessibleDescription(/Give a value/);
  await expect(page.getByRole("button", { name: "Add hook" })).toBeDisabled();
  await branches.fill("live release/*");
  await page.getByRole("button", { name: "Add hook" }).click();

  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("protect-branch.sh");
  await app.screenshot("template-diff");
  await dialog.getByRole("button", { name: /^Add/ }).click();
  await expect(page.getByRole("option", { name: /protect-branch\.sh 'live release\/\*'/ })).toContainText("Active");
  expect(app.read(".devin/hook-tests/protect-branch.json")).toContain("git push origin live");
  expect(app.hookctl("test").status).toBe(0);
});

test("a pasted snippet is fitted to its file, and waits for approval", async ({ app, page }) => {
  await app.open();
  await page.getByRole("button", { name: "Paste" }).click();
  const snippet = page.getByLabel("Snippet", { exact: true });
  await snippet.fill('{"hooks": [');
  await expect(snippet).toHaveAccessibleDescription(/not JSON/);
  await snippet.fill(
    'Add this:\n```json\n{"matcher": "Bash", "hooks": [{"type": "command", "command": "exit 0"}]}\n```',
  );
  await expect(page.getByRole("status", { name: "Hooks in the snippet" })).toContainText("1 hook found");
  await page.getByLabel("Event").selectOption("PostToolUse");
  await app.screenshot("paste");
  await app.expectAccessible();
  await page.getByRole("button", { name: "Review" }).click();
  await expect(page.getByLabel("Use what works in that file")).toBeChecked();
  await page.getByRole("button", { name: /^Add/ }).click();

  await expect(page.getByRole("option", { name: /exit 0/ })).toContainText("^exec$");
  expect(JSON.parse(app.read(".devin/hooks.v1.json")).PostToolUse[0].matcher).toBe("^exec$");
  const event = app.hookctl("sample", "PostToolUse").stdout;
  expect(app.run("hookctl", ["run", "-"], event).stderr).toMatch(/approv/);
});
