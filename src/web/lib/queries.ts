import effects from "virtual:call-effects";
import { MutationCache, QueryCache, QueryClient, queryOptions } from "@tanstack/react-query";
import type { CallName } from "../../contract/api/index.ts";
import type { Tag } from "../../contract/tags.ts";
import { hasCode, type Input, type Reply, reasonOf, request, urlOf } from "./http.ts";
import { toast } from "./toast.ts";

declare module "@tanstack/react-query" {
  interface Register {
    /** `failure` is the title of the toast that a failed action shows. Forms show theirs in place instead. */
    mutationMeta: { failure?: string };
  }
}

/** The login ended elsewhere: on another device, or with time. */
function noticeSignOut(error: unknown): void {
  if (hasCode(error, "signed_out")) queryClient.invalidateQueries({ queryKey: ["/api/me"] });
}

/** Data never goes stale by itself. Writes, pushes and reconnecting call `refresh`. */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      queryFn: ({ queryKey }) => request("GET", String(queryKey[0])),
      staleTime: Number.POSITIVE_INFINITY,
      refetchOnWindowFocus: false,
      retry: false,
      networkMode: "always",
    },
    mutations: { retry: false, networkMode: "always" },
  },
  queryCache: new QueryCache({ onError: noticeSignOut }),
  mutationCache: new MutationCache({
    onError(error, _variables, _context, { meta }) {
      noticeSignOut(error);
      if (hasCode(error, "key_reused") && meta?.failure)
        toast({ title: "Already sent", description: reasonOf(error) });
      else if (meta?.failure) toast({ title: meta.failure, description: reasonOf(error), destructive: true });
    },
  }),
});

/** The first key of every feed. They lie outside `/api`, so that reconnecting doesn't reshuffle one mid-scroll. */
export const FEEDS = "feeds";

export type ReadName = Extract<CallName, `GET ${string}`>;

/** Options for `useQuery`. The key is the URL. */
export function apiQuery<Name extends ReadName>(name: Name, input?: Input<Name>) {
  return queryOptions<Reply<Name>>({ queryKey: [urlOf(name, input)] });
}

/** Matches the queries at or under these paths, whatever their query strings. */
export function under(...paths: string[]) {
  const matches = (url: string) => paths.some((path) => `${url.split("?")[0]}/`.startsWith(`${path}/`));
  return { predicate: ({ queryKey }: { queryKey: readonly unknown[] }) => matches(String(queryKey[0])) };
}

/** Fetches again what is on screen at or under these paths, and the rest when it is next shown. */
export function refresh(...paths: string[]): Promise<void> {
  return queryClient.invalidateQueries(under(...paths));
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

/** Fetches again what is on screen with these tags, and the rest when it is next shown. */
export async function invalidate(tags: readonly Tag[], id?: number): Promise<void> {
  if (tags.length > 0) await queryClient.invalidateQueries(providing(tags, id));
}
