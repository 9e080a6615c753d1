import { Link } from "lucide-react";
import { api } from "@/api";
import { Button, Notice, toast } from "@/ui";
import { refreshRecording, useRecordingStatus } from "./actions";

/** Shows only when hooks are traced but the agent would not find hooktap, so that they leave no record. */
export function TapRemedy() {
  const { data: status } = useRecordingStatus();
  const remedy = status?.traced ? status.remedy : undefined;
  if (!remedy) return null;
  const link = (
    <Button size="sm" icon={Link} onClick={() => api.LinkTap().then(refreshRecording, toast.error)}>
      Link hooktap
    </Button>
  );
  return (
    <Notice tone="warning" action={remedy.link && link}>
      {remedy.problem} {remedy.advice}
    </Notice>
  );
}
