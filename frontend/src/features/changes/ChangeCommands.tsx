import { Braces, Redo2, Undo2 } from "lucide-react";
import { redo, undo } from "@/components/undo";
import { useCommands } from "@/state/commands";
import { navigate } from "@/state/navigation";
import { useOverview } from "@/state/overview";

/** Offers undo, redo and the raw editor, whichever view is open. */
export default function ChangeCommands() {
  const sources = useOverview().data?.sources ?? [];
  useCommands([
    { title: "Undo the last change", group: "Changes", icon: Undo2, shortcut: "Mod+Z", run: undo },
    { title: "Redo", group: "Changes", icon: Redo2, shortcut: "Mod+Shift+Z", run: redo },
    ...sources.map(({ name, path }) => ({
      title: `Edit ${name}`,
      group: "Hook files",
      icon: Braces,
      run: () => navigate("text", { path }),
    })),
  ]);
  return null;
}
