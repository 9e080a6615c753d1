import { keepPreviousData, type QueryKey } from "@tanstack/react-query";
import { useCallback, useEffect, useRef, useState } from "react";
import { api } from "@/api";
import { useBackendEvent } from "@/state/events";
import { useJob } from "@/state/job";
import { useProjectQuery } from "@/state/queries";

/** The part of Go's workspace.HistoryStatus that the view uses. */
interface HistoryStatus {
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

/**
 * A query that is asked again when the history changes: at once, but with `restMs` between
 * one answer and the next question, so that a flood of events cannot bury the window.
 * Without `restMs` it stands still. Answers are dropped as soon as nothing shows them.
 */
export function useHistoryQuery<T>(key: QueryKey, ask: () => Promise<T>, restMs?: number) {
  const query = useProjectQuery(["history", ...key], ask, { placeholderData: keepPreviousData, gcTime: 0, structuralSharing: false });
  const state = useRef({ asking: false, outdated: false, mounted: false }).current;
  useEffect(() => {
    state.mounted = true;
    return () => {
      state.mounted = false;
    };
  }, [state]);

  useBackendEvent("history:changed", async () => {
    if (restMs === undefined) return;
    state.outdated = true;
    if (state.asking) return;
    state.asking = true;
    // A first answer that is still on its way cannot be cancelled, and may be from before the change.
    if (query.isLoading || query.isPlaceholderData) await query.refetch();
    while (state.outdated && state.mounted) {
      state.outdated = false;
      await query.refetch();
      await new Promise((resolve) => setTimeout(resolve, restMs));
    }
    state.asking = false;
  });
  return query;
}
