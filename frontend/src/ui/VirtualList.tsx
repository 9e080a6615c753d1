import { useVirtualizer } from "@tanstack/react-virtual";
import {
  type KeyboardEvent,
  type ReactNode,
  type Ref,
  useCallback,
  useEffect,
  useEffectEvent,
  useId,
  useImperativeHandle,
  useMemo,
  useRef,
} from "react";
import { cx } from "./cx";
import styles from "./VirtualList.module.css";

/** How a click or key wants the selection to change: Ctrl toggles a row, Shift extends to it. */
export type SelectMode = "replace" | "toggle" | "extend";

export interface VirtualListHandle {
  focus(): void;
  scrollToIndex(index: number): void;
}

interface Props<T> {
  label: string;
  items: readonly T[];
  getKey: (item: T) => string;
  renderRow: (item: T, index: number) => ReactNode;
  /** Each row's height in pixels; with `measure`, an estimate for rows that size themselves. */
  rowHeight: number | ((item: T) => number);
  measure?: boolean;
  /** Makes the list a listbox, worked by arrow keys. Its rows may then hold no buttons. */
  onSelect?: (item: T, mode: SelectMode) => void;
  selectedKey?: string;
  /** All selected rows, when there can be several; `selectedKey` is then the one with the cursor. */
  selectedKeys?: ReadonlySet<string>;
  /** Group headings are drawn, but skipped by the selection. */
  isHeading?: (item: T) => boolean;
  /** Enter or a double click. */
  onActivate?: (item: T) => void;
  /** The rows now drawn, for loading pages on demand. */
  onRangeChange?: (first: number, last: number) => void;
  ref?: Ref<VirtualListHandle>;
}

/** A list that draws only the rows in sight. It fills the flex column that it stands in. */
export function VirtualList<T>(props: Props<T>) {
  const { label, items, getKey, renderRow, rowHeight, measure, selectedKey, selectedKeys, ref } = props;
  const { onSelect, isHeading, onActivate, onRangeChange } = props;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: items.length,
    overscan: 6,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => (typeof rowHeight === "number" ? rowHeight : rowHeight(items[index] as T)),
    // biome-ignore lint/correctness/useExhaustiveDependencies: a new function lays out every row again, which only new items call for.
    getItemKey: useCallback((index: number) => getKey(items[index] as T), [items]),
  });
  const rows = virtualizer.getVirtualItems();
  const [first, last] = [rows[0]?.index ?? 0, rows.at(-1)?.index ?? -1];
  // biome-ignore lint/correctness/useExhaustiveDependencies: as above.
  const cursor = useMemo(() => items.findIndex((item) => getKey(item) === selectedKey), [items, selectedKey]);

  useImperativeHandle(ref, () => ({
    focus: () => scroller.current?.focus(),
    scrollToIndex: (index) => virtualizer.scrollToIndex(index),
  }));

  const revealCursor = useEffectEvent(() => {
    const above = items[cursor - 1];
    if (cursor >= 0) virtualizer.scrollToIndex(cursor === 1 && above && isHeading?.(above) ? 0 : cursor);
  });
  useEffect(() => {
    if (selectedKey !== undefined) revealCursor();
  }, [selectedKey]);

  const reportRange = useEffectEvent((from: number, to: number) => onRangeChange?.(from, to));
  useEffect(() => reportRange(first, last), [first, last]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.target !== event.currentTarget || event.altKey) return;
    const current = items[cursor];
    if (event.key === "Enter" && current && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      return onActivate?.(current);
    }
    const target = destination(event.key, cursor, items.length);
    if (target === undefined) return;
    event.preventDefault();
    const isRow = (item: T) => !isHeading?.(item);
    const [before, after] = [items.slice(0, target + 1).findLast(isRow), items.slice(target).find(isRow)];
    const next = target < cursor ? (before ?? after) : (after ?? before);
    if (next) onSelect?.(next, event.shiftKey ? "extend" : "replace");
  }

  function rowProps(item: T, index: number) {
    if (!onSelect) return { role: "listitem" };
    if (isHeading?.(item)) return { role: "presentation" };
    return {
      id: `${id}-${index}`,
      role: "option",
      "aria-selected": selectedKeys ? selectedKeys.has(getKey(item)) : index === cursor,
      onClick: (event: Modifiers) => onSelect(item, selectMode(event)),
      onDoubleClick: () => onActivate?.(item),
    };
  }

  const listProps = onSelect
    ? {
        role: "listbox",
        "aria-multiselectable": selectedKeys && true,
        "aria-activedescendant": cursor >= first && cursor <= last ? `${id}-${cursor}` : undefined,
        onKeyDown,
      }
    : { role: "list" };

  return (
    <div ref={scroller} className={styles.list} {...{ "aria-label": label, tabIndex: 0, ...listProps }}>
      <div className={styles.sheet} style={{ height: virtualizer.getTotalSize() }}>
        {rows.map(({ key, index, start, size }) => (
          <div
            key={key}
            data-index={index}
            ref={measure ? virtualizer.measureElement : undefined}
            className={cx(styles.row, index === cursor && styles.cursor)}
            style={{ top: start, height: measure ? undefined : size }}
            {...rowProps(items[index] as T, index)}
          >
            {renderRow(items[index] as T, index)}
          </div>
        ))}
      </div>
    </div>
  );
}

type Modifiers = Pick<KeyboardEvent, "shiftKey" | "ctrlKey" | "metaKey">;

function selectMode({ shiftKey, ctrlKey, metaKey }: Modifiers): SelectMode {
  if (shiftKey) return "extend";
  return ctrlKey || metaKey ? "toggle" : "replace";
}

/** The index that a key moves the cursor to, if it is a key that moves. */
function destination(key: string, cursor: number, count: number): number | undefined {
  const steps: Record<string, number> = {
    ArrowDown: 1,
    ArrowUp: -1,
    PageDown: 10,
    PageUp: -10,
    End: count,
    Home: -count,
  };
  const step = steps[key];
  return step === undefined ? undefined : Math.min(count - 1, Math.max(0, cursor + step));
}
