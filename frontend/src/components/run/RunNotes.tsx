import type { hook } from "@/api";
import { Badge } from "@/ui";
import styles from "./run.module.css";

interface Props {
  notes: readonly hook.Note[];
  /** The guesses about Devin that the result rests on. */
  assumed?: readonly string[];
}

// These say how the test was made. All others say that the hook does not do what it seems to.
const remarks = new Set(["approximation", "fenced-reply", "fail-closed", "child-ended", "not-applied", "no-model"]);

/** What a run means, where that is not what its author would expect. */
export function RunNotes({ notes, assumed = [] }: Props) {
  if (notes.length + assumed.length === 0) return null;
  return (
    <ul aria-label="Notes" className={styles.notes}>
      {notes.map(({ code, message }) => (
        <li key={message}>
          <Badge mono tone={remarks.has(code) ? "info" : "warning"}>
            {code}
          </Badge>{" "}
          {message}
        </li>
      ))}
      {assumed.map((guess) => (
        <li key={guess} className="muted">
          <Badge title="Devin's behaviour here is not known, so Hookbench chose">assumed</Badge> {guess}
        </li>
      ))}
    </ul>
  );
}
