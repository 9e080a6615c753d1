import { commandHook, expect, test } from "./harness";

const file = ".devin/hooks.v1.json";
const stop = (command: string, timeout?: number) => [{ hooks: [{ type: "command", command, timeout }] }];

test("errors stand at their field, and leaving a draft asks first", async ({ app, page }) => {
  await app.open();
  await page.getByRole("button", { name: "New hook" }).click();
  const [matcher, command] = [
    page.getByLabel("Matcher", { exact: true }),
    page.getByRole("textbox", { name: "Command" }),
  ];
  await matcher.fill("write");
  await expect(page.getByRole("status", { name: "Tools that the matcher catches" })).toContainText("todo_write");
  await matcher.fill("(");
  await page.getByLabel("Timeout").fill("soon");
  await page.keyboard.press("ControlOrMeta+S");
  await expect(matcher).toHaveAccessibleDescription(/not a regular expression/);
  await expect(matcher).toBeFocused();
  await expect(command).toHaveAccessibleDescription("The command is empty");
  await expect(page.getByLabel("Timeout")).toHaveAccessibleDescription(/number of seconds/);
  await app.screenshot("form-errors");

  await page.getByLabel("Timeout").fill("");
  await matcher.fill("Bash");
  await command.fill("./missing.sh");
  await expect(page.getByRole("list", { name: "Problems" })).toContainText("missing-script");
  await app.screenshot("form-problems");
  await page.getByRole("button", { name: "Use it" }).click();
  await expect(matcher).toHaveValue("^exec$");

  await app.go("Sources");
  await page.getByRole("button", { name: "Keep editing" }).click();
  await expect(command).toHaveValue("./missing.sh");
  await page.getByRole("button", { name: "Cancel" }).click();
  await page.getByRole("button", { name: "Discard" }).click();
  await expect(page.getByText("No hooks yet")).toBeVisible();
});

test("a draft outlives changes to its file", async ({ app, page }) => {
  await app.open({ [file]: { Stop: stop("echo one") } });
  await page.getByRole("option", { name: /echo one/ }).dblclick();
  const command = page.getByRole("textbox", { name: "Command" });
  await command.press("End");
  await command.pressSequentially(" mine");

  // An amended command is not the user's own, so it is shown before it runs.
  await page.getByRole("button", { name: "Test draft" }).click();
  await expect(page.getByRole("dialog")).toContainText("echo one mine");
  await page.keyboard.press("Escape");

  app.write(file, { Stop: stop("echo one", 7) });
  await expect(page.getByRole("table", { name: "Both versions" })).toContainText(/Timeout\s*7/);
  await page.getByRole("button", { name: "Apply my changes on top" }).click();
  await expect(page.getByLabel("Timeout")).toHaveValue("7");

  app.write(file, { Stop: stop("echo theirs", 7) });
  await expect(page.getByRole("table", { name: "Both versions" })).toContainText(/echo theirs\s*echo one mine/);
  await app.screenshot("form-conflict");
  await app.expectAccessible();
  await page.getByRole("button", { name: "Apply my changes on top" }).click();

  app.write(file, { SessionEnd: commandHook("echo neighbour"), Stop: stop("echo theirs", 7) });
  await page.getByRole("button", { name: /^Save/ }).click();
  await page.getByRole("dialog").getByRole("button", { name: /^Save/ }).click();
  await expect(page.getByRole("option", { name: /echo one mine/ })).toBeVisible();
  expect(JSON.parse(app.read(file))).toEqual({
    SessionEnd: commandHook("echo neighbour"),
    Stop: stop("echo one mine", 7),
  });
});

test("a draft whose hook was removed can be kept as a new one", async ({ app, page }) => {
  await app.open({ [file]: { Stop: stop("echo one") } });
  await page.getByRole("button", { name: "Edit", exact: true }).click();
  await page.getByLabel("Timeout").fill("3");
  app.write(file, {});
  await page.getByRole("button", { name: "Keep it as a new hook" }).click();
  await page.getByRole("button", { name: /^Save/ }).click();
  await page.getByRole("dialog").getByRole("button", { name: /^Save/ }).click();
  await expect(page.getByRole("option", { name: /echo one/ })).toBeVisible();
  expect(JSON.parse(app.read(file))).toEqual({ Stop: stop("echo one", 3) });
});
