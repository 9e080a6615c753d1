import type { runner } from "@/api";
import { Badge, Card, Row, Stack } from "@/ui";
import { FileLocation } from "../FileLocation";
import { PromptExchange } from "./PromptExchange";
import { RunNotes } from "./RunNotes";
import styles from "./run.module.css";
import { Stream } from "./Stream";
import { OutcomeStatus } from "./Verdict";

interface Props {
  run: runner.HookRun;
  /** Asks this prompt hook several times. */
  onRepeat?: (times: number) => void;
}

/** What one hook did, and what Devin makes of it. */
export function HookRunCard({ run, onRepeat }: Props) {
  return (
    <Card>
      <Stack gap={2}>
        <Row wrap gap={3}>
          <OutcomeStatus outcome={run.outcome} />
          {run.type === "prompt" && <Badge>prompt</Badge>}
          <span className="small muted">{ending(run)}</span>
          <span className={styles.place}>
            {run.line > 0 ? <FileLocation path={run.source} name={run.file_name} line={run.line} /> : "Unsaved draft"}
          </span>
        </Row>
        <code className={styles.command} title={run.command}>
          {run.command}
        </code>
        <RunNotes notes={run.notes} assumed={run.assumed} />
        <Stream name="stdout" text={run.stdout} parts={run.stdout_parts} />
        <Stream name="stderr" text={run.stderr} />
        <PromptExchange run={run} onRepeat={onRepeat} />
      </Stack>
    </Card>
  );
}

function ending({ outcome, type, exit_code, signal, duration_ms }: runner.HookRun): string {
  if (outcome === "not-evaluated") return "";
  const took = duration_ms < 1000 ? `${duration_ms.toFixed(1)} ms` : `${(duration_ms / 1000).toFixed(1)} s`;
  const status = type === "command" && exit_code >= 0 ? `exit ${exit_code}` : signal;
  return status ? `${status} · ${took}` : took;
}
