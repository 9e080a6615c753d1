import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import styles from "./run.module.css";

/** A part that is folded away, and not drawn until it is opened. */
export function Disclosure({ summary, children }: { summary: string; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <details className={styles.disclosure} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <ChevronRight />
        <span className="truncate">{summary}</span>
      </summary>
      {open && children}
    </details>
  );
}
