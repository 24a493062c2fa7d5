import { useQuery } from "@tanstack/react-query";
import { AD_LIMITS } from "../../../contract/ads.ts";
import type { Ad } from "../../../contract/api/ads.ts";
import { apiQuery } from "../../lib/queries.ts";

const REFRESH_MS = AD_LIMITS.refreshSeconds * 1000;

export const activeAdsQuery = apiQuery("GET /api/ads/active");

/** The running ads. A failure gives none, since no page should complain that its ads are missing. */
export function useAds(): Ad[] {
  const { data, isError } = useQuery({
    ...activeAdsQuery,
    staleTime: REFRESH_MS,
    refetchInterval: REFRESH_MS,
  });
  return data && !isError ? data : [];
}
