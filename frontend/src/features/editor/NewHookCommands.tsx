import { ClipboardPaste, LayoutTemplate, Plus } from "lucide-react";
import { pasteSnippet } from "@/features/arrange/dialogs";
import { useCommands } from "@/state/commands";
import { navigate } from "@/state/navigation";

/** Offers the ways to a new hook in every view. */
export default function NewHookCommands() {
  useCommands([
    { title: "New hook", group: "Hooks", icon: Plus, shortcut: "Mod+N", run: () => navigate("edit", {}) },
    {
      title: "Templates: add a ready-made hook",
      group: "Hooks",
      icon: LayoutTemplate,
      shortcut: "Mod+Shift+N",
      run: () => navigate("templates"),
    },
    { title: "Paste a snippet", group: "Hooks", icon: ClipboardPaste, run: pasteSnippet },
  ]);
  return null;
}
