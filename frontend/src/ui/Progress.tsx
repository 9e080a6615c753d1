import { LoaderCircle } from "lucide-react";
import styles from "./Progress.module.css";

export function Spinner() {
  return <LoaderCircle className={styles.spinner} />;
}

interface Props {
  label: string;
  done?: number;
  /** Without a total, the bar shows only that work goes on. */
  total?: number;
}

export function Progress({ label, done = 0, total }: Props) {
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={total ? done : undefined}
      aria-valuemax={total || undefined}
      className={styles.track}
    >
      {total ? (
        <div className={styles.bar} style={{ width: `${(100 * done) / total}%` }} />
      ) : (
        <div className={styles.sweep} />
      )}
    </div>
  );
}
