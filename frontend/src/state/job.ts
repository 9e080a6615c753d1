import { useCallback, useEffect, useRef, useState } from "react";
import { api } from "@/api";
import { useBackendEvent } from "./events";

/** Go's app.Progress. */
export interface JobProgress {
  done: number;
  total: number;
  label: string;
}

interface JobState<T> {
  running: boolean;
  progress?: JobProgress;
  /** The last result; it stays while the next run is under way. */
  data?: T;
  error?: unknown;
  cancelled?: boolean;
}

// Unique across reloads of the page, which the backend outlives.
const pageId = Date.now().toString(36);
let lastJob = 0;

/**
 * One cancellable call of the backend at a time: `job.start((id) => api.Sweep(id, request))`.
 * `start` resolves with the result, or with undefined if it failed. After `cancel` that is
 * whatever the backend still answers, which for a job of many rows is those so far.
 * Starting again, or unmounting, cancels the call that is running.
 */
export function useJob<T>() {
  const [state, setState] = useState<JobState<T>>({ running: false });
  const current = useRef<string>(undefined);

  const abandon = useCallback(() => {
    if (current.current) void api.CancelJob(current.current);
    current.current = undefined;
  }, []);
  useEffect(() => abandon, [abandon]);

  useBackendEvent<JobProgress & { job: string }>("job:progress", (progress) => {
    if (progress.job === current.current) setState((before) => ({ ...before, progress }));
  });

  const start = useCallback(
    async (call: (jobId: string) => Promise<T>): Promise<T | undefined> => {
      abandon();
      const id = `${pageId}-${++lastJob}`;
      current.current = id;
      setState(({ data }) => ({ running: true, data }));
      const outcome: Partial<JobState<T>> = await call(id).then(
        (data) => ({ data }),
        (error) => ({ error }),
      );
      if (current.current !== id) return undefined;
      current.current = undefined;
      setState(({ cancelled }) =>
        cancelled ? { data: outcome.data, cancelled, running: false } : { ...outcome, running: false },
      );
      return outcome.data;
    },
    [abandon],
  );

  const cancel = useCallback(() => {
    if (current.current) void api.CancelJob(current.current);
    setState({ running: false, cancelled: true });
  }, []);
  const reset = useCallback(() => {
    abandon();
    setState({ running: false });
  }, [abandon]);

  return { ...state, start, cancel, reset };
}
