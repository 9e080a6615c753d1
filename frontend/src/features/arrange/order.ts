import type { Hook } from "@/state/overview";

/** The hooks that share a hook's file and event, in the order in which they run. */
export function siblings(all: readonly Hook[], { source, event }: Hook): Hook[] {
  return all.filter((hook) => hook.source === source && hook.event === event);
}

/**
 * The id of the hook that the chosen ones stand before after one step up or down: "" for the last
 * place, and undefined when they cannot go further or are not of one file and event.
 */
export function stepTarget(all: readonly Hook[], chosen: readonly Hook[], step: "up" | "down"): string | undefined {
  if (!chosen[0]) return undefined;
  const ids = new Set(chosen.map(({ id }) => id));
  const line = siblings(all, chosen[0]).map(({ id }) => id);
  if (line.filter((id) => ids.has(id)).length < ids.size) return undefined;
  if (step === "up") return line[line.findIndex((id) => ids.has(id)) - 1];
  const after = line.slice(line.findLastIndex((id) => ids.has(id)) + 1);
  return after.length > 0 ? (after[1] ?? "") : undefined;
}
