import { create } from "zustand";

const resets: (() => void)[] = [];

/** State that outlives its view, such as a filter, and starts afresh in another project. */
export function createProjectStore<T>(initial: T) {
  const store = create<T>(() => initial);
  resets.push(() => store.setState(initial, true));
  return store;
}

export function resetProjectStores() {
  for (const reset of resets) reset();
}
