// For a battle whose voters must watch both entries first.
import { useQuery } from "@tanstack/react-query";
import { useRef } from "react";
import type { Battle, Entry } from "../../../contract/api/battle-shapes.ts";
import { clipOf } from "../../../contract/battle-clips.ts";
import { ENDLESS, secondsToWatch } from "../../../contract/battles.ts";
import { api } from "../../lib/api.ts";
import { createStore } from "../../lib/store.ts";

/** A longer gap between two reports of progress is a pause, not playing. */
const LONGEST_TICK_MS = 1_000;

/** By a show's key, in this tab. */
const secondsPlayed = createStore<Record<string, number>>({});

/** What an entry shows now, and how much of it must be seen. A stream is new in each round. */
function showOf(battle: Battle, entry: Entry) {
  const clip = clipOf(battle, entry);
  return {
    key: clip ? `clip:${clip.id}` : `stream:${entry.id}:${battle.currentRound}`,
    seconds: secondsToWatch(clip ?? ENDLESS, battle.roundSeconds),
  };
}

/** Returns the listener for an entry's progress. */
export function usePlayTimer(battle: Battle, entry: Entry | undefined): () => void {
  const lastTick = useRef(0);
  return () => {
    const gap = performance.now() - lastTick.current;
    lastTick.current += gap;
    if (!battle.requireWatching || !entry || gap > LONGEST_TICK_MS || document.hidden) return;
    const { key, seconds } = showOf(battle, entry);
    const played = secondsPlayed.get()[key] ?? 0;
    if (played < seconds) secondsPlayed.set({ ...secondsPlayed.get(), [key]: played + gap / 1000 });
  };
}

export function useWatching(battle: Battle) {
  const { id, requireWatching, isActive, entries } = battle;
  const played = secondsPlayed.use();
  const shows = requireWatching && isActive ? entries.map((entry) => showOf(battle, entry)) : [];
  // Its key lies outside `/api`, so that signing in or reconnecting doesn't start the wait again.
  const { data: pass } = useQuery({
    queryKey: ["watch-pass", id, ...shows.map(({ key }) => key)],
    queryFn: () => api("GET /api/battles/:id/watch-pass", { params: { id } }),
    enabled: requireWatching && isActive,
    refetchInterval: ({ state }) => state.status === "error" && 3_000,
  });
  const toPlay = shows.map(({ key, seconds }) => seconds - (played[key] ?? 0));
  return { watchPass: pass?.watchPass, secondsLeft: Math.ceil(Math.max(0, ...toPlay)) };
}
