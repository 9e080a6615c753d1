import { commandHook, expect, test } from "./harness";

const oneHook = { ".devin/hooks.v1.json": { Stop: commandHook("echo first") } };

test("the welcome screen offers the demo and the recent projects, and says why one did not open", async ({
  app,
  page,
}) => {
  await app.open(oneHook);
  await app.launch(app.path("gone"));
  await expect(page.getByRole("alert")).toContainText("gone: cannot open the project");
  await app.screenshot("welcome");
  await app.expectAccessible();

  await page
    .getByRole("region", { name: "Recent projects" })
    .getByRole("button", { name: /^project/ })
    .click();
  await page.getByRole("searchbox").fill("first");

  await page.keyboard.press("Control+p");
  await page.getByRole("option", { name: "Open the demo" }).click();
  await expect(page.getByRole("option", { name: /no-publish\.sh/ })).toBeVisible();
  await expect(page.getByRole("searchbox")).toHaveValue("");
  await expect(page.getByRole("option", { name: /echo first/ })).toBeHidden();
});

test("the palette finds commands and hooks, and the sheet lists the shortcuts", async ({ app, page }) => {
  await app.openDemo();
  const palette = page.getByRole("combobox", { name: "Find a command or a hook" });
  await page.keyboard.press("Control+k");
  await expect(palette).toBeFocused();
  await app.screenshot("palette");
  await app.expectAccessible();
  await palette.fill("sources");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Sources", level: 1 })).toBeVisible();

  await page.keyboard.press("Control+k");
  await palette.fill("no-rm-rf");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("listbox", { name: "Hooks" }).getByRole("option", { selected: true })).toContainText(
    "no-rm-rf.sh",
  );

  await page.keyboard.press("Control+/");
  await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toContainText("Command paletteCtrlK");
  await app.screenshot("shortcuts");
  await app.expectAccessible();
});

test("settings take effect and outlast a restart", async ({ app, page }) => {
  app.write(
    "~/my editor",
    '#!/bin/sh\nprintf "%s\\n" "$@" > "$HOME/opened.tmp" && mv "$HOME/opened.tmp" "$HOME/opened"\n',
  );
  await app.open(oneHook);
  await page.keyboard.press("Control+,");
  await page.getByRole("radio", { name: "Dark" }).click();
  await page.getByLabel("Editor command").fill(`"${app.path("~/my editor")}" +{line} {file}`);

  const version = page.getByRole("textbox", { name: "Devin version" });
  await version.fill("latest");
  await version.press("Enter");
  await expect(page.getByRole("alert")).toContainText('"latest" is not a Devin version');
  await version.fill("3000.11.3");
  await version.press("Enter");
  await expect(page.getByText("Devin 3000.11.3, which you chose")).toBeVisible();

  await app.open();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(22, 23, 27)");
  await page.getByRole("button", { name: ".devin/hooks.v1.json:5" }).first().click();
  await expect
    .poll(() => app.exists("~/opened") && app.read("~/opened"))
    .toBe(`+5\n${app.path(".devin/hooks.v1.json")}\n`);
});

test("a part that cannot load says so, and the rest of the window goes on", async ({ app, page }) => {
  await page.route("**/SourcesView-*.js", (route) => route.abort());
  await app.open(oneHook);
  await app.go("Sources");
  await expect(page.getByText("This part could not be shown")).toBeVisible();
  await expect(page.getByRole("button", { name: "Reload the window" })).toBeVisible();
  await app.go("Hooks");
  await expect(page.getByRole("option", { name: /echo first/ })).toBeVisible();
});

for (const project of ["the demo", "an empty project"]) {
  test(`every view of ${project} is accessible and fits 900×600`, async ({ app, page }) => {
    await page.setViewportSize({ width: 900, height: 600 });
    await (project === "the demo" ? app.openDemo() : app.open());
    for (const [index, link] of (await app.rail.getByRole("button").all()).entries()) {
      await link.click();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(
        new RegExp(`^${(await link.innerText()).slice(0, 4)}`),
      );
      await expect(page.getByRole("status", { name: /^Loading/ })).toHaveCount(0);
      await app.expectAccessible();
      await app.screenshot(`small-${project === "the demo" ? "demo" : "empty"}-${index}`);
      const cutOff = await page
        .locator("main :is(button, input, select):visible")
        .evaluateAll((controls) =>
          controls
            .filter((control) => control.getBoundingClientRect().right > window.innerWidth)
            .map((control) => control.outerHTML),
        );
      expect(cutOff).toEqual([]);
    }
  });
}

test("ending the program leaves no hook process behind", async ({ app, page }) => {
  await app.open({
    ".devin/hooks.v1.json": { PreToolUse: commandHook("sleep 300 & echo $! > pid.tmp; mv pid.tmp pid; wait") },
  });
  expect(app.hookctl("trust").status).toBe(0);
  await app.go("Test");
  await page.getByRole("button", { name: "Fire" }).click();
  await expect.poll(() => app.exists("pid")).toBe(true);
  // A killed process that nobody has reaped yet is in state Z.
  const alive = () => /^[^Z]/.test(app.run("ps", ["-o", "state=", "-p", app.read("pid").trim()]).stdout.trim());
  expect(alive()).toBe(true);
  await app.backend?.stop();
  expect(alive()).toBe(false);
});

test("a dropped folder opens, and never takes the page's place", async ({ app, page }) => {
  app.write("~/other/.devin/hooks.v1.json", { Stop: commandHook("echo dropped") });
  await app.open(oneHook);
  // A browser cannot drop on the native window, so the test sends what Wails would.
  const accepted = await page.evaluate((path) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/uri-list", `file://${path}`);
    const { wails } = window as unknown as { wails: { EventsNotify(message: string): void } };
    wails.EventsNotify(JSON.stringify({ name: "wails:file-drop", data: [0, 0, [path]] }));
    return ["dragenter", "dragover", "drop"].filter(
      (type) => !document.body.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true })),
    );
  }, app.path("~/other"));
  expect(accepted).toEqual(["dragenter", "dragover", "drop"]);
  await expect(page.getByRole("option", { name: /echo dropped/ })).toBeVisible();
});
