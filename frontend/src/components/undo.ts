import { api, type workspace } from "@/api";
import { navigate } from "@/state/navigation";
import { refreshProject } from "@/state/queries";
import { errorMessage, sentence, toast } from "@/ui";
import { change } from "./useChange";

/** Shows what taking back the last change would do, and does it if the user agrees. */
export const undo = () => step("Undo", api.PreviewUndo, redoAction);

/** The same for the change that was last undone. */
export const redo = () => step("Redo", api.PreviewRedo, undoAction);

export const undoAction = { label: "Undo", onClick: (): void => void undo() };
const redoAction = { label: "Redo", onClick: (): void => void redo() };

async function step(action: string, plan: () => Promise<workspace.Preview>, wayBack: typeof undoAction) {
  try {
    const preview = await plan();
    if (preview.files.length > 0) return void (await change(async () => preview, { action, wayBack }));
    await api.Apply(preview.token ?? "");
    await refreshProject();
    toast.info(preview.title, { detail: "The files were already that way." });
  } catch (error) {
    toast.info(sentence(errorMessage(error)), {
      action: { label: "Show changes", onClick: () => navigate("changes") },
    });
  }
}
