import { useEffect, useState } from "react";
import { api } from "@/api";
import { confirm } from "@/ui";

const unsaved = new Set<symbol>();

function mark(draft: symbol, dirty: boolean) {
  const before = unsaved.size > 0;
  if (dirty) unsaved.add(draft);
  else unsaved.delete(draft);
  if (before !== unsaved.size > 0) void api.SetUnsaved(!before);
}

/**
 * While `dirty`, leaving the view, opening another project or closing the window asks first.
 * Call the returned function after a save, to navigate at once without the question.
 */
export function useLeaveGuard(dirty: boolean): () => void {
  const [draft] = useState(Symbol);
  useEffect(() => {
    mark(draft, dirty);
    return () => mark(draft, false);
  }, [draft, dirty]);
  return () => mark(draft, false);
}

/** Resolves to true if there is no draft, or the user gives it up. */
export async function mayLeave(): Promise<boolean> {
  return (
    unsaved.size === 0 ||
    confirm({
      title: "Discard your changes?",
      body: "They have not been saved, and cannot be brought back.",
      action: "Discard",
      cancel: "Keep editing",
      danger: true,
    })
  );
}
