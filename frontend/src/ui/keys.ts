export const isMac = navigator.userAgent.includes("Mac");

const names: Record<string, string> = isMac
  ? { Mod: "⌘", Alt: "⌥", Shift: "⇧", Enter: "↩", Escape: "Esc", ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←" }
  : { Mod: "Ctrl", Escape: "Esc", ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←" };

/** The caps of a shortcut such as "Mod+Shift+Z", where Mod is Command on macOS and Control elsewhere. */
export function keyCaps(shortcut: string): string[] {
  return shortcut.split("+").map((key) => names[key] ?? key);
}

export function matchesShortcut(event: KeyboardEvent, shortcut: string): boolean {
  const parts = shortcut.split("+");
  const key = parts.at(-1) ?? "";
  // Which digits and signs need Shift depends on the keyboard's layout.
  const shiftIsPartOfKey = /^[^a-z]$/i.test(key);
  return (
    pressedKey(event) === key.toLowerCase() &&
    (isMac ? event.metaKey : event.ctrlKey) === parts.includes("Mod") &&
    event.altKey === parts.includes("Alt") &&
    (shiftIsPartOfKey || event.shiftKey === parts.includes("Shift"))
  );
}

/** The key's own name, or on a layout without Latin letters, the letter at its place. */
function pressedKey({ key, code }: KeyboardEvent): string {
  return (key.charCodeAt(0) > 127 && code.startsWith("Key") ? code.slice(3) : key).toLowerCase();
}
