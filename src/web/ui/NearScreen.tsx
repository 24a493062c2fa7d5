import { type ReactNode, useEffect, useRef, useState } from "react";

const NEAR = "1500px 0px";

/** By name. They outlive the list, so that coming back to it finds every row where it was. */
const heights = new Map<string, number>();

interface NearScreenProps {
  name: string;
  /** For a row whose code and data should wait until the reader nears it. */
  startsFar?: boolean;
  children: ReactNode;
}

/** One row of a long list. Far from the screen it is only an empty box of the same height. */
export function NearScreen({ name, startsFar, children }: NearScreenProps) {
  const box = useRef<HTMLDivElement>(null);
  const [isNear, setNear] = useState(!startsFar && !heights.has(name));

  useEffect(() => {
    const element = box.current;
    if (!element) return;
    const nearness = new IntersectionObserver((entries) => setNear(entries.at(-1)?.isIntersecting ?? true), {
      rootMargin: NEAR,
    });
    const size = new ResizeObserver(
      () => element.isConnected && heights.set(name, element.getBoundingClientRect().height),
    );
    nearness.observe(element);
    size.observe(element);
    return () => {
      nearness.disconnect();
      size.disconnect();
    };
  }, [name]);

  return (
    <div ref={box} style={isNear ? undefined : { height: heights.get(name) }}>
      {isNear && children}
    </div>
  );
}
