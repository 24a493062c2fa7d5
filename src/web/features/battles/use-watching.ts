// For a battle whose voters must watch both clips first.
import { useQuery } from "@tanstack/react-query";
import { useRef } from "react";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import type { Media } from "../../../contract/api/media.ts";
import { secondsToWatch } from "../../../contract/battles.ts";
import { api } from "../../lib/api.ts";
import { createStore } from "../../lib/store.ts";
import { clipOf } from "./sides.ts";

/** A longer gap between two reports of progress is a pause, not playing. */
const LONGEST_TICK_MS = 1_000;

/** By clip id, in this tab. */
const secondsPlayed = createStore<Record<number, number>>({});

/** Returns the listener for a clip's progress. */
export function usePlayTimer(battle: Battle, clip: Media | undefined): () => void {
  const lastTick = useRef(0);
  return () => {
    const gap = performance.now() - lastTick.current;
    lastTick.current += gap;
    if (!battle.requireWatching || !clip || gap > LONGEST_TICK_MS || document.hidden) return;
    const played = secondsPlayed.get()[clip.id] ?? 0;
    if (played >= secondsToWatch(clip, battle.roundSeconds)) return;
    secondsPlayed.set({ ...secondsPlayed.get(), [clip.id]: played + gap / 1000 });
  };
}

export function useWatching(battle: Battle) {
  const { id, requireWatching, isActive, entries, roundSeconds } = battle;
  const played = secondsPlayed.use();
  const clips = requireWatching ? entries.flatMap((entry) => clipOf(battle, entry) ?? []) : [];
  // Its key lies outside `/api`, so that signing in or reconnecting doesn't start the wait again.
  const { data: pass } = useQuery({
    queryKey: ["watch-pass", id, ...clips.map((clip) => clip.id)],
    queryFn: () => api("GET /api/battles/:id/watch-pass", { params: { id } }),
    enabled: requireWatching && isActive,
    refetchInterval: ({ state }) => state.status === "error" && 3_000,
  });
  const toPlay = clips.map((clip) => secondsToWatch(clip, roundSeconds) - (played[clip.id] ?? 0));
  return { watchPass: pass?.watchPass, secondsLeft: Math.ceil(Math.max(0, ...toPlay)) };
}
