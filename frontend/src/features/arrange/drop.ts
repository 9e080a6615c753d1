import type { edit } from "@/api";
import type { Hook } from "@/state/overview";
import { siblings } from "./order";

// An element takes part in dragging by its attributes: data-hook holds a hook's id, and
// data-drop-file or data-drop-event what a hook that is dropped on it moves to.

export interface Drop {
  element: HTMLElement;
  side: "before" | "after" | "onto";
  to: Partial<edit.Target>;
}

export function hookAt(element: Element, all: readonly Hook[]): Hook | undefined {
  const id = element.closest<HTMLElement>("[data-hook]")?.dataset.hook;
  return all.find((hook) => hook.id === id);
}

/** What letting go at this point would do. Beside a hook of their own event, the dragged ones take that very place. */
export function dropAt(x: number, y: number, dragged: readonly Hook[], all: readonly Hook[]): Drop | undefined {
  const element = document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-drop-file], [data-drop-event]");
  if (!element) return undefined;
  const ids = new Set(dragged.map(({ id }) => id));
  const anchor = hookAt(element, all);
  if (anchor && ids.has(anchor.id)) return undefined;

  if (anchor && dragged.every(({ event }) => event === anchor.event)) {
    const { top, height } = element.getBoundingClientRect();
    const side = y < top + height / 2 ? "before" : "after";
    const line = siblings(all, anchor).filter(({ id }) => !ids.has(id));
    const next = line[line.indexOf(anchor) + (side === "after" ? 1 : 0)];
    return { element, side, to: { file: anchor.source, before: next?.id ?? "" } };
  }
  const { dropFile: file, dropEvent: event } = element.dataset;
  if (dragged.every((hook) => hook.source === file || hook.event === event)) return undefined;
  return { element, side: "onto", to: file ? { file } : { event } };
}
