import { ClipboardSetText } from "@/api/wailsjs/runtime/runtime";

/** Copies through the desktop: the page's own clipboard is closed to a Wails origin on some systems. */
export async function copyText(text: string): Promise<void> {
  await ClipboardSetText(text);
}
