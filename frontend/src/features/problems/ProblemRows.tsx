import { Wrench } from "lucide-react";
import { type Ref, useMemo } from "react";
import { Severity } from "@/components/Severity";
import type { Problem } from "@/state/problems";
import { Badge, grouped, sentence, VirtualList, type VirtualListHandle } from "@/ui";
import { fix } from "./actions";
import styles from "./problems.module.css";
import { rowsByFile } from "./rows";

interface Props {
  problems: readonly Problem[];
  selected: Problem;
  onSelect: (problem: Problem) => void;
  ref: Ref<VirtualListHandle>;
}

export function ProblemRows({ problems, selected, onSelect, ref }: Props) {
  const rows = useMemo(() => rowsByFile(problems), [problems]);
  return (
    <VirtualList
      ref={ref}
      label="Problems"
      items={rows}
      getKey={({ key }) => key}
      rowHeight={({ kind }) => (kind === "problem" ? 54 : 32)}
      isHeading={({ kind }) => kind === "file"}
      selectedKey={selected.id}
      onSelect={(row) => row.kind === "problem" && onSelect(row.problem)}
      onActivate={(row) => row.kind === "problem" && row.problem.fix && fix(row.problem)}
      renderRow={(row) =>
        row.kind === "problem" ? (
          <ProblemRow problem={row.problem} />
        ) : (
          <div className={styles.heading}>
            <span className="grow truncate">{row.name}</span>
            <span className="faint">{grouped(row.count)}</span>
          </div>
        )
      }
    />
  );
}

function ProblemRow({ problem }: { problem: Problem }) {
  return (
    <div className={styles.row}>
      <div className="truncate">{sentence(problem.message.slice(0, 300))}</div>
      <div className={styles.facts}>
        <Severity severity={problem.severity} />
        <span className="grow truncate small faint">
          {problem.rule} · line {problem.line}
        </span>
        {problem.fixable && (
          <Badge tone="success" icon={Wrench}>
            Safe fix
          </Badge>
        )}
      </div>
    </div>
  );
}
