import type { workspace } from "@/api";
import type { Problem } from "@/state/problems";
import { matchesWords } from "@/ui";

export type Shown = "all" | "error" | "warning" | "hint" | "silenced";

export type Row =
  { kind: "file"; key: string; name: string; count: number } | { kind: "problem"; key: string; problem: Problem };

export function filterProblems(diagnosis: workspace.Diagnosis, shown: Shown, search: string): Problem[] {
  const matches = matchesWords(search);
  return (shown === "silenced" ? diagnosis.silenced : diagnosis.problems).filter(
    ({ severity, rule, name, message }) =>
      (shown === "all" || shown === "silenced" || shown === severity) &&
      (!search || matches(`${rule}\n${name}\n${message}`.toLowerCase())),
  );
}

/** The problems under a heading for each file, in the backend's order. */
export function rowsByFile(problems: readonly Problem[]): Row[] {
  return [...Map.groupBy(problems, ({ name }) => name)].flatMap(([name, members]): Row[] => [
    { kind: "file", key: name, name, count: members.length },
    ...members.map((problem): Row => ({ kind: "problem", key: problem.id, problem })),
  ]);
}
