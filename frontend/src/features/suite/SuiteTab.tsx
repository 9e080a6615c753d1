import { ListChecks, Play, Workflow } from "lucide-react";
import { useEffect, useEffectEvent, useRef } from "react";
import { api, type app, type workspace } from "@/api";
import { hasStatus, JobStatus } from "@/components/run/JobStatus";
import { useApprovedJob } from "@/components/run/useApprovedJob";
import { useJobKeys } from "@/components/run/useJobKeys";
import { navigate } from "@/state/navigation";
import {
  Button,
  EmptyState,
  ErrorState,
  grouped,
  Loading,
  openDialog,
  plural,
  Segmented,
  SplitPane,
  Switch,
  Toolbar,
} from "@/ui";
import { CIDialog } from "./CIDialog";
import { Coverage } from "./Coverage";
import { resultOf, useSavedTests, useSuite } from "./state";
import styles from "./suite.module.css";
import { TestDetail } from "./TestDetail";
import { TestList } from "./TestList";

export default function SuiteTab() {
  const { data, error, refetch } = useSavedTests();
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  if (!data) return <Loading />;
  if (data.tests.length > 0) return <Suite list={data} />;
  return (
    <EmptyState
      icon={ListChecks}
      title="No saved tests yet"
      next="Fire an event and choose Save as test, or sweep a guard and save its rows. Tests live in .devin/hook-tests, so they run in CI too."
    >
      <Button onClick={() => navigate("test", { tab: "event" })}>Fire an event</Button>
      <Button onClick={() => navigate("test", { tab: "sweep" })}>Sweep a hook</Button>
    </EmptyState>
  );
}

const panes = [
  { value: "tests", label: "Tests" },
  { value: "coverage", label: "Coverage" },
] as const;

function Suite({ list }: { list: workspace.TestList }) {
  const { results, stamp, summary, selectedId, showing, rerun } = useSuite();
  const job = useApprovedJob<app.TestRun>();
  const attempted = useRef(stamp);

  async function run(...ids: string[]) {
    attempted.current = list.stamp;
    const ran = await job.start((id) => api.RunTests(id, ids));
    if (ran) keep(ran, list.stamp, ids.length === 0 && !ran.cancelled);
  }
  useJobKeys("Run all saved tests", job, () => run());

  // Once for each state of the files: a user who declined or cancelled is not asked again.
  const runUnlessAttempted = useEffectEvent((current: string) => attempted.current === current || run());
  useEffect(() => {
    if (rerun) void runUnlessAttempted(list.stamp);
  }, [rerun, list.stamp]);

  const selected = list.tests.find(({ id }) => id === selectedId) ?? list.tests[0];
  const runs = list.tests.reduce((sum, test) => sum + test.runs, 0);
  const outdated = stamp !== undefined && stamp !== list.stamp;
  return (
    <>
      <Toolbar>
        <Button variant="primary" icon={Play} busy={job.running} title={plural(runs, "hook run")} onClick={() => run()}>
          Run all
        </Button>
        <Segmented label="Show" value={showing} options={panes} onChange={(to) => useSuite.setState({ showing: to })} />
        <Tally list={list} runs={runs} outdated={outdated} />
        <Switch label="Rerun on change" checked={rerun} onChange={(on) => useSuite.setState({ rerun: on })} />
        <Button icon={Workflow} onClick={() => openDialog((close) => <CIDialog onClose={() => close()} />)}>
          Run in CI
        </Button>
      </Toolbar>
      {hasStatus(job) && (
        <div className={styles.strip}>
          <JobStatus job={job} doing="Running the tests" />
        </div>
      )}
      {showing === "coverage" ? (
        <Coverage hooks={summary?.coverage} onRun={() => run()} />
      ) : (
        <SplitPane id="suite" initial={44}>
          <TestList tests={list.tests} selectedId={selected?.id} outdated={outdated} onRun={run} />
          {selected && (
            <TestDetail test={selected} result={resultOf(selected, results)} onRun={() => run(selected.id)} />
          )}
        </SplitPane>
      )}
    </>
  );
}

/** Takes in a run's results, dropping those from other files, and selects the first failure. */
function keep({ rows, summary }: app.TestRun, stamp: string, all: boolean) {
  useSuite.setState((before) => {
    const current = before.stamp === stamp;
    const results = new Map([...(current ? before.results : []), ...rows.map((row) => [row.id, row] as const)]);
    const stillFails = results.get(before.selectedId ?? "")?.passed === false;
    return {
      results,
      stamp,
      summary: all ? summary : current ? before.summary : undefined,
      selectedId: (stillFails ? undefined : rows.find(({ passed }) => !passed)?.id) ?? before.selectedId,
    };
  });
}

function Tally({ list, runs, outdated }: { list: workspace.TestList; runs: number; outdated: boolean }) {
  const results = useSuite((suite) => suite.results);
  const known = list.tests.flatMap((test) => resultOf(test, results) ?? []);
  const failed = known.filter(({ passed }) => !passed).length;
  const waiting = list.tests.length - known.length;
  return (
    <output aria-label="Results" className="grow truncate small muted">
      {known.length === 0 ? (
        `${plural(list.tests.length, "test")}, ${plural(runs, "hook run")}`
      ) : (
        <>
          {outdated && "Before the last change: "}
          {grouped(known.length - failed)} passed,{" "}
          <span className={failed > 0 ? styles.bad : undefined}>{grouped(failed)} failed</span>
          {waiting > 0 && `, ${grouped(waiting)} not run`}
        </>
      )}
    </output>
  );
}
