import { CornerDownRight, MessageSquare } from "lucide-react";
import { outcomeLook } from "@/components/run/looks";
import { OutcomeStatus } from "@/components/run/Verdict";
import { shortCommand } from "@/state/overview";
import { useProject } from "@/state/session";
import { Badge, clock, cx, day, Status } from "@/ui";
import { agentNames, duration } from "./format";

import type { Recorded, TimelineRow } from "./rows";
import styles from "./Timeline.module.css";

export function rowHeight({ kind }: TimelineRow): number {
  return { session: 34, turn: 30, prompt: 34, step: 30, phase: 24, run: 24 }[kind];
}

export function TimelineLine({ kind, record, trouble }: Omit<TimelineRow, "key">) {
  if (kind === "session") return <SessionHeading record={record} />;
  return (
    <div
      className={cx(styles.line, styles[kind], trouble && styles.trouble)}
      data-tone={trouble && outcomeLook(trouble).tone}
    >
      <span className={styles.time} title={day(record.time)}>
        {(kind === "step" || kind === "prompt") && clock(record.time)}
      </span>
      <Content kind={kind} record={record} />
      {trouble && kind !== "run" && <Trouble outcome={trouble} />}
    </div>
  );
}

/** On a tool call, a bare "Failed" would read as the tool's failure. */
function Trouble({ outcome }: { outcome: string }) {
  const { label, tone, icon } = outcomeLook(outcome);
  return (
    <Status tone={tone} icon={icon}>
      {outcome === "block" ? label : `Hook ${label.toLowerCase()}`}
    </Status>
  );
}

function SessionHeading({ record }: { record: Recorded }) {
  const { dir } = useProject();
  return (
    <div className={styles.session}>
      <Badge tone={record.agent === "devin" ? "accent" : "neutral"}>{agentNames[record.agent] ?? record.agent}</Badge>
      <strong className="truncate">{record.session_id || "No session id"}</strong>
      <span className="grow truncate small faint">{record.project !== dir && record.project}</span>
      <span className={styles.time}>{day(record.time)}</span>
    </div>
  );
}

function Content({ kind, record }: Pick<TimelineRow, "kind" | "record">) {
  const { event, tool, summary, answer, run } = record;
  if (kind === "run" && run) {
    return (
      <>
        <OutcomeStatus outcome={run.outcome} />
        <code className={cx("truncate", styles.command)}>{shortCommand(run.command)}</code>
        <span className="grow truncate faint">{answer}</span>
        <span className={styles.time}>{run.killed ? "killed" : duration(run.duration_ms)}</span>
      </>
    );
  }
  if (kind === "phase") {
    return (
      <>
        <CornerDownRight />
        <span>{event}</span>
        <span className="grow truncate faint">{!run && answer}</span>
      </>
    );
  }
  if (kind === "prompt" || kind === "turn") {
    return (
      <>
        <MessageSquare />
        <span className="grow truncate">{(kind === "prompt" && summary) || `Prompt ${record.prompt_id}`}</span>
      </>
    );
  }
  return (
    <>
      {tool ? <Badge mono>{tool}</Badge> : <span className={styles.event}>{event || "Unnamed event"}</span>}
      {tool ? <code className="grow truncate">{summary}</code> : <span className="grow truncate muted">{summary}</span>}
      {tool && <span className={cx("small faint", styles.eventName)}>{event}</span>}
    </>
  );
}
