import { type ComponentType, useEffect, useState } from "react";

/**
 * A component whose code loads on first use, and that draws nothing until then. It stands in for
 * React's `lazy`, which holds a fallback for 300 ms although the code is there within a few.
 */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  let loaded: ComponentType<Props> | undefined;

  // biome-ignore lint/correctness/noComponentHookFactories: it is called once for each module, as React's is.
  return function Lazy(props: Props) {
    const [{ Component, error }, settle] = useState<{ Component?: ComponentType<Props>; error?: unknown }>({
      Component: loaded,
    });
    useEffect(() => {
      if (Component) return;
      load().then(
        (module) => {
          loaded = module.default;
          settle({ Component: loaded });
        },
        (error) => settle({ error }),
      );
    }, [Component]);
    if (error) throw error;
    return Component && <Component {...props} />;
  };
}
