import type { ReactNode } from "react";
import type { Problem } from "@/state/problems";
import { cx, LinkButton, plural, sentence } from "@/ui";
import styles from "./ProblemList.module.css";
import { Severity } from "./Severity";

interface Props {
  problems: readonly Problem[];
  label?: string;
  /** How many to list. The Problems view has room for them all. */
  most?: number;
  /** Makes each problem's place a link. */
  onSelect?: (problem: Problem) => void;
  /** Buttons at the end of a problem's line. */
  actions?: (problem: Problem) => ReactNode;
}

/** A few problems, for editors, diffs and a hook's detail. It draws nothing when there are none. */
export function ProblemList({ problems, label = "Problems", most = 50, onSelect, actions }: Props) {
  if (problems.length === 0) return null;
  return (
    <ul aria-label={label} className={styles.list}>
      {problems.slice(0, most).map((problem) => {
        const place = `${problem.name}:${problem.line}`;
        return (
          <li key={problem.id} className={styles.problem}>
            <div className={styles.words}>
              <p>{sentence(problem.message)}</p>
              <p className={cx("small faint", styles.facts)}>
                <Severity severity={problem.severity} />
                <span>{problem.rule}</span>
                {onSelect ? <LinkButton onClick={() => onSelect(problem)}>{place}</LinkButton> : <span>{place}</span>}
              </p>
            </div>
            {actions?.(problem)}
          </li>
        );
      })}
      {problems.length > most && <li className={styles.more}>And {plural(problems.length - most, "more problem")}</li>}
    </ul>
  );
}
