import { TriangleAlert } from "lucide-react";
import type { suite } from "@/api";
import { OutcomeStatus } from "@/components/run/Verdict";
import { Status } from "@/ui";

const failures: Record<string, string> = {
  crash: "Crashed",
  timeout: "Timed out",
  "accidental-block": "Crashed",
  "not-evaluated": "Not evaluated",
};

type Answer = Pick<suite.Answer, "verdict" | "failure" | "reason" | "hooks">;

/** A verdict, or the failure that stands where a decision should. */
export function AnswerStatus({ answer }: { answer: Answer }) {
  if (!answer.failure) return <OutcomeStatus outcome={answer.verdict} />;
  return (
    <Status tone="warning" icon={TriangleAlert}>
      {failures[answer.failure]}
    </Status>
  );
}

/** What the hook said about its answer, or why it gave none. */
export function explanation({ failure, reason, hooks }: Answer): string {
  const [run] = hooks;
  if (failure) return run?.stderr.trim() || (run?.notes[0]?.message ?? "");
  return reason || (run?.notes[0]?.message ?? "");
}
