import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./Badge.module.css";
import { cx } from "./cx";

export type Tone = "neutral" | "accent" | "success" | "warning" | "danger" | "info";

interface Props {
  tone?: Tone;
  icon?: LucideIcon;
  title?: string;
  children: ReactNode;
}

/** A short label on a tinted ground; `mono` suits matchers and tool names. */
export function Badge({ tone = "neutral", icon: Icon, mono, title, children }: Props & { mono?: boolean }) {
  return (
    <span data-tone={tone} title={title} className={cx(styles.badge, mono && styles.mono)}>
      {Icon && <Icon />}
      <span className="truncate">{children}</span>
    </span>
  );
}

/** A state as an icon and a word, so that it never rests on colour alone. */
export function Status({ tone = "neutral", icon: Icon, title, children }: Props & { icon: LucideIcon }) {
  return (
    <span data-tone={tone} title={title} className={styles.status}>
      <Icon />
      {children}
    </span>
  );
}
