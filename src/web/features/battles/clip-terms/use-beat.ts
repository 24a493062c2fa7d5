import { useQuery } from "@tanstack/react-query";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { trackQuery } from "../../music/index.ts";
import { isUnavailable } from "../../posts/index.ts";

export type ClipTerms = Pick<Battle, "trackId" | "oneTake">;

export function useBeat(trackId: number | null) {
  const query = useQuery({
    ...trackQuery(trackId ?? 0),
    enabled: trackId !== null,
    refetchOnMount: "always",
  });
  return { query, isGone: isUnavailable(query) || query.data?.isUsable === false };
}

/** What the camera is to ask of an entry. */
export function useClipOptions({ trackId, oneTake }: ClipTerms) {
  const { isGone } = useBeat(trackId);
  return { sound: trackId && !isGone ? { trackId, isFixed: true } : undefined, isOneTake: oneTake };
}
