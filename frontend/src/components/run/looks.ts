import {
  ArrowRight,
  Ban,
  CircleCheck,
  CircleDashed,
  type LucideIcon,
  OctagonPause,
  TimerOff,
  TriangleAlert,
} from "lucide-react";
import type { runner } from "@/api";
import type { Tone } from "@/ui";

export interface Look {
  label: string;
  tone: Tone;
  icon: LucideIcon;
}

const outcomes = {
  allow: { label: "Allowed", tone: "success", icon: ArrowRight },
  approve: { label: "Approved", tone: "success", icon: CircleCheck },
  block: { label: "Blocked", tone: "danger", icon: Ban },
  error: { label: "Failed", tone: "warning", icon: TriangleAlert },
  timeout: { label: "Timed out", tone: "warning", icon: TimerOff },
  "not-evaluated": { label: "Not evaluated", tone: "neutral", icon: CircleDashed },
} satisfies Record<string, Look>;

/** How one of the backend's outcomes, or verdicts, is shown. */
export function outcomeLook(outcome: string): Look {
  return (outcomes as Record<string, Look>)[outcome] ?? { ...outcomes["not-evaluated"], label: outcome };
}

export type VerdictFacts = Pick<runner.Report, "verdict" | "failed" | "ignored" | "incomplete" | "ends_turn">;

/** A verdict that lets the action through looks calm only when every hook had its say. */
export function verdictLook({ verdict, failed, ignored, incomplete, ends_turn }: VerdictFacts): Look {
  if (ends_turn) return { label: "Stopped", tone: "danger", icon: OctagonPause };
  if (verdict === "block") return outcomes.block;
  if (incomplete) return { ...outcomes["not-evaluated"], tone: "warning" };
  return failed || ignored ? outcomes.error : outcomeLook(verdict);
}
