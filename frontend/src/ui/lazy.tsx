import { type ComponentType, useEffect, useState } from "react";

const loaders: (() => Promise<unknown>)[] = [];

/** Loads the code of every lazy component, one after another, so that none is waited for at its first use. */
export async function loadAhead() {
  // A module that loads may add to the list. A failure shows when its component is used.
  for (const load of loaders) await load().catch(() => {});
}

/**
 * A component whose code is left out of the first screen, and that draws nothing until it is in. It stands
 * in for React's `lazy`, which holds a fallback for 300 ms although the code is there within a few.
 */
export function lazy<Props extends object>(
  importModule: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  let loaded: ComponentType<Props> | undefined;
  async function load() {
    loaded = (await importModule()).default;
  }
  loaders.push(load);

  // biome-ignore lint/correctness/noComponentHookFactories: it is called once for each module, as React's is.
  return function Lazy(props: Props) {
    const [{ Component, error }, settle] = useState<{ Component?: ComponentType<Props>; error?: unknown }>({
      Component: loaded,
    });
    useEffect(() => {
      if (Component) return;
      load().then(
        () => settle({ Component: loaded }),
        (error) => settle({ error }),
      );
    }, [Component]);
    if (error) throw error;
    return Component && <Component {...props} />;
  };
}
