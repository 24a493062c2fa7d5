import { type RefObject, useEffect, useState } from "react";

export function useInView(
  ref: RefObject<Element | null>,
  { threshold = 0, rootMargin = "0px" } = {},
): boolean {
  const [inView, setInView] = useState(false);
  useEffect(() => {
    if (!ref.current) return;
    const onChange: IntersectionObserverCallback = (entries) => {
      const latest = entries.at(-1);
      setInView(Boolean(latest?.isIntersecting && latest.intersectionRatio >= threshold));
    };
    const observer = new IntersectionObserver(onChange, { threshold, rootMargin });
    observer.observe(ref.current);
    return () => observer.disconnect();
  }, [ref, threshold, rootMargin]);
  return inView;
}
