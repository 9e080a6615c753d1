import { History } from "lucide-react";
import type { workspace } from "@/api";
import { Button, lazy, openDialog } from "@/ui";

const BacktestDialog = lazy(() => import("./BacktestDialog"));

/** What an editor holds: a saved hook with unsaved scripts, or the form as it stands. */
export interface Unsaved {
  hookId?: string;
  draft?: workspace.DraftRequest;
  scripts?: workspace.UnsavedScript[];
}

/** Backtests what an editor holds, without leaving it. */
export function BacktestDraft({ disabled, ...unsaved }: Unsaved & { disabled?: boolean }) {
  const open = () => openDialog((close) => <BacktestDialog {...unsaved} onClose={() => close()} />);
  return (
    <Button icon={History} disabled={disabled} onClick={open}>
      Backtest
    </Button>
  );
}
