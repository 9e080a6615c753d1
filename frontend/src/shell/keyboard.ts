import { runShortcut } from "@/state/commands";
import { matchesShortcut } from "@/ui";

/** What the window does with a key that no control took. */
export function onKeyDown(event: KeyboardEvent) {
  if (event.defaultPrevented || event.isComposing || !(event.target instanceof Element)) return;
  if (event.target.matches("input, textarea")) undoTyping(event);
  if (event.target.matches("body, nav *")) enterList(event);
  if (event.target.matches("body")) openRow(event);
  // A code editor keeps Escape, for its completions and its search.
  if (event.key === "Escape" && event.target.closest(".cm-editor")) return;
  runShortcut(event);
}

/** WebKitGTK binds no keys to a text field's undo. */
function undoTyping(event: KeyboardEvent) {
  const command = (matchesShortcut(event, "Mod+Z") && "undo") || (matchesShortcut(event, "Mod+Shift+Z") && "redo");
  if (command && document.execCommand(command)) event.preventDefault();
}

/** An arrow key goes to the view's list while the focus is nowhere in the view. */
function enterList(event: KeyboardEvent) {
  const list = document.querySelector<HTMLElement>("main [role=listbox]");
  if (!list || !(matchesShortcut(event, "ArrowDown") || matchesShortcut(event, "ArrowUp"))) return;
  event.preventDefault();
  list.focus();
}

/** Enter opens the row that the view's list shows as selected, although nothing has the focus yet. */
function openRow(event: KeyboardEvent) {
  const row = document.querySelector("main [role=option][aria-selected=true]");
  if (!row || !matchesShortcut(event, "Enter")) return;
  event.preventDefault();
  row.dispatchEvent(new MouseEvent("dblclick", { bubbles: true }));
}
