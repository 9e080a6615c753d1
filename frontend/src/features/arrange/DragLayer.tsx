import { useEffect, useEffectEvent, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { api, type workspace } from "@/api";
import { inScopeOrder, scopes } from "@/components/scopes";
import { change } from "@/components/useChange";
import { selectOnly } from "@/features/hooks/selection";
import type { Hook } from "@/state/overview";
import { cx, plural } from "@/ui";
import styles from "./arrange.module.css";
import { transfer } from "./dialogs";
import { type Drop, dropAt, hookAt } from "./drop";

// A press that moves less than this many pixels is a click.
const slack = 6;

interface Drag {
  hooks: readonly Hook[];
  x: number;
  y: number;
  copy?: boolean;
  drop?: Drop;
}

/**
 * Drags hooks to a place in the list, an event of the picture, or any file. It follows the pointer
 * itself, since the window keeps the system's drag and drop for opening folders.
 */
export function DragLayer({ selected, overview }: { selected: readonly Hook[]; overview: workspace.Overview }) {
  const press = useRef<Drag>(undefined);
  const [drag, setDrag] = useState<Drag>();

  const follow = useEffectEvent((event: PointerEvent | KeyboardEvent) => {
    if (event instanceof KeyboardEvent) return event.key === "Escape" && end();
    const { type, clientX: x, clientY: y } = event;
    if (type === "pointerdown") {
      const hook = event.button === 0 && hookAt(event.target as Element, overview.hooks);
      press.current = hook ? { hooks: selected.includes(hook) ? selected : [hook], x, y } : undefined;
      return;
    }
    const from = press.current;
    if (!from) return;
    const moved = drag || Math.hypot(x - from.x, y - from.y) > slack;
    const drop = moved ? dropAt(x, y, from.hooks, overview.hooks) : undefined;
    const now = { hooks: from.hooks, x, y, copy: event.ctrlKey || event.altKey, drop };
    if (moved && from.hooks[0] && !selected.some(({ id }) => id === from.hooks[0]?.id)) selectOnly(from.hooks[0]);
    if (type === "pointermove") return moved && setDrag(now);
    end();
    if (type === "pointerup") void finish(now);
  });

  function end() {
    press.current = undefined;
    setDrag(undefined);
  }

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel", "keydown"] as const) {
      document.addEventListener(type, (event) => follow(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  if (!drag) return null;
  const { left, top, width, height } = drag.drop?.element.getBoundingClientRect() ?? {};
  return createPortal(
    <div className={styles.dragging}>
      <ul aria-label="Drop on a file" className={styles.tray}>
        <li className="small faint">Drop on a file, an event or a place in the list. Hold Ctrl or Alt to copy.</li>
        {inScopeOrder(overview.sources).map(({ path, name, scope }) => (
          <li key={path} data-drop-file={path} className={styles.file}>
            <span className="grow truncate">{name}</span>
            <span className="small faint">{scopes[scope]?.label}</span>
          </li>
        ))}
      </ul>
      {drag.drop && <div className={cx(styles.mark, styles[drag.drop.side])} style={{ left, top, width, height }} />}
      <div className={styles.ghost} style={{ left: drag.x, top: drag.y }}>
        {drag.copy ? "Copy" : "Move"} {plural(drag.hooks.length, "hook")}
      </div>
    </div>,
    document.body,
  );
}

function finish({ hooks, copy, drop }: Drag) {
  if (!drop) return;
  const { file, before } = drop.to;
  const reorders = !copy && before !== undefined && hooks.every(({ source }) => source === file);
  const ids = hooks.map(({ id }) => id);
  return reorders ? change(() => api.PreviewReorder(ids, before)) : transfer(copy ? "Copy" : "Move", hooks, drop.to);
}
