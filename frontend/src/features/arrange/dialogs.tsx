import type { edit, workspace } from "@/api";
import { navigate } from "@/state/navigation";
import type { Hook } from "@/state/overview";
import { lazy, openDialog } from "@/ui";

const PasteDialog = lazy(() => import("./PasteDialog"));
const TransferDialog = lazy(() => import("./TransferDialog"));

export type Transfer = "Move" | "Copy";

/** Selects the first hook that a change made. */
export async function showResult(saved: workspace.Preview | undefined) {
  if (saved?.ids[0]) await navigate("hooks", { hookId: saved.ids[0] });
}

export function pasteSnippet() {
  return openDialog<workspace.Preview>((close) => <PasteDialog onClose={close} />).then(showResult);
}

/** Asks where the hooks go, starting from `to`, and shows the diff. */
export function transfer(how: Transfer, hooks: readonly Hook[], to: Partial<edit.Target> = {}) {
  return openDialog<workspace.Preview>((close) => (
    <TransferDialog how={how} hooks={hooks} start={to} onClose={close} />
  )).then(showResult);
}
