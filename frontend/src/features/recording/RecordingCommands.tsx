import { Circle, CircleDot, Square, Timer, TimerOff } from "lucide-react";
import { useCommands } from "@/state/commands";
import { showRecording, startRecording, stopRecording, trace, untrace } from "./actions";

const group = "Recording";

/** Offers recording and tracing in the palette, whichever view is open. */
export default function RecordingCommands() {
  useCommands([
    { title: "Start recording", group, icon: Circle, run: startRecording },
    { title: "Stop recording", group, icon: Square, run: stopRecording },
    { title: "Recording status", group, icon: CircleDot, run: showRecording },
    { title: "Trace all hooks", group, icon: Timer, run: () => trace([]) },
    { title: "Untrace all hooks", group, icon: TimerOff, run: () => untrace([]) },
  ]);
  return null;
}
