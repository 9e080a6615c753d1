import { keepPreviousData, type QueryKey, useQuery } from "@tanstack/react-query";
import { useCallback, useEffect, useRef, useState } from "react";
import { api } from "@/api";
import { useBackendEvent } from "@/state/events";
import { useJob } from "@/state/job";
import { projectKey, refreshProject } from "@/state/queries";

/** The part of Go's workspace.HistoryStatus that the view uses. */
interface HistoryStatus {
  newest: number;
  warnings: string[];
}

/** Takes records in for as long as the component is mounted, and tells what was lost. */
export function useFollowing() {
  const [warnings, setWarnings] = useState<string[]>([]);
  useBackendEvent<HistoryStatus>("history:changed", (status) =>
    setWarnings((known) => (known.join() === status.warnings.join() ? known : status.warnings)),
  );
  const { start, error } = useJob<void>();
  const restart = useCallback(() => void start(api.FollowHistory), [start]);
  useEffect(restart, [restart]);
  return { losses: warnings, error, restart };
}

// Nobody reads hundreds of rows a second, so in a flood the window redraws less often and stays free for input.
const [restPerRecordMs, longestFloodRestMs] = [5, 250];

/**
 * A query that is asked again when the history changes: at once, but with at least `restMs` between
 * one answer and the next question. Without `restMs` it stands still. A question that nothing waits
 * for is cancelled, and an answer that nothing shows is dropped.
 */
export function useHistoryQuery<T>([name, ...inputs]: QueryKey, ask: (job: string) => Promise<T>, restMs?: number) {
  const feed = useRef({ asking: false, outdated: false, newest: 0 }).current;
  useBackendEvent<HistoryStatus>("history:changed", async ({ newest }) => {
    feed.newest = newest;
    feed.outdated = restMs !== undefined;
    if (feed.asking) return;
    feed.asking = true;
    for (let answered = newest; feed.outdated; ) {
      const floodRestMs = Math.min((feed.newest - answered) * restPerRecordMs, longestFloodRestMs);
      [answered, feed.outdated] = [feed.newest, false];
      await refreshProject("history", name);
      await new Promise((resolve) => setTimeout(resolve, Math.max(restMs ?? 0, floodRestMs)));
    }
    feed.asking = false;
  });
  return useQuery({
    queryKey: projectKey("history", name, ...inputs),
    queryFn: ({ signal }) => {
      const job = `history-${Math.random()}`;
      signal.addEventListener("abort", () => api.CancelJob(job));
      return ask(job);
    },
    placeholderData: keepPreviousData,
    gcTime: 0,
    structuralSharing: false,
  });
}
