import { useEffect, useRef } from "react";
import { ARENA_TOPIC } from "../../../../contract/battles.ts";
import { useTopic } from "../../../lib/push.ts";
import { queryClient, refresh, under } from "../../../lib/queries.ts";

const PATHS = ["/api/battles", "/api/leaderboard", "/api/ratings", "/api/challenges"];
const QUIET_MS = 1_500;
const SPREAD_MS = 2_500;

/**
 * Keeps a page's battles, stats, champions and challenges current. Everyone hears of a change in the
 * same instant, so each waits a different time, and changes that come meanwhile share the one fetch.
 */
export function useFreshLists(): void {
  const timer = useRef<number>(undefined);

  function refreshNow(): void {
    timer.current = undefined;
    refresh(...PATHS);
  }

  useTopic(ARENA_TOPIC, () => {
    timer.current ??= window.setTimeout(refreshNow, QUIET_MS + Math.random() * SPREAD_MS);
  });

  useEffect(
    () => () => {
      clearTimeout(timer.current);
      // Nobody is listening from now on, so what is cached can't be trusted next time.
      queryClient.invalidateQueries({ ...under(...PATHS), refetchType: "none" });
    },
    [],
  );
}
