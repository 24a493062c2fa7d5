import { useQuery } from "@tanstack/react-query";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { apiQuery } from "../../../lib/queries.ts";

export type ClipTerms = Pick<Battle, "trackId" | "oneTake">;

/** Until the site answers, a beat is taken to be demanded. */
export function useDemand(trackId: number | null) {
  const { data } = useQuery({
    ...apiQuery("GET /api/music/:id/demand", { params: { id: trackId ?? 0 } }),
    enabled: trackId !== null,
    refetchOnMount: "always",
  });
  return data ?? { isDemanded: true, isCreatorBlocked: false };
}

/** What the camera is to ask of an entry. */
export function useClipOptions({ trackId, oneTake }: ClipTerms) {
  const { isDemanded } = useDemand(trackId);
  return { sound: trackId && isDemanded ? { trackId, isFixed: true } : undefined, isOneTake: oneTake };
}
