import { type ComponentProps, type ComponentType, lazy, type ReactNode, Suspense, useEffect } from "react";
import { noteMissingPart } from "./upgrade.ts";

function Missing() {
  useEffect(() => {
    noteMissingPart();
  }, []);
  return null;
}

/** A part that can't be fetched must not take the page down, and its typed text with it. */
const leaveOut = () => ({ default: Missing as ComponentType });

/** A component whose code loads when it is first shown, such as a dialog. `fallback` stands in meanwhile. */
export function lazyNamed<Name extends string, Module extends Record<Name, (props: never) => ReactNode>>(
  name: Name,
  load: () => Promise<Module>,
  fallback?: ReactNode,
): Module[Name] {
  const Lazy = lazy(() =>
    load().then((module) => ({ default: module[name] as unknown as ComponentType }), leaveOut),
  );
  // biome-ignore lint/correctness/noComponentHookFactories: like `lazy`, this is called once, at module level
  const Loader = (props: ComponentProps<typeof Lazy>) => (
    <Suspense fallback={fallback}>
      <Lazy {...props} />
    </Suspense>
  );
  return Loader as unknown as Module[Name];
}
