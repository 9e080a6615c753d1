import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import styles from "./Button.module.css";
import { cx } from "./cx";
import { Spinner } from "./Progress";

interface Props extends ComponentProps<"button"> {
  variant?: "default" | "primary" | "ghost" | "danger";
  size?: "md" | "sm";
  icon?: LucideIcon;
  /** Shows a spinner and ignores clicks, but keeps the focus. */
  busy?: boolean;
}

export function Button({ variant = "default", size = "md", icon: Icon, busy, className, children, ...rest }: Props) {
  return (
    <button
      type="button"
      className={cx(styles.button, styles[variant], styles[size], className)}
      aria-busy={busy}
      {...rest}
      onClick={busy ? (event) => event.preventDefault() : rest.onClick}
    >
      {busy ? <Spinner /> : Icon && <Icon />}
      {children}
    </button>
  );
}

/** A button that shows only an icon; `label` is its name and its tooltip. */
export function IconButton({ label, className, ...rest }: Props & { icon: LucideIcon; label: string }) {
  return <Button variant="ghost" aria-label={label} title={label} className={cx(styles.square, className)} {...rest} />;
}

/** An action inside a sentence. */
export function LinkButton({ className, ...rest }: ComponentProps<"button">) {
  return <button type="button" className={cx(styles.link, className)} {...rest} />;
}
