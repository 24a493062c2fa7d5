import { useInsertionEffect, useLayoutEffect, useRef } from "react";
import { type Location, ScrollRestoration } from "react-router";

/** Every page that is loaded afresh has the key "default", so they would all share one position. */
const scrollKey = ({ key, pathname }: Location) => (key === "default" ? pathname : key);

/** The router scrolls to the top as it starts, though a served page may have been read and scrolled by then. */
export function ScrollPosition() {
  const scrolledTo = useRef(0);
  // These run before and after the router's own effect, and all before the next paint.
  useInsertionEffect(() => {
    scrolledTo.current = scrollY;
  }, []);
  useLayoutEffect(() => {
    if (scrolledTo.current > 0) scrollTo(0, scrolledTo.current);
  }, []);
  return <ScrollRestoration getKey={scrollKey} />;
}
