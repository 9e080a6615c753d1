import type { workspace } from "@/api";
import { lazy, openDialog } from "@/ui";
import type { ChangeOptions } from "./ChangeDialog";

const ChangeDialog = lazy(() => import("./ChangeDialog"));

/**
 * Shows a change as a diff, and writes it if the user agrees. Resolves with what was saved, once
 * the project's queries show it, or with undefined if nothing was.
 */
export function change(preview: () => Promise<workspace.Preview>, options?: ChangeOptions) {
  return openDialog<workspace.Preview>((close) => <ChangeDialog preview={preview} onClose={close} {...options} />);
}
