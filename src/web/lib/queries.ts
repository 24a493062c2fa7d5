import effects from "virtual:call-effects";
import {
  type DefaultOptions,
  type InvalidateQueryFilters,
  MutationCache,
  type Query,
  QueryCache,
  QueryClient,
  queryOptions,
} from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import type { CallName } from "../../contract/api/index.ts";
import type { Tag } from "../../contract/tags.ts";
import { t } from "../../contract/words.ts";
import {
  ApiError,
  hasCode,
  type Input,
  type Reading,
  type Reply,
  reasonOf,
  requestData,
  urlOf,
} from "./http.ts";
import { toast } from "./toast.ts";

declare module "@tanstack/react-query" {
  interface Register {
    /** `failure` is the title of the toast that a failed action shows. Forms show theirs in place instead. */
    mutationMeta: { failure?: string };
    queryMeta: Reading;
  }
}

/** The login ended elsewhere: on another device, or with time. */
function noticeSignOut(error: unknown): void {
  if (hasCode(error, "signed_out")) markStale({ queryKey: ["/api/me"] });
}

const WITHDRAWN = [401, 403, 404];

/** Data never goes stale by itself. Writes, pushes and reconnecting invalidate it. */
export const QUERY_DEFAULTS: DefaultOptions["queries"] = {
  queryFn: ({ queryKey, meta }) => requestData(String(queryKey[0]), meta),
  staleTime: Number.POSITIVE_INFINITY,
  refetchOnWindowFocus: false,
  retry: false,
  networkMode: "always",
};

const createBrowserClient = () =>
  new QueryClient({
    defaultOptions: { queries: QUERY_DEFAULTS, mutations: { retry: false, networkMode: "always" } },
    queryCache: new QueryCache({
      onError(error, query) {
        noticeSignOut(error);
        // Other failures leave the last answer on screen. This one says that the reader may no longer have it.
        if (error instanceof ApiError && WITHDRAWN.includes(error.status))
          query.setState({ data: undefined });
      },
    }),
    mutationCache: new MutationCache({
      onError(error, _variables, _context, { meta }) {
        noticeSignOut(error);
        if (hasCode(error, "key_reused") && meta?.failure)
          toast({ title: t("Already sent"), description: reasonOf(error) });
        else if (meta?.failure)
          toast({ title: meta.failure, description: reasonOf(error), destructive: true });
      },
    }),
  });

/** For handlers and effects, which run only in a browser. The server has none: each request has its own. */
export const queryClient = import.meta.env.SSR ? (undefined as never) : createBrowserClient();

/** The first key of every feed. They lie outside `/api`, so that reconnecting doesn't reshuffle one mid-scroll. */
export const FEEDS = "feeds";

export type ReadName = Extract<CallName, `GET ${string}`>;

/** Options for `useQuery`. The key is the URL. */
export function apiQuery<Name extends ReadName>(name: Name, input?: Input<Name>) {
  return queryOptions<Reply<Name>>({ queryKey: [urlOf(name, input)] });
}

const READS = Object.entries(effects).flatMap(([name, effect]) => {
  const [method, path = ""] = name.split(" ");
  const pattern = new RegExp(`^${path.replace(":id", "(?<id>\\d+)").replace(/:\w+/g, "[^/]+")}$`);
  return method === "GET" && effect ? [{ pattern, tags: effect.tags }] : [];
});

const withId = (tag: Tag, id?: number | string) => tag.replace(":id", id === undefined ? "" : `:${id}`);

/** What the query with this key provides: `battle:12` counts as `battle` too. */
function tagsOf(key: unknown): string[] {
  const [path = ""] = String(key).split("?");
  const read = READS.find(({ pattern }) => pattern.test(path));
  const id = read?.pattern.exec(path)?.groups?.id;
  return read?.tags.flatMap((tag) => [withId(tag), withId(tag, id)]) ?? [];
}

/** Matches the queries that provide any of these tags. `id` is what `:id` stands for in them. */
export function providing(tags: readonly Tag[], id?: number) {
  const wanted = new Set(tags.map((tag) => withId(tag, id)));
  return {
    predicate: ({ queryKey }: { queryKey: readonly unknown[] }) =>
      tagsOf(queryKey[0]).some((tag) => wanted.has(tag)),
  };
}

/**
 * Use this, not `invalidateQueries`. That lets a first or unwatched fetch run on and takes its reply for fresh,
 * though it may have been read before the change.
 */
export async function markStale(filters: InvalidateQueryFilters): Promise<void> {
  const onTheirWay = queryClient.getQueryCache().findAll({ ...filters, fetchStatus: "fetching" });
  const replies = onTheirWay.map(({ promise }) => promise);
  const refetched = queryClient.invalidateQueries(filters);
  const overtaken = onTheirWay.filter(({ promise }, index) => promise === replies[index]);
  await Promise.all([
    refetched,
    ...overtaken.map(async (query) => {
      await query.fetch().catch(() => {});
      await queryClient.invalidateQueries({ ...filters, predicate: (each) => each === query });
    }),
  ]);
}

/** Fetches again what is on screen with these tags, and the rest when it is next shown. */
export async function invalidate(tags: readonly Tag[], id?: number): Promise<void> {
  if (tags.length > 0) await markStale(providing(tags, id));
}

/** The same, but what is on screen stays as it is. */
export function expire(tags: readonly Tag[], id?: number): void {
  markStale({ ...providing(tags, id), refetchType: "none" });
}

/** For data that no push keeps fresh: each visit asks again. */
export function useExpiresOnLeaving(...tags: Tag[]): void {
  const expireNow = useEffectEvent(() => expire(tags));
  useEffect(() => () => expireNow(), []);
}

/** For when anything may have changed. Feeds keep their order, and check their posts instead. */
export const invalidateAll = (among: (query: Query) => boolean = () => true) =>
  markStale({ predicate: (query) => query.queryKey[0] !== FEEDS && among(query) });
