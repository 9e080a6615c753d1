import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef, useState } from "react";
import styles from "./SplitPane.module.css";

const [minShare, maxShare, keyStep] = [25, 75, 2];

// Where each divider was left, for as long as the window is open.
const remembered = new Map<string, number>();

interface Props {
  id: string;
  /** The first pane's share of the width, in percent. */
  initial?: number;
  children: [ReactNode, ReactNode];
}

/** Two columns with a divider that moves by pointer or arrow keys. */
export function SplitPane({ id, initial = 50, children: [first, second] }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const [share, setShare] = useState(remembered.get(id) ?? initial);

  function resize(wanted: number) {
    const next = Math.min(maxShare, Math.max(minShare, wanted));
    remembered.set(id, next);
    setShare(next);
  }

  function onPointerMove(event: PointerEvent) {
    if (!frame.current || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { left, width } = frame.current.getBoundingClientRect();
    resize((100 * (event.clientX - left)) / width);
  }

  function onKeyDown({ key }: KeyboardEvent) {
    if (key === "ArrowLeft") resize(share - keyStep);
    if (key === "ArrowRight") resize(share + keyStep);
  }

  return (
    <div ref={frame} className={styles.split} style={{ gridTemplateColumns: `${share}% 1px minmax(0, 1fr)` }}>
      <div className={styles.pane}>{first}</div>
      <hr
        tabIndex={0}
        aria-label="Resize the panes"
        aria-orientation="vertical"
        aria-valuenow={Math.round(share)}
        aria-valuemin={minShare}
        aria-valuemax={maxShare}
        className={styles.divider}
        onPointerDown={(event) => {
          event.preventDefault();
          event.currentTarget.setPointerCapture(event.pointerId);
        }}
        onPointerMove={onPointerMove}
        onKeyDown={onKeyDown}
        onDoubleClick={() => resize(initial)}
      />
      <div className={styles.pane}>{second}</div>
    </div>
  );
}
