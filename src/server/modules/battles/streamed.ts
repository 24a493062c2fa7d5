// What a battle needs to know about its entrants' streams. The module that runs them tells it.
import { hasEnded, STREAMED } from "../../../contract/battles.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, secondsFromNow } from "../../platform/database/index.ts";
import { conflict, forbidden } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { loadMedia, setGrant } from "../media/index.ts";
import { changeBattle, type LockedBattle } from "./life-cycle.ts";
import { entryUse } from "./seats.ts";

const seatOf = ({ seats }: LockedBattle, userId: number) => seats.find((seat) => seat.userId === userId);

/** Voting that a moderator reopens goes on with the recordings. */
const wantsStreams = ({ status, reviewEndsAt }: LockedBattle) => !hasEnded(status) && !reviewEndsAt;

export function assertMayStreamIn(platform: Platform, db: Db, battleId: number, userId: number) {
  return changeBattle(platform, db, battleId, async (_tx, battle) => {
    if (!battle.streamed)
      throw conflict("not_streamed", msg("This battle is played with clips, not streams."));
    if (!seatOf(battle, userId)) throw forbidden("not_entrant", msg("Enter this battle first."));
    if (!wantsStreams(battle)) throw conflict("voting_closed", msg("This battle is over."));
  });
}

interface Signal {
  /** Their stream, unless it has ended. */
  streamId: number | null;
  onAir: boolean;
}

/** `read` runs under the battle's lock, so an older report can't overtake a newer one. */
export function noteSignal(
  platform: Platform,
  db: Db,
  { battleId, userId }: { battleId: number; userId: number },
  read: (tx: Db) => Promise<Signal>,
): Promise<void> {
  return changeBattle(platform, db, battleId, async (tx, battle) => {
    const seat = seatOf(battle, userId);
    if (!seat) return;
    const { streamId, onAir } = await read(tx);
    const grace = seat.ready ? secondsFromNow(STREAMED.graceSeconds) : seat.graceEndsAt;
    const graceEndsAt = !onAir && wantsStreams(battle) ? grace : null;
    await tx.updateTable("entries").set({ streamId, onAir, graceEndsAt }).where("id", "=", seat.id).execute();
  });
}

/** A recording becomes its entrant's clip, unless the battle never began. Of several, the longest stays. */
export function enterRecording(
  platform: Platform,
  db: Db,
  battleId: number,
  userId: number,
  mediaId: number,
) {
  return changeBattle(platform, db, battleId, async (tx, battle) => {
    const seat = seatOf(battle, userId);
    if (!seat || !battle.liveAt) return;
    const seconds = (await loadMedia(tx, [mediaId])).get(mediaId).durationSeconds ?? 0;
    if (seat.clips.some((clip) => (clip.durationSeconds ?? 0) > seconds)) return;
    await tx.deleteFrom("entryClips").where("entryId", "=", seat.id).execute();
    await tx.insertInto("entryClips").values({ entryId: seat.id, round: 1, mediaId }).execute();
    await setGrant(tx, entryUse(seat.id), {
      mediaIds: [mediaId],
      audience: "everyone",
      frozen: !battle.endedAt,
    });
  });
}
