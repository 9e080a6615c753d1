import { Play, Square } from "lucide-react";
import { useCommands } from "@/state/commands";
import type { Job } from "./JobStatus";

/** Gives a job the shortcuts that start and cancel it. Without `start`, it cannot be started. */
export function useJobKeys(title: string, job: Job, start?: () => unknown) {
  useCommands([
    { title, group: "Test", icon: Play, shortcut: "Mod+Enter", disabled: job.running || !start, run: () => start?.() },
    {
      title: "Cancel the run",
      group: "Test",
      icon: Square,
      shortcut: "Mod+.",
      disabled: !job.running,
      run: job.cancel,
    },
  ]);
}
