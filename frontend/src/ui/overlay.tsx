import { Fragment, type ReactNode } from "react";
import { create } from "zustand";
import type { Question } from "./ConfirmDialog";
import { ErrorBoundary } from "./ErrorBoundary";
import { lazy } from "./lazy";
import { toast } from "./toast";

const ConfirmDialog = lazy(() => import("./ConfirmDialog"));

interface Overlay {
  id: number;
  node: ReactNode;
  dismiss: () => void;
}

const useOverlays = create<{ open: Overlay[] }>(() => ({ open: [] }));
let lastId = 0;

/**
 * Shows a dialog from anywhere, and resolves with what it passes to `close`.
 * The dialog may be a lazy component.
 */
export function openDialog<T = void>(render: (close: (result?: T) => void) => ReactNode): Promise<T | undefined> {
  return new Promise((resolve) => {
    const id = ++lastId;
    const close = (result?: T) => {
      useOverlays.setState(({ open }) => ({ open: open.filter((overlay) => overlay.id !== id) }));
      resolve(result);
    };
    useOverlays.setState(({ open }) => ({ open: [...open, { id, node: render(close), dismiss: () => close() }] }));
  });
}

/** Closes every dialog that `openDialog` opened, as if each were cancelled. */
export function dismissDialogs() {
  for (const { dismiss } of useOverlays.getState().open) dismiss();
}

/** Asks a yes-or-no question. */
export async function confirm(question: Question): Promise<boolean> {
  return (await openDialog<boolean>((close) => <ConfirmDialog {...question} onAnswer={close} />)) ?? false;
}

/** Where opened dialogs are drawn; the shell mounts it once. */
export function Overlays() {
  return useOverlays().open.map(({ id, node, dismiss }) => (
    <ErrorBoundary
      key={id}
      fallback={<Fragment />}
      onError={(error) => {
        toast.error(error);
        dismiss();
      }}
    >
      {node}
    </ErrorBoundary>
  ));
}
