import { clsx } from "clsx";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";

/** Scales its content to fill it, since nobody stands at a projector to scroll. */
export function Fitted({ children, className }: { children: ReactNode; className?: string }) {
  const [box, content] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const [scale, setScale] = useState(1);
  useLayoutEffect(() => {
    const [outer, inner] = [box.current, content.current];
    if (!outer || !inner) return;
    const observer = new ResizeObserver(() =>
      setScale(Math.min(outer.clientWidth / inner.offsetWidth, outer.clientHeight / inner.offsetHeight)),
    );
    for (const each of [outer, inner]) observer.observe(each);
    return () => observer.disconnect();
  }, [box, content]);
  return (
    <div ref={box} className={clsx("relative overflow-hidden", className)}>
      <div ref={content} style={{ scale }} className="-translate-1/2 absolute top-1/2 left-1/2 w-max p-1">
        {children}
      </div>
    </div>
  );
}
