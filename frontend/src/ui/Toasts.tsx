import { X } from "lucide-react";
import { useEffect, useState } from "react";
import { Button, IconButton } from "./Button";
import { toneIcons } from "./States";
import styles from "./Toasts.module.css";
import { dismissToast, type Toast, useToasts } from "./toast";

const lifetimeMs = 7000;

/** Where toasts are drawn; the shell mounts it once. */
export function Toasts() {
  const { toasts } = useToasts();
  return (
    <section aria-label="Messages" aria-live="polite" className={styles.toasts}>
      {toasts.map((toast) => (
        <Message key={toast.id} {...toast} />
      ))}
    </section>
  );
}

function Message({ id, tone, title, detail, action }: Toast) {
  const Icon = toneIcons[tone];
  const [held, setHeld] = useState(false);
  useEffect(() => {
    if (held || tone === "danger") return;
    const timer = setTimeout(() => dismissToast(id), lifetimeMs);
    return () => clearTimeout(timer);
  }, [id, tone, held]);

  return (
    <div
      role="status"
      data-tone={tone}
      className={styles.toast}
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocus={() => setHeld(true)}
    >
      <Icon />
      <div className="grow">
        <div className={styles.title}>{title}</div>
        {detail && <div className="small muted">{detail}</div>}
      </div>
      {action && (
        <Button
          size="sm"
          onClick={() => {
            dismissToast(id);
            action.onClick();
          }}
        >
          {action.label}
        </Button>
      )}
      <IconButton icon={X} label="Dismiss" size="sm" onClick={() => dismissToast(id)} />
    </div>
  );
}
