import { FlaskConical, ListChecks } from "lucide-react";
import { api, type workspace } from "@/api";
import { hasStatus, JobStatus } from "@/components/run/JobStatus";
import { RunReport } from "@/components/run/RunReport";
import styles from "@/components/run/run.module.css";
import { useApprovedJob } from "@/components/run/useApprovedJob";
import { useJobKeys } from "@/components/run/useJobKeys";
import { useOverview } from "@/state/overview";
import { refreshProject } from "@/state/queries";
import { Button, EmptyState, Loading, Notice, Page, SplitPane } from "@/ui";
import { EventEditor } from "./EventEditor";
import { useBench } from "./state";
import { VerdictActions } from "./VerdictActions";

/** Fires one event, at every hook or at one. */
export function EventBench() {
  const { payload, hookId: chosenId, last } = useBench();
  const overview = useOverview();
  // An id lasts only as long as its hook is unchanged.
  const hookId = overview.data?.hooks.some(({ id }) => id === chosenId) ? chosenId : "";
  const job = useApprovedJob<workspace.Fired>();

  async function fire(event = payload ?? "", at = hookId, repeat = 1) {
    const fired = await job.start((id) => api.Fire(id, { event, hook_id: at, scripts: [], repeat }));
    useBench.setState({ last: fired?.report && { payload: event, hookId: at, report: fired.report, at: Date.now() } });
    if (fired) void refreshProject("ladder");
  }

  useJobKeys("Fire the event", job, () => fire());

  if (payload === undefined) return <Loading />;
  const untouched = !last && !hasStatus(job);
  const firing = job.running || !hasStatus(job) ? last : undefined;
  return (
    <SplitPane id="bench" initial={44}>
      <EventEditor payload={payload} hookId={hookId} running={job.running} onFire={() => fire()} />
      {untouched ? (
        <EmptyState
          icon={FlaskConical}
          title="See what Devin would do"
          next="Edit the event and fire it. The hooks run for real, after your approval; the event is only data, and is never run."
        >
          <Button icon={ListChecks} onClick={() => useBench.setState({ tab: "suite" })}>
            Show the saved tests
          </Button>
        </EmptyState>
      ) : (
        <Page label="Result">
          <div aria-live="polite" aria-busy={job.running} className={styles.result}>
            <JobStatus job={job} doing="Running" />
            {firing && !job.running && (firing.payload !== payload || firing.at < overview.dataUpdatedAt) && (
              <Notice>This result is from before a change to the event, a hook or a script. Fire again.</Notice>
            )}
            {firing && (
              <RunReport
                report={firing.report}
                actions={<VerdictActions firing={firing} />}
                onRepeat={(id, times) => fire(firing.payload, id, times)}
              />
            )}
          </div>
        </Page>
      )}
    </SplitPane>
  );
}
