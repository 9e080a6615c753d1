import type { workspace } from "@/api";

export type Recorded = workspace.RecordInfo;

/** A line of the timeline. Each holds a record, of which a heading shows only the session or prompt. */
export interface TimelineRow {
  key: string;
  kind: "session" | "turn" | "prompt" | "step" | "phase" | "run";
  record: Recorded;
  /** The outcome that most needs attention among the runs of this row and those beneath it. */
  trouble?: string;
}

/** One event: what the observer saw of it, and the traced runs that it caused. Either may be missing. */
interface Phase {
  first: Recorded;
  seen?: Recorded;
  runs: Recorded[];
}

/** A tool call from before to after, or an event without a tool. */
interface Step {
  first: Recorded;
  phases: Phase[];
}

interface Session {
  last: Recorded;
  steps: Step[];
  calls: Map<string, Step>;
}

const promptEvent = "UserPromptSubmit";
const troubles = ["block", "timeout", "error"];

/** How many steps back a record without a call id looks for its own. */
const reach = 20;

/** Lays out records, given oldest first. Sessions, prompts and steps come newest first; a step reads downwards. */
export function timelineRows(records: readonly Recorded[]): TimelineRow[] {
  const sessions = new Map<string, Session>();
  for (const record of records) {
    const key = [record.agent, record.project, record.session_id].join("\n");
    const session: Session = sessions.get(key) ?? { last: record, steps: [], calls: new Map() };
    sessions.set(key, session);
    session.last = record;
    addToStep(stepFor(session, record), record);
  }
  return [...sessions]
    .sort(([, a], [, b]) => b.last.seq - a.last.seq)
    .flatMap(([key, { last, steps }]): TimelineRow[] => [
      { key, kind: "session", record: last },
      ...turnsOf(steps).reverse().flatMap(turnRows),
    ]);
}

function stepFor({ steps, calls }: Session, record: Recorded): Step {
  const earlier = record.tool_use_id
    ? calls.get(record.tool_use_id)
    : steps.slice(-reach).findLast((step) => isAbout(step, record));
  if (earlier && hasRoom(earlier, record)) return earlier;
  const step = { first: record, phases: [] };
  steps.push(step);
  calls.set(record.tool_use_id, step);
  return step;
}

function isAbout({ first }: Step, { prompt_id, tool, summary, event }: Recorded): boolean {
  return (
    first.prompt_id === prompt_id &&
    first.tool === tool &&
    first.summary === summary &&
    (tool !== "" || first.event === event)
  );
}

/** A step has no room for a record that repeats one of its own: that begins the next. */
function hasRoom({ phases }: Step, { event, run, tool_use_id }: Recorded): boolean {
  const phase = phases.find(({ first }) => first.event === event);
  if (!phase) return event !== "PreToolUse" || tool_use_id !== "";
  if (!run) return !phase.seen;
  return tool_use_id !== "" || !phase.runs.some((other) => other.run?.command === run.command);
}

function addToStep({ phases }: Step, record: Recorded) {
  let phase = phases.find(({ first }) => first.event === record.event);
  if (!phase) {
    phase = { first: record, runs: [] };
    // A killed run is noticed late, perhaps after the tool has run.
    if (record.event === "PreToolUse") phases.unshift(phase);
    else phases.push(phase);
  }
  if (record.run) phase.runs.push(record);
  else phase.seen = record;
}

/** Groups steps by prompt id, or, for an agent that sends none, from one prompt to the next. */
function turnsOf(steps: Step[]): Step[][] {
  const turns = new Map<string, Step[]>();
  let key = "";
  for (const step of steps) {
    const { prompt_id, event, seq } = step.first;
    key = prompt_id || (event === promptEvent ? String(seq) : key);
    const turn = turns.get(key) ?? [];
    turns.set(key, turn);
    turn.push(step);
  }
  return [...turns.values()];
}

function turnRows(steps: Step[]): TimelineRow[] {
  const prompt = steps.find(({ first }) => first.event === promptEvent);
  const others = steps.filter((step) => step !== prompt).reverse();
  const rows = others.flatMap((step) => stepRows(step, "step"));
  if (prompt) return [...stepRows(prompt, "prompt"), ...rows];
  const record = steps[0]?.first;
  return record?.prompt_id ? [{ key: `turn ${record.seq}`, kind: "turn", record }, ...rows] : rows;
}

function stepRows({ phases }: Step, kind: "prompt" | "step"): TimelineRow[] {
  const allRuns = phases.flatMap(({ runs }) => runs);
  return phases.flatMap(({ first, seen, runs }, index): TimelineRow[] => [
    {
      key: `event ${first.seq}`,
      kind: index === 0 ? kind : "phase",
      record: seen ?? first,
      trouble: index === 0 ? worst(allRuns) : undefined,
    },
    ...runs.map((record): TimelineRow => ({ key: `run ${record.seq}`, kind: "run", record, trouble: worst([record]) })),
  ]);
}

function worst(runs: Recorded[]): string | undefined {
  return troubles.find((outcome) => runs.some(({ run }) => run?.outcome === outcome));
}
