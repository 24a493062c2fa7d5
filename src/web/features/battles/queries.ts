import { replaceEqualDeep, useQuery } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import type { BattleFilter } from "../../../contract/api/battles.ts";
import { servedFacts } from "../../lib/hydration.ts";
import { useTopic } from "../../lib/push.ts";
import { isDisconnected } from "../../lib/push-socket.ts";
import { apiQuery, markStale, queryClient } from "../../lib/queries.ts";
import { useMe } from "../accounts/index.ts";
import { entryBy } from "./sides.ts";

/** For a network that blocks WebSockets. */
export const FALLBACK_POLL_MS = 5_000;

export const battleQuery = (id: number) => apiQuery("GET /api/battles/:id", { params: { id } });

/** Replies and pushes can overtake each other, and counts must never run backwards. */
function keepNewer(cached: Battle | undefined, arrived: Battle): Battle {
  const newer = cached && cached.asOf > arrived.asOf ? { ...cached, myVote: arrived.myVote } : arrived;
  return replaceEqualDeep(cached, newer);
}

/** A battle that stays current. While `isWatched`, the reader counts as watching it. */
export function useLiveBattle(id: number, listed?: Battle, isWatched = true) {
  const me = useMe();
  const { queryKey } = battleQuery(id);
  const query = useQuery({
    queryKey,
    initialData: listed,
    structuralSharing: (cached, arrived) => keepNewer(cached as Battle | undefined, arrived as Battle),
    refetchInterval: isDisconnected.use() && isWatched && FALLBACK_POLL_MS,
  });

  // A guest's page may be one that a crowd shares, which can't hold their own vote.
  const mayHaveVoted = me === null && Boolean(query.data?.liveAt) && query.data?.voters !== "members";
  const isServed = useRef(Boolean(servedFacts())).current;
  useEffect(() => {
    if (mayHaveVoted && isServed) markStale({ queryKey: battleQuery(id).queryKey });
  }, [mayHaveVoted, isServed, id]);

  useTopic<Battle>(isWatched ? `battle:${id}` : null, ({ state }) => {
    const cached = queryClient.getQueryData(queryKey);
    if (!state || !cached) return;
    // A push is what a guest sees, so it lacks this reader's vote and their own sealed clips.
    const holdsSealedClips = !state.liveAt && entryBy(state, me?.id);
    if (holdsSealedClips) markStale({ queryKey });
    else queryClient.setQueryData(queryKey, { ...state, myVote: cached.myVote });
  });
  return query;
}

type Filter = Pick<BattleFilter, "arena" | "status">;

export const featuredQuery = (filter: Filter) =>
  apiQuery("GET /api/battles", { query: { ...filter, limit: 1 } });

/**
 * The first battle that fits. It is kept once found, so that it never changes under someone who is
 * judging it or uploading to it. Give the caller a `key` that changes with the filter.
 */
export function useFeatured(filter: Filter) {
  const [battle, keep] = useState<Battle>();
  const query = useQuery({ ...featuredQuery(filter), gcTime: 0, enabled: !battle });
  if (!battle && query.data?.[0]) keep(query.data[0]);
  return { battle, query };
}
