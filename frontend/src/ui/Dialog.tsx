import * as Radix from "@radix-ui/react-dialog";
import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "./Button";
import { cx } from "./cx";
import styles from "./Dialog.module.css";

interface Props {
  title: string;
  description?: ReactNode;
  size?: "sm" | "md" | "lg" | "xl";
  /** The buttons, the main one last. */
  footer?: ReactNode;
  /** Leaves out the title bar and the padding, for content that draws its own. */
  bare?: boolean;
  onClose: () => void;
  children?: ReactNode;
}

/**
 * A modal dialog, open for as long as it is rendered. The focus starts on the element with
 * `data-autofocus`, else on the first control, and returns to where it came from.
 */
export function Dialog({ title, description, size = "md", footer, bare, onClose, children }: Props) {
  const [returnFocus] = useState(rememberFocus);
  return (
    <Radix.Root open onOpenChange={() => onClose()}>
      <Radix.Portal>
        <Radix.Overlay className={styles.scrim}>
          <Radix.Content
            className={cx(styles.dialog, styles[size])}
            {...(!description && { "aria-describedby": undefined })}
            onOpenAutoFocus={focusChosen}
            onCloseAutoFocus={returnFocus}
          >
            <div className={bare ? "sr-only" : styles.header}>
              <Radix.Title className={styles.title}>{title}</Radix.Title>
              {description && <Radix.Description className="muted">{description}</Radix.Description>}
            </div>
            {bare ? children : children && <div className={styles.body}>{children}</div>}
            {footer && <div className={styles.footer}>{footer}</div>}
            {!bare && (
              <IconButton icon={X} label="Close" size="sm" className={styles.close} onClick={() => onClose()} />
            )}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

function focusChosen(event: Event) {
  const chosen = (event.target as HTMLElement).querySelector<HTMLElement>("[data-autofocus]");
  if (!chosen) return;
  event.preventDefault();
  chosen.focus();
}

function rememberFocus() {
  const opener = document.activeElement as HTMLElement | null;
  return (event: Event) => {
    event.preventDefault();
    // What the dialog led to may have taken the focus already.
    if (document.activeElement === document.body) opener?.focus();
  };
}
