import { infiniteQueryOptions, useInfiniteQuery } from "@tanstack/react-query";
import { type Input, type ListPage, type Reply, requestPage, urlOf } from "./http.ts";
import type { ReadName } from "./queries.ts";

type ItemOf<Name extends ReadName> = Reply<Name> extends (infer Item)[] ? Item : never;

/** Options for a list that loads a page at a time. Its `data` is every item so far. */
export function pagedQuery<Name extends ReadName>(
  name: Name,
  input: Input<Name>,
  { pageSize }: { pageSize: number },
) {
  const urlAt = (cursor?: string) => {
    const query = { ...input.query, limit: pageSize, cursor };
    return urlOf(name, { ...input, query } as Input<Name>);
  };
  return infiniteQueryOptions({
    queryKey: [urlAt(), "paged"],
    queryFn: ({ pageParam, meta }) => requestPage<ItemOf<Name>>(urlAt(pageParam), meta),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    select: itemsOf,
  });
}

export const usePagedList = <Name extends ReadName>(...list: Parameters<typeof pagedQuery<Name>>) =>
  useInfiniteQuery(pagedQuery(...list));

/** An item that moved down the list between two pages, as a battle does when it ends, keeps its first place. */
export function itemsOf<Item>({ pages }: { pages: ListPage<Item>[] }): Item[] {
  const items = pages.flatMap((page) => page.items);
  return [...new Map(items.map((item) => [(item as { id?: number }).id ?? item, item])).values()];
}
