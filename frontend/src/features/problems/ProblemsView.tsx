import { CircleCheck, RotateCw, SearchX, WandSparkles } from "lucide-react";
import { useMemo, useRef, useState } from "react";
import type { workspace } from "@/api";
import { MigrateButton } from "@/features/migrate/MigrateButton";
import { useCommands } from "@/state/commands";
import { navigate, useDestination } from "@/state/navigation";
import { useOverview } from "@/state/overview";
import { type Problem, useDiagnosis } from "@/state/problems";
import { refreshProject } from "@/state/queries";
import {
  Button,
  EmptyState,
  ErrorState,
  grouped,
  IconButton,
  Loading,
  plural,
  SearchInput,
  Segmented,
  SplitPane,
  Toolbar,
  View,
  type VirtualListHandle,
} from "@/ui";
import { fixAllSafe } from "./actions";
import { ProblemDetail } from "./ProblemDetail";
import { ProblemRows } from "./ProblemRows";
import styles from "./problems.module.css";
import { filterProblems, type Shown } from "./rows";

export default function ProblemsView() {
  const { data: diagnosis, error, refetch } = useDiagnosis();
  const fixable = diagnosis?.fixable ?? 0;
  // Installing a program changes no file that is watched.
  const checkAgain = () => refreshProject();
  const group = "Problems";
  useCommands([
    {
      title: "Fix all safe problems",
      group,
      icon: WandSparkles,
      shortcut: "Shift+F",
      disabled: !fixable,
      run: fixAllSafe,
    },
    { title: "Check again", group, icon: RotateCw, run: checkAgain },
  ]);
  return (
    <View
      title="Problems"
      actions={
        <>
          <IconButton icon={RotateCw} label="Check again" onClick={checkAgain} />
          <MigrateButton />
          {fixable > 0 && (
            <Button variant="primary" icon={WandSparkles} onClick={fixAllSafe}>
              Fix all safe ({grouped(fixable)})
            </Button>
          )}
        </>
      }
    >
      {error && <ErrorState title="The hooks could not be checked" error={error} onRetry={refetch} />}
      {!error && (diagnosis ? <Browser diagnosis={diagnosis} /> : <Loading label="Checking the hooks" />)}
    </View>
  );
}

function Browser({ diagnosis }: { diagnosis: workspace.Diagnosis }) {
  const [shown, setShown] = useState<Shown>("all");
  const [search, setSearch] = useState("");
  const list = useRef<VirtualListHandle>(null);
  const problems = useMemo(() => filterProblems(diagnosis, shown, search), [diagnosis, shown, search]);
  const [selected, select] = useSelected(problems);

  const option = (value: Shown, name: string, count: number) => ({ value, label: `${name} ${grouped(count)}` });
  const options = [
    option("all", "All", diagnosis.problems.length),
    option("error", "Errors", diagnosis.errors),
    option("warning", "Warnings", diagnosis.warnings),
    option("hint", "Hints", diagnosis.hints),
    option("silenced", "Silenced", diagnosis.silenced.length),
  ];
  const showAll = () => {
    setShown("all");
    setSearch("");
  };

  if (diagnosis.problems.length + diagnosis.silenced.length === 0) return <NoProblems />;
  return (
    <>
      <Toolbar>
        <SearchInput
          label="Search problems"
          className={styles.search}
          value={search}
          onChange={setSearch}
          onKeyDown={({ key }) => key === "ArrowDown" && list.current?.focus()}
        />
        <Segmented label="Show" value={shown} options={options} onChange={setShown} />
      </Toolbar>
      {selected && (
        <SplitPane id="problems" initial={46}>
          <ProblemRows ref={list} problems={problems} selected={selected} onSelect={select} />
          <ProblemDetail problem={selected} silenced={shown === "silenced"} />
        </SplitPane>
      )}
      {!selected && shown === "all" && !search && <NoProblems />}
      {!selected && (shown !== "all" || search) && (
        <EmptyState icon={SearchX} title="No problem matches" next="Try fewer words, or another severity.">
          <Button onClick={showAll}>Show all problems</Button>
        </EmptyState>
      )}
    </>
  );
}

/** The chosen problem, else the one that the view was opened with. When it is fixed, the next takes its place. */
function useSelected(problems: readonly Problem[]) {
  const destination = useDestination("problems");
  const [chosen, setChosen] = useState<{ id: string; index: number; under: object }>();
  const { problemId, hookId = "", file } = destination;
  const selected =
    chosen?.under === destination
      ? (problems.find(({ id }) => id === chosen.id) ?? problems[chosen.index] ?? problems.at(-1))
      : (problems.find((p) => p.id === problemId || p.hooks.includes(hookId) || p.file === file) ?? problems[0]);
  const select = (problem: Problem) =>
    setChosen({ id: problem.id, index: problems.indexOf(problem), under: destination });
  return [selected, select] as const;
}

function NoProblems() {
  const overview = useOverview().data;
  const checked = overview && `Checked ${plural(overview.hooks.length, "hook")} for Devin ${overview.devin_version}. `;
  const empty = overview?.hooks.length === 0;
  return (
    <EmptyState
      icon={CircleCheck}
      tone="success"
      title="No problems"
      next={
        empty
          ? "There are no hooks to check yet."
          : `${checked ?? ""}A check runs nothing, so fire an event to see them work.`
      }
    >
      <Button onClick={() => navigate(empty ? "hooks" : "test")}>{empty ? "Go to Hooks" : "Test the hooks"}</Button>
    </EmptyState>
  );
}
