// A battle's entries with their clips and counts, unfiltered. Only views.ts decides what may be shown.
import type { Media } from "../../../contract/api/media.ts";
import { fitsLimits } from "../../../contract/arenas.ts";
import type { Side, Split } from "../../../contract/battles.ts";
import { msg } from "../../../contract/words.ts";
import { anyOf, type Db } from "../../platform/database/index.ts";
import { badInput } from "../../platform/errors.ts";
import { loadMedia } from "../media/index.ts";
import type { BattleRow } from "./tables.ts";

export interface Seat {
  id: number;
  battleId: number;
  userId: number;
  side: Side;
  forfeited: boolean;
  disqualified: boolean;
  removed: boolean;
  accepted: boolean;
  disputeHoldsUntil: Date | null;
  billedAs: string | null;
  streamId: number | null;
  graceEndsAt: Date | null;
  clips: Media[];
  ready: boolean;
  votesByRound: Map<number, number>;
  guestVotesByRound: Map<number, number>;
}

/** The name under which an entry holds its clips. */
export const entryUse = (entryId: number) => `entry:${entryId}`;

/** The seats of these battles, left first, in a fixed number of queries. */
export async function loadSeats(db: Db, battleIds: number[]): Promise<Seat[]> {
  const entries = await db
    .selectFrom("entries")
    .innerJoin("battles", "battles.id", "entries.battleId")
    .leftJoin("disputes", "disputes.entryId", "entries.id")
    .select(["entries.id", "battleId", "userId", "side", "forfeited", "disqualified", "accepted", "limits"])
    .select([
      "entries.removed",
      "billedAs",
      "streamId",
      "onAir",
      "onStage",
      "graceEndsAt",
      "holdsUntil as disputeHoldsUntil",
    ])
    .where("battleId", "=", anyOf(battleIds))
    .orderBy("side")
    .execute();
  const entryIds = anyOf(entries.map((entry) => entry.id));
  const clipRows = await db
    .selectFrom("entryClips")
    .selectAll()
    .where("entryId", "=", entryIds)
    .orderBy("round")
    .execute();
  const tallies = await db.selectFrom("tallies").selectAll().where("entryId", "=", entryIds).execute();
  const media = await loadMedia(
    db,
    clipRows.map((clip) => clip.mediaId),
  );

  return entries.map(({ limits, onAir, onStage, ...entry }) => {
    const clips = clipRows.filter((clip) => clip.entryId === entry.id).map((clip) => media.get(clip.mediaId));
    const isPlayable = (clip: Media) =>
      clip.status === "ready" && fitsLimits(limits, clip.durationSeconds ?? 0);
    const ownTallies = tallies.filter((tally) => tally.entryId === entry.id);
    return {
      ...entry,
      clips,
      ready: onAir || onStage || (clips.length > 0 && clips.every(isPlayable)),
      votesByRound: new Map(ownTallies.map(({ round, votes }) => [round, votes])),
      guestVotesByRound: new Map(ownTallies.map(({ round, guestVotes }) => [round, guestVotes])),
    };
  });
}

/** The votes of each round that has opened. */
export function splitsOf(battle: Pick<BattleRow, "liveAt" | "currentRound">, seats: Seat[]): Split[] {
  const votes = (side: Side, round: number) =>
    seats.find((seat) => seat.side === side)?.votesByRound.get(round) ?? 0;
  const opened = battle.liveAt ? battle.currentRound : 0;
  return Array.from({ length: opened }, (_, index) => ({
    left: votes("left", index + 1),
    right: votes("right", index + 1),
  }));
}

export function seatById({ seats }: { seats: Seat[] }, entryId: number) {
  const seat = seats.find(({ id }) => id === entryId);
  if (!seat) throw badInput("unknown_entry", msg("That entry isn't in this battle.")).about("entryId");
  return seat;
}
