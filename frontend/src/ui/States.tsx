import { CircleAlert, CircleCheck, Info, type LucideIcon, RotateCw, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Tone } from "./Badge";
import { Button } from "./Button";
import styles from "./States.module.css";
import { errorMessage } from "./text";

interface EmptyProps {
  icon?: LucideIcon;
  tone?: Tone;
  title: string;
  /** What to do next, in a sentence. */
  next?: ReactNode;
  /** The buttons that do it. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, tone = "neutral", title, next, children }: EmptyProps) {
  return (
    <div className={styles.state} data-tone={tone}>
      {Icon && (
        <div className={styles.emblem}>
          <Icon />
        </div>
      )}
      <h2>{title}</h2>
      {next && <p className={styles.next}>{next}</p>}
      {children && <div className={styles.actions}>{children}</div>}
    </div>
  );
}

interface ErrorProps {
  error: unknown;
  title?: string;
  onRetry?: () => void;
  children?: ReactNode;
}

export function ErrorState({ error, title = "That did not work", onRetry, children }: ErrorProps) {
  return (
    <EmptyState icon={CircleAlert} tone="danger" title={title} next={<span role="alert">{errorMessage(error)}</span>}>
      {onRetry && (
        <Button icon={RotateCw} onClick={() => onRetry()}>
          Try again
        </Button>
      )}
      {children}
    </EmptyState>
  );
}

/** Placeholder rows. They appear after a moment, so that a quick answer does not flash. */
export function Loading({ label = "Loading" }: { label?: string }) {
  return (
    <div role="status" aria-label={label} className={styles.loading}>
      <div />
      <div />
      <div />
    </div>
  );
}

export const toneIcons: Record<Tone, LucideIcon> = {
  neutral: Info,
  accent: Info,
  info: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};

interface NoticeProps {
  tone?: Tone;
  icon?: LucideIcon;
  title?: ReactNode;
  action?: ReactNode;
  children?: ReactNode;
}

/** A remark that stands in the flow of a page. */
export function Notice({ tone = "neutral", icon: Icon = toneIcons[tone], title, action, children }: NoticeProps) {
  return (
    <div className={styles.notice} data-tone={tone} role={tone === "danger" ? "alert" : undefined}>
      <Icon />
      <div className="grow">
        {title && <div className={styles.title}>{title}</div>}
        {children}
      </div>
      {action}
    </div>
  );
}
