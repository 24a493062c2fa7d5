import { clsx } from "clsx";
import { type ComponentProps, useLayoutEffect, useRef } from "react";

/** As tall as its text. */
export function GrowingTextarea({ className, ...props }: Omit<ComponentProps<"textarea">, "ref" | "rows">) {
  const ref = useRef<HTMLTextAreaElement>(null);

  // Safari before 26.2 and Firefox before 152 have no `field-sizing`.
  // biome-ignore lint/correctness/useExhaustiveDependencies: new text is the reason to measure again
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box || CSS.supports("field-sizing", "content")) return;
    box.style.height = "auto";
    box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
  }, [props.value]);

  return (
    <textarea
      ref={ref}
      rows={1}
      className={clsx("input field-sizing-content resize-none", className)}
      {...props}
    />
  );
}
