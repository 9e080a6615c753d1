import { appendFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { commandHook, expect, test, type Workbench } from "./harness";
import { repository } from "./harness/sandbox";

const timeline = (page: Page) => page.getByRole("listbox", { name: "Timeline" });
const rows = (page: Page) => timeline(page).getByRole("option");

function call(command: string, more: object = {}) {
  return {
    hook_event_name: "PreToolUse",
    tool_name: "exec",
    tool_input: { command },
    session_id: "quiet-harbor",
    ...more,
  };
}

/** Does what the agent does: starts every active hook of the event, as its file has it. */
function fire(app: Workbench, event: { hook_event_name: string }) {
  type Events = Record<string, { hooks: { command: string }[] }[]>;
  const user: Events = JSON.parse(app.read("~/.config/devin/config.json")).hooks;
  const project: Events = JSON.parse(app.read(".devin/hooks.v1.json"));
  for (const group of [user, project].flatMap((events) => events[event.hook_event_name] ?? [])) {
    for (const { command } of group.hooks) app.run("sh", ["-c", command], JSON.stringify(event));
  }
}

/** Spools many events at once, after hooktap has begun the spool with the first. */
function spool(app: Workbench, count: number) {
  app.observe(call("echo number0"));
  const lines = Array.from({ length: count - 1 }, (_, index) => {
    const payload = call(`echo number${index + 1} ${"很长的命令 ".repeat(index % 40)}`);
    const record = {
      kind: "event",
      time: new Date(Date.now() - (count - index) * 60_000),
      agent: "devin",
      project: app.project,
    };
    return `${JSON.stringify({ ...record, event: "PreToolUse", tool: "exec", session_id: "quiet-harbor", payload })}\n`;
  });
  appendFileSync(app.path("~/.local/share/hookbench/spool/open.jsonl"), `${lines.join("")}{"kind":"ev\n`);
}

test("a played session is grouped, judged and replayed", async ({ app, page }) => {
  await app.openDemo();
  await app.go("Live");
  await expect(page.getByText("Nothing is recorded in this project yet")).toBeVisible();
  await app.screenshot("live-empty");
  await page.getByRole("button", { name: "Play a session" }).last().click();
  await page.getByRole("button", { name: "Approve and run" }).click();
  await expect(rows(page).nth(1)).toContainText("SessionEnd", { timeout: 20_000 });
  await expect(timeline(page)).toContainText("Simulated");

  const turn = [
    /Clean up and release it/,
    /SessionEnd/,
    /Stop/,
    /npm publish.*Blocked/,
    /Blocked.*no-publish\.sh.*Releases go through CI/,
    /read\.env.*Hook failed/,
    /Failed.*protect-env\.sh/,
    /PostToolUse.*NPM_TOKEN=\[masked\]/,
    /rm -rf build/,
    /Allowed.*no-publish\.sh/,
    /PermissionRequest/,
    /PostToolUse/,
    /Make the greeting friendlier/,
  ];
  for (const [index, text] of turn.entries()) await expect(rows(page).nth(index)).toContainText(text);

  const detail = page.getByRole("region", { name: "Record details" });
  await rows(page).nth(8).click();
  await expect(detail.getByRole("list", { name: "Matching hooks" })).toContainText("no-publish.sh");
  await expect(detail.getByRole("list", { name: "Hooks left out" })).toContainText("Devin's name for Bash is exec");
  await page.keyboard.press("ArrowUp");
  await expect(detail).toContainText("secrets were masked");
  await page.keyboard.press("ArrowUp");
  await expect(detail).toContainText("not-started");
  await app.screenshot("live");
  await app.expectAccessible();

  await page.setViewportSize({ width: 900, height: 600 });
  await page.getByRole("radio", { name: "Statistics" }).check();
  await expect(page.getByRole("row").nth(1)).toContainText("slow formatter");
  await app.screenshot("live-statistics");
  await app.expectAccessible();

  await page
    .getByRole("row", { name: /no-publish/ })
    .getByRole("button", { name: "Show its runs" })
    .click();
  await page.getByRole("combobox", { name: "Outcome" }).selectOption("Blocked");
  await expect(rows(page)).toHaveCount(2);
  await rows(page).first().click();
  await page.getByRole("button", { name: "Send to Test" }).click();
  await expect(page.getByRole("textbox", { name: "Event payload" })).toContainText("npm publish");
});

test("start recording, find the slowest hook, and switch it off", async ({ app, page }) => {
  await app.open({
    ".devin/hooks.v1.json": {
      PreToolUse: [...commandHook("cat >/dev/null # quick"), ...commandHook("sleep 0.5 # sluggish")],
    },
  });
  await app.go("Live");
  await page.getByRole("button", { name: "Start recording" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Start recording" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  fire(app, call("npm test", { tool_use_id: "call_1" }));
  await expect(rows(page)).toHaveText([/npm test/]);

  await page.getByRole("radio", { name: "Statistics" }).check();
  await page.getByRole("button", { name: "Trace all" }).click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^(Save|Trace)/ })
    .click();
  await expect(page.getByRole("button", { name: "Untrace all" })).toBeVisible();
  fire(app, call("npm run build", { tool_use_id: "call_2" }));
  await expect(page.getByRole("row")).toHaveText([/Median/, /sluggish/, /quick/]);

  await page.getByRole("button", { name: "Switch off" }).first().click();
  await page.getByRole("dialog").getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("row").nth(1)).toContainText("Switch on");
  expect(app.hookctl("list").stdout).toMatch(/ off.* sleep 0\.5/);
  await page.getByRole("button", { name: /sluggish/ }).click();
  await expect(page.getByRole("region", { name: "Hook details" })).toContainText("sleep 0.5");
});

test("records follow, pause, stay text and are searched and cleared", async ({ app, page }) => {
  await app.open();
  await app.go("Live");
  const markup = "<img src=x onerror=alert(1)> \u001b[2J 删除数据库";
  app.observe(call(markup, { transcript_path: "/t.jsonl" }));
  await expect(rows(page)).toHaveText([/<img src=x onerror/]);
  await expect(timeline(page)).toContainText("Claude Code");
  await rows(page).click();
  await expect(page.getByRole("region", { name: "Record details" })).toContainText("<img src=x");
  await expect(page.locator("main img")).toHaveCount(0);

  await page.getByRole("button", { name: "Pause" }).click();
  app.observe(call("while paused", { tool_name: "later" }));
  await expect(page.getByRole("combobox", { name: "Tool" })).toContainText("later");
  await expect(rows(page)).toHaveCount(1);
  await page.getByRole("button", { name: "Follow" }).click();
  await expect(rows(page)).toHaveText([/while paused/, /<img/]);

  await page.getByRole("searchbox").fill("数据");
  await expect(rows(page)).toHaveText([/<img/]);
  await page.getByRole("combobox", { name: "Agent" }).selectOption("Devin");
  await expect(page.getByText("No record matches")).toBeVisible();
  await page.getByRole("button", { name: "Clear the filters" }).last().click();
  await expect(rows(page)).toHaveCount(2);

  await page.getByRole("button", { name: "Export or clear" }).click();
  await page.getByRole("menuitem", { name: "Clear this project" }).click();
  await page.getByRole("button", { name: "Clear", exact: true }).click();
  await expect(page.getByText("Nothing is recorded in this project yet")).toBeVisible();
  expect(app.hookctl("log", "--json").stdout).toBe("");
});

test("a long history is shown a bounded stretch at a time", async ({ app, page }) => {
  await page.setViewportSize({ width: 900, height: 600 });
  spool(app, 2500);
  await app.open();
  await app.go("Live");
  await expect(rows(page).first()).toContainText("number2499 ");
  await expect(page.getByText("only half written: 1")).toBeVisible();
  await rows(page).first().click();
  await expect(page.getByRole("region", { name: "Record details" })).toContainText("number2499");
  await app.screenshot("live-long");

  await expect(async () => {
    await timeline(page).press("End");
    await expect(rows(page).last()).toContainText("number1500 ", { timeout: 300 });
  }).toPass({ intervals: [0] });
  await expect(page.getByText("Paused · 1,000 records shown")).toBeVisible();
  expect(await rows(page).count()).toBeLessThan(50);

  await page.getByRole("button", { name: "Older" }).click();
  await expect(rows(page).first()).toContainText("number1499 ");
  await page.getByRole("button", { name: "Newer" }).click();
  await expect(rows(page).first()).toContainText("number2499 ");
  await page.getByRole("radio", { name: "Statistics" }).check();
  await expect(page.getByRole("region", { name: "Statistics" })).toContainText("2,500");
  await app.screenshot("live-long-statistics");
});

test("what the real Claude Code ran through a traced hook shows", async ({ app, page }) => {
  const claude = process.env.CLAUDE ?? join(repository, "build/tools/claude/claude");
  const fireClaude = process.env.FIRE_CLAUDE ?? join(repository, "../shared/tools/fire-claude");
  test.skip(!existsSync(claude) || !existsSync(fireClaude), "needs what `make test-claude` does");

  await app.open({
    ".claude/settings.json": { hooks: { PreToolUse: commandHook("echo 'not today' >&2; exit 2", "^(Bash|exec)$") } },
  });
  expect(app.hookctl("trace", "on", "--all").status).toBe(0);
  await app.go("Live");
  const turn = app.run(fireClaude, [
    "--claude",
    claude,
    "--home",
    app.home,
    "--project",
    app.project,
    "--command",
    "echo hello",
  ]);
  expect(turn.stdout, turn.stderr).toContain("not today");

  await expect(timeline(page)).toContainText("Claude Code");
  await expect(rows(page)).toHaveText([/Bash.*echo hello.*Blocked/, /Blocked.*not today/]);
  await rows(page).last().click();
  await expect(page.getByRole("region", { name: "Record details" })).toContainText("transcript_path");
  await app.screenshot("live-claude");
});
