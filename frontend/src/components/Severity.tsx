import { CircleAlert, Lightbulb, type LucideIcon, TriangleAlert } from "lucide-react";
import { Status, type Tone } from "@/ui";

interface Look {
  label: string;
  tone: Tone;
  icon: LucideIcon;
}

const hint: Look = { label: "Hint", tone: "info", icon: Lightbulb };

const looks: Record<string, Look> = {
  error: { label: "Error", tone: "danger", icon: CircleAlert },
  warning: { label: "Warning", tone: "warning", icon: TriangleAlert },
};

export function severityLook(severity: string): Look {
  return looks[severity] ?? hint;
}

export function Severity({ severity }: { severity: string }) {
  const { label, tone, icon } = severityLook(severity);
  return (
    <Status tone={tone} icon={icon}>
      {label}
    </Status>
  );
}
