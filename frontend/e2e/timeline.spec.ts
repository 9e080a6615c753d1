import { expect, test } from "@playwright/test";
import { type Recorded, timelineRows } from "../src/features/live/rows";

// These need no browser: they give the layout orders of arrival that a real agent produces only by chance.

type Sketch = Partial<Omit<Recorded, "run">> & { hook?: string; outcome?: string };

/** Each row as its kind, the seq of its record, and its trouble. */
function layout(...sketches: Sketch[]): string[] {
  const blank = { session_id: "s", prompt_id: "", tool_use_id: "", tool: "", summary: "" };
  const records = sketches.map(({ hook, outcome = "allow", ...rest }, index) => {
    return { seq: index + 1, ...blank, ...rest, run: hook ? { command: hook, outcome } : undefined } as Recorded;
  });
  return timelineRows(records).map(({ kind, record, trouble }) =>
    [kind, record.seq, trouble].filter(Boolean).join(" "),
  );
}

const before = (id: string) => ({ event: "PreToolUse", tool: "exec", tool_use_id: id });
const after = (id: string) => ({ ...before(id), event: "PostToolUse" });

test("calls that overlap are paired by their ids", () => {
  expect(layout(before("a"), before("b"), after("a"), after("b"))).toEqual([
    "session 4",
    "step 2",
    "phase 4",
    "step 1",
    "phase 3",
  ]);
});

test("a run goes beneath its event, whether it came first, late or alone", () => {
  const killed = { ...before("a"), hook: "slow", outcome: "timeout" };
  expect(layout({ ...before("a"), hook: "quick" }, before("a"), after("a"), killed)).toEqual([
    "session 4",
    "step 2 timeout",
    "run 1",
    "run 4 timeout",
    "phase 3",
  ]);
  expect(layout(after("a"), killed)).toEqual(["session 2", "step 2 timeout", "run 2 timeout", "phase 1"]);
});

test("an event that repeats is a step of its own", () => {
  const [seen, ran] = [{ event: "Stop" }, { event: "Stop", hook: "tests" }];
  expect(layout(seen, ran, ran, seen)).toEqual(["session 4", "step 4", "run 3", "step 1", "run 2"]);
});

test("sessions that interleave stay apart, and prompts without ids still divide them", () => {
  const prompt = { event: "UserPromptSubmit" };
  expect(
    layout(prompt, { ...before("x"), session_id: "other", prompt_id: "p" }, before("a"), prompt, before("b")),
  ).toEqual([...["session 5", "prompt 4", "step 5", "prompt 1", "step 3"], ...["session 2", "turn 2", "step 2"]]);
});
