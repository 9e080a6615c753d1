import styles from "./Kbd.module.css";
import { keyCaps } from "./keys";

/** Draws a shortcut such as "Mod+K". It is left out of the name of a button that holds it. */
export function Kbd({ shortcut, spoken }: { shortcut: string; spoken?: boolean }) {
  return (
    <span className={styles.keys} aria-hidden={!spoken}>
      {keyCaps(shortcut).map((cap) => (
        <kbd key={cap}>{cap}</kbd>
      ))}
    </span>
  );
}
