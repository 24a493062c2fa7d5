import { useSearchParams } from "react-router";

/** A choice that lives in the query string, so that it can be linked to. The first option is the default. */
export function useUrlChoice<Value extends string>(
  name: string,
  options: readonly [Value, ...Value[]],
): [Value, (value: Value) => void] {
  const [search, setSearch] = useSearchParams();
  const chosen = options.find((option) => option === search.get(name)) ?? options[0];

  function choose(value: Value) {
    const next = new URLSearchParams(search);
    if (value === options[0]) next.delete(name);
    else next.set(name, value);
    // Rendered at once, or the control would flick back to the old choice for a frame.
    setSearch(next, { replace: true, preventScrollReset: true, flushSync: true });
  }
  return [chosen, choose];
}
