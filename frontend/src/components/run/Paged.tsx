import { type ReactNode, useState } from "react";
import { grouped, LinkButton } from "@/ui";
import styles from "./run.module.css";

interface Props<T> {
  label: string;
  items: readonly T[];
  children: (item: T) => ReactNode;
}

const pageSize = 25;

/** A list of hooks inside a page that scrolls as a whole, so it grows on request instead of being virtualised. */
export function Paged<T extends { id: string }>({ label, items, children }: Props<T>) {
  const [shown, setShown] = useState(pageSize);
  return (
    <ul aria-label={label} className={styles.paged}>
      {items.slice(0, shown).map((item) => (
        <li key={item.id}>{children(item)}</li>
      ))}
      {items.length > shown && (
        <li className="small">
          <LinkButton onClick={() => setShown(shown * 2)}>Show more ({grouped(items.length - shown)} left)</LinkButton>
        </li>
      )}
    </ul>
  );
}
