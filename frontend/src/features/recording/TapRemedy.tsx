import { Link } from "lucide-react";
import { api } from "@/api";
import { useProjectQuery } from "@/state/queries";
import { Button, Notice, toast } from "@/ui";
import { refreshRecording } from "./actions";

/** Shows only when the agent would not find hooktap, so that traced hooks would leave no record. */
export function TapRemedy() {
  const { data: remedy } = useProjectQuery(["recording", "remedy"], api.TapRemedy);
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
