import { History, Play } from "lucide-react";
import { api, type app, type workspace } from "@/api";
import { JobStatus } from "@/components/run/JobStatus";
import { useApprovedJob } from "@/components/run/useApprovedJob";
import { useProjectQuery } from "@/state/queries";
import { Button, Dialog, EmptyState, errorMessage, Loading, plural, sentence } from "@/ui";
import type { Unsaved } from "./BacktestDraft";
import { BacktestResult, eventLimit } from "./BacktestResult";
import styles from "./suite.module.css";

export default function BacktestDialog({ hookId, draft, scripts = [], onClose }: Unsaved & { onClose: () => void }) {
  const request: workspace.BacktestRequest = {
    hook_id: draft?.hook_id || (hookId ?? ""),
    draft: draft?.draft,
    file: draft?.file ?? "",
    typed: draft?.typed ?? false,
    scripts,
    limit: eventLimit,
  };
  const { data: forecast, error } = useProjectQuery(["backtest", request], () => api.ForecastBacktest(request));
  const job = useApprovedJob<app.BacktestRun>();
  const start = () => job.start((id) => api.Backtest(id, request));
  return (
    <Dialog
      title="Backtest the draft"
      description={
        forecast &&
        `Replays ${plural(forecast.rows, "recorded event")}, which makes ${plural(forecast.runs, "real run")}.`
      }
      size="lg"
      onClose={onClose}
      footer={
        <Button variant="primary" icon={Play} busy={job.running} disabled={!forecast?.runs} onClick={start}>
          Replay
        </Button>
      }
    >
      {!forecast && !error && <Loading />}
      {error && <EmptyState icon={History} title="Nothing to replay" next={sentence(errorMessage(error))} />}
      <JobStatus job={job} doing="Replaying" />
      {job.data && !job.running && (
        <div className={styles.framed}>
          <BacktestResult run={job.data} />
        </div>
      )}
    </Dialog>
  );
}
