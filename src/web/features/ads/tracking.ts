import { type RefObject, useEffect, useRef } from "react";
import type { AdInteraction } from "../../../contract/ads.ts";
import type { Ad } from "../../../contract/api/ads.ts";
import { api } from "../../lib/api.ts";
import { useInView } from "../../lib/in-view.ts";
import { queryClient } from "../../lib/queries.ts";
import { useOverlay } from "../posts/index.ts";
import { activeAdsQuery } from "./use-ads.ts";

const HALF_VISIBLE = { threshold: 0.5 };
const SEEN_AFTER_MS = 1_000;

/** The reader can do nothing about these, so they are only logged. */
// not-text: for the console
export const logFailure = (error: unknown) => console.warn("An ad call failed:", error);

const send = (adId: number, interactionType: AdInteraction) =>
  api("POST /api/ads/interaction", { body: { adId, interactionType, userId: null } });

export const reportShare = ({ id }: Ad) => send(id, "share").catch(logFailure);

export function reportClick({ id, targetUrl }: Ad, userId: number | null): void {
  const body = { userId, targetUrl, deviceType: "web", sessionId: `session_${Date.now()}` };
  api("POST /api/ads/:id/click", { params: { id }, body }).catch(logFailure);
}

export function toggleLike({ id, isLiked: wasLiked }: Ad): void {
  const show = (isLiked: boolean) =>
    queryClient.setQueryData(activeAdsQuery.queryKey, (ads) =>
      ads?.map((ad) => (ad.id === id ? { ...ad, isLiked } : ad)),
    );
  show(!wasLiked);
  const change = wasLiked ? api("DELETE /api/ads/:id/like", { params: { id } }) : send(id, "like");
  change.catch((error) => {
    show(wasLiked);
    logFailure(error);
  });
}

/** Reports once per mount, when the card has been half in view for a second. Returns whether it is now. */
export function useImpression(card: RefObject<Element | null>, adId: number): boolean {
  const { overlay } = useOverlay();
  const isInView = useInView(card, HALF_VISIBLE) && !overlay;
  const isReported = useRef(false);

  useEffect(() => {
    if (!isInView) return;
    let timer: number | undefined;
    function report() {
      isReported.current = true;
      send(adId, "impression").catch(logFailure);
    }
    function startOver() {
      clearTimeout(timer);
      if (!isReported.current && !document.hidden) timer = window.setTimeout(report, SEEN_AFTER_MS);
    }
    startOver();
    document.addEventListener("visibilitychange", startOver);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", startOver);
    };
  }, [isInView, adId]);

  return isInView;
}
