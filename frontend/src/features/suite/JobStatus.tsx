import { Square } from "lucide-react";
import type { JobProgress } from "@/state/job";
import { Button, errorMessage, grouped, Notice, Progress, Row, Stack, sentence } from "@/ui";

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

/** Every state of a job but its result: under way, refused, cancelled or not approved. */
export function JobStatus({ job, doing }: { job: Job; doing: string }) {
  const { running, progress, error, cancelled, declined, cancel } = job;
  if (running) {
    return (
      <Stack gap={2}>
        <Row>
          <strong className="small">{doing}</strong>
          <span className="grow small muted">
            {progress?.total ? `${grouped(progress.done)} of ${grouped(progress.total)}` : ""}
          </span>
          <Button size="sm" icon={Square} onClick={cancel}>
            Cancel
          </Button>
        </Row>
        <Progress label={doing} done={progress?.done} total={progress?.total} />
      </Stack>
    );
  }
  if (error) return <Notice tone="danger">{sentence(errorMessage(error))}</Notice>;
  if (cancelled) return <Notice title="Cancelled">The hook and every process that it started were ended.</Notice>;
  if (declined) return <Notice title="Nothing was run">Start again to see the commands and approve them.</Notice>;
  return null;
}
