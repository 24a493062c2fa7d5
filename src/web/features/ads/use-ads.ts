import { useQuery } from "@tanstack/react-query";
import { AD_LIMITS } from "../../../contract/ads.ts";
import type { Ad } from "../../../contract/api/ads.ts";
import { useFeatures } from "../../lib/features.tsx";
import { apiQuery } from "../../lib/queries.ts";

const REFRESH_MS = AD_LIMITS.refreshSeconds * 1000;

export const activeAdsQuery = apiQuery("GET /api/ads/active");

/** The running ads. A failure gives none, since no page should complain that its ads are missing. */
export function useAds(): Ad[] {
  const { ads: enabled } = useFeatures();
  const { data, isError } = useQuery({
    ...activeAdsQuery,
    enabled,
    staleTime: REFRESH_MS,
    refetchInterval: REFRESH_MS,
  });
  return enabled && data && !isError ? data : [];
}

const POSTS_PER_AD = 4;

/** The ad that follows the post at this place in a feed, counting from 0, if any does. */
export function adAfter(place: number, ads: Ad[]): Ad | undefined {
  const postsSoFar = place + 1;
  return postsSoFar % POSTS_PER_AD === 0 ? ads[(postsSoFar / POSTS_PER_AD - 1) % ads.length] : undefined;
}
