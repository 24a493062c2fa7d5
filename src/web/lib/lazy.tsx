import { type ComponentType, type ReactNode, useEffect } from "react";
import { createStore } from "./store.ts";
import { noteMissingPart } from "./upgrade.ts";

/** A part that can't be fetched must not take the page down, and its typed text with it. */
function Missing() {
  useEffect(() => {
    noteMissingPart();
  }, []);
  return null;
}

/**
 * A component whose code loads when it is first shown, such as a dialog. `fallback` stands in meanwhile.
 * Not React's `lazy`, whose part is drawn at the lowest priority: on a busy page that can take seconds.
 */
export function lazyNamed<Name extends string, Module extends Record<Name, (props: never) => ReactNode>>(
  name: Name,
  load: () => Promise<Module>,
  fallback?: ReactNode,
): Module[Name] {
  const part = createStore<ComponentType | null>(null);
  let isAskedFor = false;

  function startLoading(): void {
    if (isAskedFor) return;
    isAskedFor = true;
    load().then(
      (module) => part.set(module[name] as unknown as ComponentType),
      () => part.set(Missing),
    );
  }

  // biome-ignore lint/correctness/noComponentHookFactories: like `lazy`, this is called once, at module level
  function Loader(props: object) {
    const Part = part.use();
    useEffect(startLoading, []);
    return Part ? <Part {...props} /> : fallback;
  }
  return Loader as unknown as Module[Name];
}
