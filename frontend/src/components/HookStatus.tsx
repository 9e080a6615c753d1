import { CircleCheck, CircleDashed, CirclePause, CircleSlash, CircleX, type LucideIcon } from "lucide-react";
import { Status, type Tone } from "@/ui";

interface Look {
  label: string;
  tone: Tone;
  icon: LucideIcon;
}

/** How each of the backend's statuses is shown. */
export const statusLooks: Record<string, Look> = {
  active: { label: "Active", tone: "success", icon: CircleCheck },
  off: { label: "Off", tone: "neutral", icon: CirclePause },
  "not-loaded": { label: "Not loaded", tone: "warning", icon: CircleDashed },
  "never-fires": { label: "Never fires", tone: "warning", icon: CircleSlash },
  broken: { label: "Broken", tone: "danger", icon: CircleX },
};

export function statusLook(status: string): Look {
  return statusLooks[status] ?? { label: status, tone: "neutral", icon: CircleDashed };
}

export function HookStatus({ status }: { status: string }) {
  const { label, tone, icon } = statusLook(status);
  return (
    <Status tone={tone} icon={icon}>
      {label}
    </Status>
  );
}
