import { api } from "@/api";
import { change } from "@/components/useChange";
import { refreshProject, useProjectQuery } from "@/state/queries";
import { lazy, openDialog } from "@/ui";

const StartDialog = lazy(() => import("./StartDialog"));
const StatusDialog = lazy(() => import("./StatusDialog"));

export function useRecordingStatus(options?: { refetchInterval: number }) {
  return useProjectQuery(["recording"], api.RecordingStatus, options);
}

export const refreshRecording = () => refreshProject("recording");

export const showRecording = () => openDialog((close) => <StatusDialog onClose={close} />);

/** Asks what to record and shows the diff, unless recording is on already. */
export async function startRecording() {
  const status = await api.RecordingStatus();
  if (status.recording) return showRecording();
  return openDialog((close) => <StartDialog status={status} onClose={() => close()} />);
}

export const stopRecording = () =>
  change(api.PreviewStopRecording, {
    action: "Stop recording",
    children: <p className="muted">This removes the observer. Traced hooks and the history stay.</p>,
  });

/** Traces these hooks or, given none, all. */
export const trace = (ids: string[]) => change(() => api.PreviewTrace(ids), { action: "Trace" });

/** Untraces these hooks or, given none, all. */
export const untrace = (ids: string[]) => change(() => api.PreviewUntrace(ids), { action: "Untrace" });
