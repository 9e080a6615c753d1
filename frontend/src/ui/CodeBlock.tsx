import { Check, Copy } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { IconButton, LinkButton } from "./Button";
import styles from "./CodeBlock.module.css";
import { copyText } from "./clipboard";
import { grouped } from "./text";

// Laying out megabytes of text would freeze the window, so more is shown only on request.
const pageLength = 20_000;

interface Props {
  label: string;
  text: string;
  /** The same text with marks in it, drawn in its place. */
  children?: ReactNode;
  maxHeight?: number;
}

/** Text exactly as it is, wrapped, with a button that copies all of it. */
export function CodeBlock({ label, text, maxHeight = 280, children }: Props) {
  const [shown, setShown] = useState(pageLength);
  const hidden = children ? 0 : text.length - shown;
  return (
    <figure aria-label={label} className={styles.block}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <pre tabIndex={0} style={{ maxHeight }}>
        {children ?? text.slice(0, shown)}
      </pre>
      {hidden > 0 && (
        <LinkButton className={styles.more} onClick={() => setShown(shown * 2)}>
          Show more ({grouped(hidden)} characters left)
        </LinkButton>
      )}
      <CopyButton label={`Copy ${label}`} text={text} className={styles.copy} />
    </figure>
  );
}

export function CopyButton({ label, text, className }: { label: string; text: string; className?: string }) {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), 1500);
    return () => clearTimeout(timer);
  }, [copied]);
  return (
    <IconButton
      icon={copied ? Check : Copy}
      label={copied ? "Copied" : label}
      size="sm"
      className={className}
      onClick={() => copyText(text).then(() => setCopied(true))}
    />
  );
}
