import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";
import { commandHook, expect, test } from "./harness";

const hooksFile = ".devin/hooks.v1.json";
const verdict = (page: Page) => page.getByRole("region", { name: "Verdict" });
const fire = (page: Page) => page.getByRole("button", { name: "Fire", exact: true }).click();

function execEvent(command: string) {
  return JSON.stringify({ hook_event_name: "PreToolUse", tool_name: "exec", tool_input: { command } }, null, 2);
}

test("a guard runs only after approval, and its verdict comes in words", async ({ app, page }) => {
  await app.open({
    [hooksFile]: {
      PreToolUse: [
        ...commandHook("./guard.sh", "^exec$"),
        ...commandHook(`echo '<b>Welcome</b>'; echo '{"decision":"block"}'`),
        ...commandHook("./old-guard.sh", "Bash"),
      ],
      Stop: commandHook("make test"),
    },
    "guard.sh": "#!/bin/sh\ntouch ran\ngrep -q -e --force || exit 0\necho 'No force pushes.' >&2\nexit 2\n",
  });
  await app.go("Test");
  const payload = page.getByRole("textbox", { name: "Event payload" });
  await expect(payload).toContainText("npm test");
  await app.screenshot("test-empty");

  await fire(page);
  const dialog = page.getByRole("dialog", { name: "Run these 2 commands?" });
  await expect(dialog).toContainText("for real");
  await expect(dialog).toContainText("./guard.sh");
  await app.screenshot("test-approval");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Nothing was run")).toBeVisible();
  expect(app.exists("ran")).toBe(false);

  await fire(page);
  await dialog.getByRole("button", { name: "Approve and run" }).click();
  await expect(verdict(page)).toContainText("A hook failed, so the command goes ahead.");
  await expect(page.locator("mark")).toHaveText("<b>Welcome</b>");
  await expect(page.getByRole("list", { name: "Hooks left out" })).toContainText("Devin's name for Bash is exec");

  await payload.fill(execEvent("git push --force"));
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(verdict(page)).toContainText("Tool rejected: No force pushes.");
  await app.screenshot("test-blocked");
  await app.expectAccessible();

  await page.getByRole("combobox", { name: "Fire at" }).selectOption({ label: "Only at ./guard.sh" });
  app.write("guard.sh", "#!/bin/sh\nexit 0\n");
  await expect(page.getByText("This result is from before a change")).toBeVisible();
  await fire(page);
  await expect(page.getByRole("dialog")).toContainText("A script has changed");
  await page.getByRole("button", { name: "Approve and run" }).click();
  await expect(verdict(page)).toContainText("Allowed: the command goes ahead.");

  await payload.fill('{"hook_event_name": "PreToolUse",\n "tool_name": }');
  await fire(page);
  await expect(page.getByRole("alert")).toContainText("line 2");
  await expect(verdict(page)).toBeHidden();
});

test("a long run shows progress, and cancelling or quitting ends its processes", async ({ app, page }) => {
  await app.open({ [hooksFile]: { PreToolUse: [...commandHook("true"), ...commandHook("echo $$ >pid; sleep 50")] } });
  app.hookctl("trust");
  await app.go("Test");
  await page.getByRole("combobox", { name: "Tool" }).selectOption("webfetch");
  await expect(page.getByText("its keys are a guess")).toBeVisible();

  const running = () => app.run("sh", ["-c", '[ -s pid ] && kill -0 "$(cat pid)"']).status === 0;
  for (const stop of [() => page.getByRole("button", { name: "Cancel" }).click(), () => app.quit()]) {
    await fire(page);
    await expect(page.getByText("1 of 2 done")).toBeVisible();
    await expect.poll(running).toBe(true);
    await app.screenshot("test-running");
    await stop();
    await expect.poll(running).toBe(false);
  }
});

test("a prompt hook is tested against the model from Settings", async ({ app, page }) => {
  const requests: string[] = [];
  const model = createServer(async (request, response) => {
    requests.push((await request.toArray()).join(""));
    const decision = requests.length === 5 ? "approve" : "block";
    const content = JSON.stringify({ decision, reason: "It deploys without a ticket." });
    response.setHeader("Content-Type", "application/json");
    response.end(JSON.stringify({ choices: [{ finish_reason: "stop", message: { role: "assistant", content } }] }));
  });
  await new Promise<void>((listening) => model.listen(0, "127.0.0.1", listening).unref());

  await app.open({ [hooksFile]: { PreToolUse: [{ hooks: [{ type: "prompt", prompt: "Block deploys." }] }] } });
  await app.go("Test");
  await page.getByRole("textbox", { name: "Event payload" }).fill(execEvent("deploy --password=hunter2hunter2"));
  await fire(page);
  await expect(verdict(page)).toContainText("Incomplete");

  await page.getByRole("button", { name: "Set a model" }).click();
  await page.getByLabel("Base URL").fill(`http://127.0.0.1:${(model.address() as AddressInfo).port}/v1`);
  await page.getByLabel("Model", { exact: true }).fill("small");
  await page.getByRole("button", { name: "Test connection" }).click();
  await expect(page.getByText("small answered with a decision")).toBeVisible();
  await app.screenshot("settings-model");
  await page.getByRole("button", { name: "Save model" }).click();
  await expect(page.getByText("Model saved")).toBeVisible();

  await app.go("Test");
  await fire(page);
  await expect(verdict(page)).toContainText("Tool rejected: It deploys without a ticket.");
  await page.getByRole("button", { name: "Ask 5 times" }).click();
  await expect(page.getByText("4 of 5 answers alike")).toBeVisible();
  await expect(page.getByText("This is an approximation")).toBeVisible();
  await page.getByText(/^Request to /).click();
  await expect(page.getByRole("figure", { name: "request" })).toContainText("--password=[masked]");
  await page.getByText(/^Raw reply/).click();
  await expect(page.getByRole("figure", { name: "raw reply" })).toContainText("finish_reason");
  await app.screenshot("test-prompt");
  expect(requests.join()).not.toContain("hunter2");
});

test("2,000 hooks and a flood of output leave the report readable in a small window", async ({ app, page }) => {
  await page.setViewportSize({ width: 900, height: 600 });
  const others = Array.from({ length: 2000 }, (_, i) => commandHook(`./check-${i}.sh`, "^read$")).flat();
  const flood = `echo 禁止在主分支上强制推送 >&2; yes | head -c 9000000; exit 2 # ${"very long ".repeat(80)}`;
  await app.open({ [hooksFile]: { PreToolUse: [...commandHook(flood), ...others] } });
  await app.go("Test");
  await fire(page);
  await page.getByRole("button", { name: "Approve and run" }).click();
  await expect(verdict(page)).toContainText("禁止在主分支上强制推送");
  await expect(page.getByText("output-cut")).toBeVisible();
  await expect(page.getByRole("button", { name: "Show more (1,975 left)" })).toBeAttached();
  await app.screenshot("test-huge");
});

test("an event from Live says that it was masked and cut", async ({ app, page }) => {
  await app.open({ [hooksFile]: { PreToolUse: commandHook("grep -q masked && exit 2") } });
  app.run("hooktap", [], execEvent(`deploy --password=hunter2hunter2 ${"and more ".repeat(40_000)}`));
  app.hookctl("trust");
  await app.go("Live");
  await page.getByRole("option", { name: /deploy/ }).click();
  await page.getByRole("button", { name: "Send to Test" }).click();
  await expect(page.getByText("secrets were masked and it was cut short")).toBeVisible();
  await fire(page);
  await expect(verdict(page)).toContainText("Blocked");
});
