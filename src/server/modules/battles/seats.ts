// A battle's entries with their clips and counts, unfiltered. Only views.ts decides what may be shown.
import { jsonArrayFrom } from "kysely/helpers/postgres";
import type { Media } from "../../../contract/api/media.ts";
import { fitsLimits } from "../../../contract/arenas.ts";
import type { Side, Split } from "../../../contract/battles.ts";
import { msg } from "../../../contract/words.ts";
import { anyOf, type Db, prepared, type Slots } from "../../platform/database/index.ts";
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

const selectSeats = prepared((db, { battleIds }: Slots<{ battleIds: number[] }>) =>
  db
    .selectFrom("entries")
    .innerJoin("battles", "battles.id", "entries.battleId")
    .leftJoin("disputes", "disputes.entryId", "entries.id")
    .select(["entries.id", "battleId", "userId", "side", "forfeited", "disqualified", "accepted", "limits"])
    .select(["entries.removed", "billedAs", "streamId", "onAir", "onStage", "graceEndsAt"])
    .select((eb) => [
      "holdsUntil as disputeHoldsUntil",
      jsonArrayFrom(
        eb.selectFrom("entryClips").select("mediaId").whereRef("entryId", "=", "entries.id").orderBy("round"),
      ).as("clipRows"),
      jsonArrayFrom(
        eb
          .selectFrom("tallies")
          .select(["round", "votes", "guestVotes"])
          .whereRef("entryId", "=", "entries.id"),
      ).as("tallies"),
    ])
    .where("battleId", "=", anyOf(battleIds))
    .orderBy("side"),
);

/** The seats of these battles, left first, in a fixed number of queries. */
export async function loadSeats(db: Db, battleIds: number[]): Promise<Seat[]> {
  const entries = await selectSeats(db, { battleIds });
  const media = await loadMedia(
    db,
    entries.flatMap(({ clipRows }) => clipRows.map((clip) => clip.mediaId)),
  );

  return entries.map(({ limits, onAir, onStage, clipRows, tallies, ...entry }) => {
    const clips = clipRows.map((clip) => media.get(clip.mediaId));
    const isPlayable = (clip: Media) =>
      clip.status === "ready" && fitsLimits(limits, clip.durationSeconds ?? 0);
    return {
      ...entry,
      clips,
      ready: onAir || onStage || (clips.length > 0 && clips.every(isPlayable)),
      votesByRound: new Map(tallies.map(({ round, votes }) => [round, votes])),
      guestVotesByRound: new Map(tallies.map(({ round, guestVotes }) => [round, guestVotes])),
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
