import { useEffect, useRef } from "react";
import { request } from "../../lib/api.ts";
import { useMe } from "../accounts/index.ts";

/** Scrolling past is not seeing. */
const SEEN_AFTER_MS = 700;

/** Posts to `url`, when something stops being on show, how much of it was watched. Returns the listener for progress. */
export function useWatchReport(url: string, isOnShow: boolean): (share: number) => void {
  const isSignedIn = Boolean(useMe());
  const furthest = useRef<number>(undefined);

  useEffect(() => {
    if (!isOnShow || !isSignedIn) return;
    const since = Date.now();
    return () => {
      const completion = furthest.current;
      furthest.current = undefined;
      // A lost report costs a little accuracy, and nothing that the reader should hear of.
      if (Date.now() - since >= SEEN_AFTER_MS) request("POST", url, { completion }).catch(() => {});
    };
  }, [url, isOnShow, isSignedIn]);

  return (share) => {
    furthest.current = Math.max(furthest.current ?? 0, share);
  };
}
