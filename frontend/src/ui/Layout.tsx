import type { ComponentProps, ReactNode } from "react";
import { cx } from "./cx";
import styles from "./Layout.module.css";

interface ViewProps {
  title: string;
  /** Stands beside the title: a count, or a Segmented that switches the body. */
  lead?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** The frame of a view: a title bar over a body that fills the window. */
export function View({ title, lead, actions, children }: ViewProps) {
  return (
    <div className={styles.view}>
      <header className={styles.header}>
        <h1 className="truncate">{title}</h1>
        {lead}
        <div className={styles.actions}>{actions}</div>
      </header>
      {children}
    </div>
  );
}

/** A row of search and filters above a list. */
export function Toolbar({ className, ...rest }: ComponentProps<"div">) {
  return <div className={cx(styles.toolbar, className)} {...rest} />;
}

interface PageProps {
  label: string;
  /** Centres the content in a column of reading width. */
  narrow?: boolean;
  children: ReactNode;
}

/** A padded region that scrolls, also by keyboard, with its children spaced as sections. */
export function Page({ label, narrow, children }: PageProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: WebKit scrolls by keyboard only what can take the focus.
    <section aria-label={label} tabIndex={0} className={styles.page}>
      <div className={cx(styles.sections, narrow && styles.narrow)}>{children}</div>
    </section>
  );
}

interface SectionProps {
  title: string;
  hint?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Section({ title, hint, actions, children }: SectionProps) {
  return (
    <section aria-label={title} className={styles.section}>
      <div className={styles.sectionHead}>
        <div className="grow">
          <h2>{title}</h2>
          {hint && <p className="small faint">{hint}</p>}
        </div>
        {actions}
      </div>
      {children}
    </section>
  );
}

interface FlexProps extends ComponentProps<"div"> {
  /** A step of the spacing scale. */
  gap?: 0 | 1 | 2 | 3 | 4 | 5;
}

const spacing = (gap: number) => ({ gap: gap && `var(--space-${gap})` });

export function Stack({ gap = 3, className, style, ...rest }: FlexProps) {
  return <div className={cx(styles.stack, className)} style={{ ...spacing(gap), ...style }} {...rest} />;
}

export function Row({ gap = 2, wrap, className, style, ...rest }: FlexProps & { wrap?: boolean }) {
  const classes = cx(styles.row, wrap && styles.wrap, className);
  return <div className={classes} style={{ ...spacing(gap), ...style }} {...rest} />;
}

export function Card({ className, ...rest }: ComponentProps<"div">) {
  return <div className={cx(styles.card, className)} {...rest} />;
}

/** Names and values in two columns; its children are Facts. */
export function FactList({ children }: { children: ReactNode }) {
  return <dl className={styles.facts}>{children}</dl>;
}

export function Fact({ name, children }: { name: string; children: ReactNode }) {
  return (
    <>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </>
  );
}

/** A plain table for a modest number of rows. A cell with `data-numeric` aligns right. */
export function Table({ className, ...rest }: ComponentProps<"table">) {
  return <table className={cx(styles.table, className)} {...rest} />;
}
