import { severityLook } from "@/components/Severity";
import type { Problem } from "@/state/problems";
import styles from "./problems.module.css";

/** A problem's source line, with its place marked. */
export function Excerpt({ problem }: { problem: Problem }) {
  const { before, marked, after } = problem.excerpt;
  if (!before && !marked && !after) return null;
  return (
    <div className={styles.excerpt} data-tone={severityLook(problem.severity).tone}>
      <span className={styles.lineNumber}>{problem.line}</span>
      <code>
        {before}
        <mark>{marked}</mark>
        {after}
      </code>
    </div>
  );
}
