import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { ENDLESS, secondsToWatch } from "../../../contract/battles.ts";
import { msg } from "../../../contract/words.ts";
import { conflict } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { keyedHash } from "../../platform/secrets.ts";

function sign({ folder }: Platform, battleId: number, round: number, validFrom: number): string {
  const claim = `${round}.${validFrom}`;
  return `${claim}.${keyedHash(folder, `watch:${battleId}:${claim}`)}`;
}

/** It names no account, so a guest can watch first and sign up afterwards. */
export function issueWatchPass(platform: Platform, battle: Battle) {
  const { id, isActive, currentRound, roundSeconds, entries, asOf } = battle;
  if (!isActive) throw conflict("voting_closed", msg("Voting isn't open in this battle."));
  const clips = entries.map((entry) => entry.clips[currentRound - 1] ?? entry.clips[0] ?? ENDLESS);
  const seconds = Math.max(...clips.map((clip) => secondsToWatch(clip, roundSeconds)));
  const validFrom = Date.parse(asOf) + seconds * 1000;
  return {
    watchPass: sign(platform, id, currentRound, validFrom),
    validFrom: new Date(validFrom).toISOString(),
  };
}

export function readWatchPass(platform: Platform, battleId: number, pass: string | undefined) {
  const [round, validFrom] = pass?.split(".").map(Number) ?? [];
  if (!round || !validFrom || pass !== sign(platform, battleId, round, validFrom)) return {};
  return { watchedRound: round, watchedAt: new Date(validFrom).toISOString() };
}
