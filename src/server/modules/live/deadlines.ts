import { STREAMED } from "../../../contract/battles.ts";
import { type EndReason, LIVE_LIMITS } from "../../../contract/live.ts";
import type { StreamRow } from "./tables.ts";

type Times = Pick<StreamRow, "onAir" | "battleId" | "createdAt" | "startedAt" | "offAirAt">;

/** Why an unfinished stream must end by now, if it must. */
export function overdueReason(stream: Times, now: Date): EndReason | null {
  const { onAir, battleId, createdAt, startedAt, offAirAt } = stream;
  const dropSeconds = battleId ? STREAMED.graceSeconds : LIVE_LIMITS.dropSeconds;
  const secondsSince = (time: Date) => (now.getTime() - time.getTime()) / 1000;
  if (!startedAt) return secondsSince(createdAt) >= LIVE_LIMITS.waitingMinutes * 60 ? "abandoned" : null;
  if (!onAir && offAirAt && secondsSince(offAirAt) >= dropSeconds) return "abandoned";
  return secondsSince(startedAt) >= LIVE_LIMITS.longestHours * 3600 ? "too_long" : null;
}
