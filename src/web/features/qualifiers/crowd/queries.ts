import type { Pair } from "../../../../contract/api/qualifiers-pairs.ts";
import { api, hasCode } from "../../../lib/api.ts";
import { apiQuery, markStale, queryClient } from "../../../lib/queries.ts";

export const pairQuery = (id: number) => apiQuery("GET /api/tournaments/:id/pair", { params: { id } });
export const nextRivalQuery = (id: number, pair: Pair) =>
  apiQuery("GET /api/tournaments/:id/pair/next", { params: { id }, query: { after: pair.id } });
export const picksQuery = (id: number) =>
  apiQuery("GET /api/tournaments/:id/pair/receipts", { params: { id } });

async function send(id: number, pair: Pair, winnerUserId: number | null) {
  const [params, body] = [{ id }, { id: pair.id }];
  if (!winnerUserId) return void (await api("POST /api/tournaments/:id/pair/skip", { params, body }));
  const pick = { ...body, winnerUserId, withNext: true };
  return (await api("POST /api/tournaments/:id/pair", { params, body: pick })).next;
}

/** With no winner it is a skip. A pick's reply holds the next pair, which saves asking for it. */
export async function answerPair(id: number, pair: Pair, winnerUserId: number | null): Promise<void> {
  const { queryKey } = pairQuery(id);
  const next = await send(id, pair, winnerUserId).catch((error) => {
    // An earlier try, or another tab, got through.
    if (hasCode(error, "already_answered")) return undefined;
    // Perhaps only the reply was lost.
    void markStale({ queryKey });
    throw error;
  });
  if (next === undefined) return markStale({ queryKey });
  // Or a read from before the pick could bring the old pair back.
  await queryClient.cancelQueries({ queryKey });
  queryClient.setQueryData(queryKey, next);
}
