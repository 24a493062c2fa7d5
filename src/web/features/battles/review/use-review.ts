import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import type { Review } from "../../../../contract/api/review.ts";
import { apiQuery } from "../../../lib/queries.ts";

/** Fetched again whenever the battle shows a new ruling, entrant, dispute or hold. */
export function useReview({ id, rulings, entries, heldUntil }: Battle) {
  const { queryKey } = apiQuery("GET /api/battles/:id/review", { params: { id } });
  const changes = [rulings, heldUntil, ...entries.map((entry) => entry.disputeHoldsUntil)];
  return useQuery<Review>({ queryKey: [...queryKey, changes], placeholderData: keepPreviousData });
}
