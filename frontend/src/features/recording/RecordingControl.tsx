import { Circle, CircleDot, TriangleAlert } from "lucide-react";
import { Button, Status, toast } from "@/ui";
import { showRecording, startRecording, useRecordingStatus } from "./actions";

/** Starts recording, or shows that it is on and leads to its status. */
export function RecordingControl() {
  const { data: status, isPending } = useRecordingStatus();
  if (isPending || status?.recording === false) {
    return (
      <Button variant="primary" icon={Circle} onClick={() => startRecording().catch(toast.error)}>
        Start recording
      </Button>
    );
  }
  const works = status?.causes.length === 0;
  return (
    <Button aria-haspopup="dialog" onClick={() => showRecording()}>
      <Status tone={works ? "success" : "warning"} icon={works ? CircleDot : TriangleAlert}>
        {works ? "Recording" : "Recording is held up"}
      </Status>
    </Button>
  );
}
