import { useInfiniteQuery } from "@tanstack/react-query";
import { type Input, type Reply, request, urlOf } from "./api.ts";
import type { ReadName } from "./queries.ts";

type ItemOf<Name extends ReadName> = Reply<Name> extends (infer Item)[] ? Item : never;

interface Paging {
  pageSize: number;
  /** `before` continues from the last id, so that new items cause no repeats. Ranked lists use `offset`. */
  by: "before" | "offset";
}

/** A list that loads a page at a time. Its `data` is every item so far. */
export function usePagedList<Name extends ReadName>(
  name: Name,
  input: Input<Name>,
  { pageSize, by }: Paging,
) {
  const urlAt = (position?: number) => {
    const query = { ...input.query, limit: pageSize, [by]: position };
    return urlOf(name, { ...input, query } as Input<Name>);
  };
  return useInfiniteQuery({
    queryKey: [urlAt(), "paged"],
    queryFn: ({ pageParam }) => request("GET", urlAt(pageParam)) as Promise<ItemOf<Name>[]>,
    initialPageParam: undefined as number | undefined,
    getNextPageParam(last, pages) {
      if (last.length < pageSize) return undefined;
      return by === "offset" ? pages.length * pageSize : (last.at(-1) as { id: number }).id;
    },
    select: flatten,
  });
}

const flatten = <Item>({ pages }: { pages: Item[][] }) => pages.flat();

/** An item whose rank changed between two pages is in both. */
export const withoutRepeats = <Item extends { id: number }>(items: Item[]) => [
  ...new Map(items.map((item) => [item.id, item])).values(),
];
