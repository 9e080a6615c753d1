import { Square } from "lucide-react";
import type { JobProgress } from "@/state/job";
import { Button, errorMessage, grouped, Notice, Progress, Row, Stack, sentence } from "@/ui";
import styles from "./run.module.css";

export interface Job {
  running: boolean;
  progress?: JobProgress;
  error?: unknown;
  cancelled?: boolean;
  declined: boolean;
  cancel: () => void;
}

/** Whether JobStatus has anything to say. */
export function hasStatus({ running, error, cancelled, declined }: Job): boolean {
  return Boolean(running || error || cancelled || declined);
}

/** Every state of a job that runs hooks but its result: under way, refused, cancelled or not approved. */
export function JobStatus({ job, doing }: { job: Job; doing: string }) {
  const { running, progress, error, cancelled, declined, cancel } = job;
  if (running) {
    const total = progress && progress.total > 1 ? progress.total : undefined;
    return (
      <Stack gap={2} className={styles.running}>
        <Row>
          <strong className="small">{doing}</strong>
          <code className="grow truncate muted">{progress?.label}</code>
          {total && <span className="small muted">{`${grouped(progress?.done ?? 0)} of ${grouped(total)} done`}</span>}
          <Button size="sm" icon={Square} onClick={cancel}>
            Cancel
          </Button>
        </Row>
        <Progress label={doing} done={progress?.done} total={total} />
      </Stack>
    );
  }
  if (error) return <Notice tone="danger">{sentence(errorMessage(error))}</Notice>;
  if (cancelled) return <Notice title="Cancelled">The hook and every process that it started were ended.</Notice>;
  if (declined) return <Notice title="Nothing was run">Start again to see the commands and approve them.</Notice>;
  return null;
}
