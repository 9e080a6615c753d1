import { Wrench } from "lucide-react";
import { ProblemList } from "@/components/ProblemList";
import { navigate } from "@/state/navigation";
import { useDiagnosis } from "@/state/problems";
import { Button, Section } from "@/ui";
import { fix } from "./actions";

/** One hook's problems, for its detail. */
export function HookProblems({ hookId }: { hookId: string }) {
  const problems = useDiagnosis().data?.problems.filter(({ hooks }) => hooks.includes(hookId)) ?? [];
  if (problems.length === 0) return null;
  return (
    <Section title="Problems">
      <ProblemList
        label="Problems of this hook"
        problems={problems}
        onSelect={({ id }) => navigate("problems", { problemId: id })}
        actions={(problem) =>
          problem.fix && (
            <Button size="sm" icon={Wrench} title={problem.fix} onClick={() => fix(problem)}>
              Fix
            </Button>
          )
        }
      />
    </Section>
  );
}
