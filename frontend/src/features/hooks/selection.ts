import { useMemo } from "react";
import type { Hook } from "@/state/overview";
import { createProjectStore } from "@/state/projectStore";
import type { SelectMode } from "@/ui";

type Place = Pick<Hook, "id" | "source" | "line">;

const useStore = createProjectStore<{ cursor?: Place; anchor?: string; ids: ReadonlySet<string> }>({ ids: new Set() });

export function selectOnly(hook: Hook) {
  useStore.setState({ cursor: hook, anchor: hook.id, ids: new Set([hook.id]) });
}

/** The selection among the hooks that are listed. It is never empty while there are any. */
export function useSelection(listed: readonly Hook[]) {
  const stored = useStore();
  const { cursor, hooks, ids } = useMemo(() => {
    const cursor = nearest(listed, stored.cursor);
    const chosen = listed.filter(({ id }) => stored.ids.has(id));
    const hooks = chosen.length === 0 && cursor ? [cursor] : chosen;
    return { cursor, hooks, ids: new Set(hooks.map(({ id }) => id)) };
  }, [listed, stored]);

  function select(hook: Hook, mode: SelectMode) {
    if (mode === "replace") return selectOnly(hook);
    if (mode === "toggle") {
      const next = new Set(ids);
      if (!next.delete(hook.id)) next.add(hook.id);
      return useStore.setState({ cursor: hook, anchor: hook.id, ids: next });
    }
    const anchor = listed.find(({ id }) => id === stored.anchor) ?? cursor ?? hook;
    const ends = [listed.indexOf(anchor), listed.indexOf(hook)];
    const range = listed.slice(Math.min(...ends), Math.max(...ends) + 1);
    useStore.setState({ cursor: hook, anchor: anchor.id, ids: new Set(range.map(({ id }) => id)) });
  }

  const selectAll = () => useStore.setState({ ids: new Set(listed.map(({ id }) => id)) });

  return { cursor, hooks, ids, select, selectAll };
}

export type Selection = ReturnType<typeof useSelection>;

/** An edit changes a hook's id, so the cursor then goes to what stands in its place. */
function nearest(listed: readonly Hook[], place: Place | undefined): Hook | undefined {
  if (!place) return listed[0];
  const distance = (hook: Hook) => Math.abs(hook.line - place.line);
  return (
    listed.find(({ id }) => id === place.id) ??
    listed.filter(({ source }) => source === place.source).sort((a, b) => distance(a) - distance(b))[0] ??
    listed[0]
  );
}
