import { Wrench } from "lucide-react";
import { ProblemList } from "@/components/ProblemList";
import { navigate } from "@/state/navigation";
import type { Problem } from "@/state/problems";
import { Button, Section } from "@/ui";
import { fix } from "./actions";

/** One hook's problems, for its detail. */
export function HookProblems({ problems }: { problems: readonly Problem[] }) {
  if (problems.length === 0) return null;
  return (
    <Section title="Problems">
      <ProblemList
        label="Problems of this hook"
        problems={problems}
        onSelect={({ id }) => navigate("problems", { problemId: id })}
        actions={(problem) => problem.fix && <FixButton problem={problem} />}
      />
    </Section>
  );
}

export function FixButton({ problem }: { problem: Problem }) {
  return (
    <Button size="sm" icon={Wrench} title={problem.fix} onClick={() => fix(problem)}>
      Fix
    </Button>
  );
}
