import { useEffect } from "react";
import { api, type hook, type runner } from "@/api";
import type { Destinations } from "@/state/destinations";
import { useDestination } from "@/state/navigation";
import { useOverview } from "@/state/overview";
import { createProjectStore } from "@/state/projectStore";
import { toast } from "@/ui";

/** One event that was fired, and what came of it. */
export interface Firing {
  payload: string;
  /** The one hook that it was fired at, or "" for all. */
  hookId: string;
  report: runner.Report;
  /** When the report came, in milliseconds. */
  at: number;
}

interface Bench {
  tab: string;
  /** The event being edited; undefined until the first sample is in. */
  payload?: string;
  /** Where the payload is not what Devin would send. */
  caveat: string;
  hookId: string;
  last?: Firing;
}

/** What is on the bench. It stays while the user mends a hook in another view. */
export const useBench = createProjectStore<Bench>({ tab: "event", caveat: "", hookId: "" });

let lastLoad = 0;

/** Puts a sample on the bench, unless something else has been put there by the time it comes. */
export async function loadSample(sample: Promise<hook.Sample>) {
  const load = ++lastLoad;
  try {
    const { json, note } = await sample;
    if (load === lastLoad) useBench.setState({ payload: json, caveat: note });
  } catch (error) {
    toast.error(error);
    useBench.setState(({ payload = "" }) => ({ payload }));
  }
}

const reached = new WeakSet<object>();

/** Takes on the hook or the payload that the view was opened with; the first time, a sample. */
export function useArrival() {
  const destination = useDestination("test");
  const hooks = useOverview().data?.hooks;
  useEffect(() => {
    if (!hooks) return;
    const { tab, hookId = "", payload } = reached.has(destination) ? {} : destination;
    reached.add(destination);
    const hook = hooks.find(({ id }) => id === hookId);
    if (tab || hook || payload) useBench.setState({ tab: tab ?? "event" });
    if (hook || payload) useBench.setState({ hookId, last: undefined });

    if (payload) {
      lastLoad++;
      useBench.setState({ payload, caveat: recordedCaveat(destination) });
    } else if (hook) {
      void loadSample(api.SampleFor(hook.event, hook.matcher));
    } else if (useBench.getState().payload === undefined) {
      void loadSample(api.Sample("PreToolUse", ""));
    }
  }, [destination, hooks]);
}

function recordedCaveat({ masked, cut, omitted }: Destinations["test"]): string {
  const changes = [
    masked && "secrets were masked",
    cut && "it was cut short",
    omitted && "prompts and file contents were left out",
  ].filter(Boolean);
  if (changes.length === 0) return "";
  return `When this event was recorded, ${changes.join(" and ")}. A hook may answer differently than it did then.`;
}
