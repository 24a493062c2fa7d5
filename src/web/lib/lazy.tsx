import { type ComponentProps, type ComponentType, lazy, type ReactNode, Suspense } from "react";

/** A component whose code loads when it is first shown, such as a dialog. `fallback` stands in meanwhile. */
export function lazyNamed<Name extends string, Module extends Record<Name, (props: never) => ReactNode>>(
  name: Name,
  load: () => Promise<Module>,
  fallback?: ReactNode,
): Module[Name] {
  const Lazy = lazy(async () => ({ default: (await load())[name] as unknown as ComponentType }));
  // biome-ignore lint/correctness/noComponentHookFactories: like `lazy`, this is called once, at module level
  const Loader = (props: ComponentProps<typeof Lazy>) => (
    <Suspense fallback={fallback}>
      <Lazy {...props} />
    </Suspense>
  );
  return Loader as unknown as Module[Name];
}
