import { Files, SearchX, Webhook, Workflow } from "lucide-react";
import { useEffect, useMemo, useRef } from "react";
import type { workspace } from "@/api";
import { NewHookButtons } from "@/features/editor/NewHookButtons";
import { useCommands } from "@/state/commands";
import { navigate, useDestination } from "@/state/navigation";
import { useOverview, useVocabulary } from "@/state/overview";
import {
  Button,
  EmptyState,
  ErrorBoundary,
  ErrorState,
  Loading,
  lazy,
  Segmented,
  SplitPane,
  View,
  type VirtualListHandle,
} from "@/ui";
import { FileNotices } from "./FileNotices";
import { applyFilter, type Grouping, noFilter, useFilter, useGrouping } from "./filter";
import { HookFilters } from "./HookFilters";
import { HookList } from "./HookList";
import { rowsByEvent, rowsByFile } from "./rows";
import { selectOnly, useSelection } from "./selection";

// The list is the first screen; what stands beside it loads a moment later.
const Detail = lazy(() => import("./Detail"));
const Lifecycle = lazy(() => import("./Lifecycle"));

const groupings = [
  { value: "file", label: "By file", icon: Files },
  { value: "lifecycle", label: "Lifecycle", icon: Workflow },
] as const;

const setGrouping = (grouping: Grouping) => useGrouping.setState(grouping);

export function HooksView() {
  const { data: overview, error, refetch } = useOverview();
  const grouping = useGrouping();
  useCommands([
    {
      title: grouping === "file" ? "Show hooks along the lifecycle" : "Show hooks by file",
      group: "Hooks",
      icon: grouping === "file" ? Workflow : Files,
      shortcut: "G",
      run: () => setGrouping(grouping === "file" ? "lifecycle" : "file"),
    },
  ]);

  return (
    <View
      title="Hooks"
      actions={<NewHookButtons />}
      lead={<Segmented label="Group hooks" value={grouping} options={groupings} onChange={setGrouping} />}
    >
      {error && <ErrorState title="The hooks could not be read" error={error} onRetry={refetch} />}
      {!error && (overview ? <Browser overview={overview} grouping={grouping} /> : <Loading />)}
    </View>
  );
}

function Browser({ overview, grouping }: { overview: workspace.Overview; grouping: Grouping }) {
  const { hooks, sources } = overview;
  const events = useVocabulary().data?.events;
  const filter = useFilter();
  const list = useRef<VirtualListHandle>(null);

  const rows = useMemo(() => {
    const shown = applyFilter(hooks, filter);
    return grouping === "file" ? rowsByFile(shown, sources) : rowsByEvent(shown, sources, events ?? []);
  }, [hooks, sources, events, filter, grouping]);
  const listed = useMemo(() => rows.filter((row) => row.kind === "hook").map(({ hook }) => hook), [rows]);
  const selection = useSelection(listed);
  useArrival(overview);

  return (
    <>
      <FileNotices sources={sources} />
      {hooks.length > 0 && (
        <HookFilters hooks={hooks} shown={listed.length} onEnterList={() => list.current?.focus()} />
      )}
      {grouping === "lifecycle" && events && <Lifecycle hooks={hooks} events={events} />}
      {hooks.length === 0 && <NoHooks />}
      {hooks.length > 0 && listed.length === 0 && (
        <EmptyState icon={SearchX} title="No hook matches" next="Try fewer words, or take a filter off.">
          <Button onClick={() => useFilter.setState(noFilter)}>Show all hooks</Button>
        </EmptyState>
      )}
      {listed.length > 0 && (
        <SplitPane id="hooks" initial={48}>
          <HookList key={grouping} ref={list} rows={rows} grouping={grouping} selection={selection} />
          <ErrorBoundary>
            <Detail hooks={selection.hooks} />
          </ErrorBoundary>
        </SplitPane>
      )}
    </>
  );
}

function NoHooks() {
  return (
    <EmptyState
      icon={Webhook}
      title="No hooks yet"
      next="A hook is a command that Devin runs at a point of its work: to block a tool call, add context or tidy up."
    >
      <Button variant="primary" onClick={() => navigate("templates")}>
        Start from a template
      </Button>
      <Button onClick={() => navigate("sources")}>See where Devin looks</Button>
    </EmptyState>
  );
}

const reached = new WeakSet<object>();

/** Selects the hook, or the file's first, that the view was opened with, as soon as it is listed. */
function useArrival({ hooks }: workspace.Overview) {
  const destination = useDestination("hooks");
  useEffect(() => {
    const hook = hooks.find(({ id, source }) => id === destination.hookId || source === destination.file);
    if (!hook || reached.has(destination)) return;
    reached.add(destination);
    if (applyFilter([hook], useFilter.getState()).length === 0) useFilter.setState(noFilter);
    selectOnly(hook);
  }, [destination, hooks]);
}
