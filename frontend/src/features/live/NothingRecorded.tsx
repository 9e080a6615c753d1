import { Activity } from "lucide-react";
import type { ReactNode } from "react";
import { useRecordingStatus } from "@/features/recording/actions";
import { TapRemedy } from "@/features/recording/TapRemedy";
import { TraceAll } from "@/features/recording/TraceAll";
import { EmptyState, Stack } from "@/ui";

const title = "Nothing is recorded in this project yet";

/** Says what stands between the user and a first record. `play` is the demo's button. */
export function NothingRecorded({ play }: { play?: ReactNode }) {
  const status = useRecordingStatus().data;
  if (play) {
    return (
      <EmptyState
        icon={Activity}
        title={title}
        next="Play a scripted session through the demo’s hooks to try this view without Devin."
      >
        {play}
      </EmptyState>
    );
  }
  const tracing = status?.traceable ? "Trace your hooks to see what they answer and which is slowest." : "";
  const next = status?.recording
    ? (status.causes[0] ??
      `Recording is on. Start a new Devin conversation here: one that is running keeps its old hooks. ${tracing}`)
    : `Start recording to see each event of your next Devin conversation. ${tracing}`;
  return (
    <EmptyState icon={Activity} title={title} next={next}>
      <Stack>
        <TapRemedy />
        <TraceAll />
      </Stack>
    </EmptyState>
  );
}
