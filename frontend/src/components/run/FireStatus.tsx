import { Square } from "lucide-react";
import type { JobProgress } from "@/state/job";
import { Button, errorMessage, Notice, Progress, Row, Stack, sentence } from "@/ui";
import styles from "./run.module.css";

interface Job {
  running: boolean;
  progress?: JobProgress;
  error?: unknown;
  cancelled?: boolean;
  declined: boolean;
  cancel: () => void;
}

/** Every state of a firing but its report: under way, refused, cancelled or not approved. */
export function FireStatus({ job }: { job: Job }) {
  if (job.running) return <Running progress={job.progress} onCancel={job.cancel} />;
  if (job.error) {
    return (
      <Notice tone="danger" title="Nothing was fired">
        {sentence(errorMessage(job.error))}
      </Notice>
    );
  }
  if (job.cancelled) return <Notice title="Cancelled">The hook and every process that it started were ended.</Notice>;
  if (job.declined) return <Notice title="Nothing was run">Fire again to see the commands and approve them.</Notice>;
  return null;
}

function Running({ progress, onCancel }: { progress?: JobProgress; onCancel: () => void }) {
  const several = progress && progress.total > 1;
  return (
    <Stack gap={2} className={styles.running}>
      <Row>
        <strong className="small">
          {several ? `Running hook ${progress.done + 1} of ${progress.total}` : "Running"}
        </strong>
        <code className="grow truncate muted">{progress?.label}</code>
        <Button size="sm" icon={Square} onClick={onCancel}>
          Cancel
        </Button>
      </Row>
      <Progress label="Hooks run" done={progress?.done} total={several ? progress.total : undefined} />
    </Stack>
  );
}
