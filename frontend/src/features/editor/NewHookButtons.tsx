import { ClipboardPaste, LayoutTemplate, Plus } from "lucide-react";
import { pasteSnippet } from "@/features/arrange/dialogs";
import { navigate } from "@/state/navigation";
import { Button } from "@/ui";

/** The three ways to a new hook. */
export function NewHookButtons() {
  return (
    <>
      <Button variant="ghost" icon={ClipboardPaste} onClick={() => pasteSnippet()}>
        Paste
      </Button>
      <Button icon={LayoutTemplate} onClick={() => navigate("templates")}>
        Templates
      </Button>
      <Button variant="primary" icon={Plus} onClick={() => navigate("edit", {})}>
        New hook
      </Button>
    </>
  );
}
