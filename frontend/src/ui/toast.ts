import { create } from "zustand";
import type { Tone } from "./Badge";
import { errorMessage } from "./text";

export interface ToastOptions {
  detail?: string;
  action?: { label: string; onClick: () => void };
}

export interface Toast extends ToastOptions {
  id: number;
  tone: Tone;
  title: string;
}

const maxShown = 3;
let lastId = 0;

export const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }));

export function dismissToast(id: number) {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((shown) => shown.id !== id) }));
}

function show(tone: Tone, title: string, options?: ToastOptions) {
  // Only errors pile up. The Undo on an earlier message would take back the later change.
  const errors = useToasts.getState().toasts.filter((shown) => shown.tone === "danger" && shown.title !== title);
  useToasts.setState({ toasts: [...errors, { id: ++lastId, tone, title, ...options }].slice(-maxShown) });
}

/** Passing messages. An error stays until it is dismissed. */
export const toast = {
  success: (title: string, options?: ToastOptions) => show("success", title, options),
  info: (title: string, options?: ToastOptions) => show("info", title, options),
  error: (error: unknown, options?: ToastOptions) => show("danger", errorMessage(error), options),
};
