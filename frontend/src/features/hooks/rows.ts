import type { workspace } from "@/api";
import { inScopeOrder } from "@/components/scopes";
import type { Hook, Source } from "@/state/overview";

/** A line of the list: a hook, or the heading of a file or of an event. */
export type Row =
  | { kind: "hook"; key: string; hook: Hook; source: Source | undefined }
  | { kind: "file"; key: string; source: Source; count: number }
  | { kind: "event"; key: string; event: string; fires: string; count: number };

export function rowsByFile(hooks: readonly Hook[], sources: readonly Source[]): Row[] {
  const groups = Map.groupBy(hooks, (hook) => hook.source);
  return inScopeOrder(sources).flatMap((source): Row[] => {
    const members = groups.get(source.path);
    if (!members) return [];
    return [{ kind: "file", key: `file ${source.path}`, source, count: members.length }, ...hookRows(members, sources)];
  });
}

/** Devin's events in the order of a session, then any others. Within each, hooks stand in the order that they run. */
export function rowsByEvent(
  hooks: readonly Hook[],
  sources: readonly Source[],
  events: readonly workspace.EventInfo[],
): Row[] {
  const groups = Map.groupBy(hooks, (hook) => hook.event);
  const fires = new Map(events.map((event) => [event.name, event.fires]));
  return [...new Set([...fires.keys(), ...groups.keys()])].flatMap((event): Row[] => {
    const members = groups.get(event);
    if (!members) return [];
    const when = fires.get(event) ?? "not an event that this Devin fires";
    return [
      { kind: "event", key: `event ${event}`, event, fires: when, count: members.length },
      ...hookRows(members, sources),
    ];
  });
}

function hookRows(hooks: readonly Hook[], sources: readonly Source[]): Row[] {
  return hooks.map((hook) => ({
    kind: "hook",
    key: hook.id,
    hook,
    source: sources.find(({ path }) => path === hook.source),
  }));
}
