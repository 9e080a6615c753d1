import { CirclePlay } from "lucide-react";
import { useEffect } from "react";
import { api, type workspace } from "@/api";
import { useApprovedJob } from "@/components/run/useApprovedJob";
import { useCommands } from "@/state/commands";
import { useProject } from "@/state/session";
import { toast } from "@/ui";
import { follow } from "./store";

/** Plays the demo's scripted session. Other projects have none. */
export function usePlay() {
  const { demo } = useProject();
  const { start, running, error } = useApprovedJob<workspace.Played>();
  useEffect(() => {
    if (error) toast.error(error);
  }, [error]);

  function play() {
    follow();
    void start(api.PlaySession);
  }
  useCommands(demo ? [{ title: "Play a session", group: "Live", icon: CirclePlay, disabled: running, run: play }] : []);
  return demo ? { play, playing: running } : undefined;
}
