import { MutationCache, QueryCache, QueryClient, queryOptions } from "@tanstack/react-query";
import type { CallName } from "../../contract/api/index.ts";
import { hasCode, type Input, type Reply, reasonOf, request, urlOf } from "./api.ts";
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
      if (meta?.failure) toast({ title: meta.failure, description: reasonOf(error), destructive: true });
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
