// The first to join is seated in a new open battle, and the next takes its other seat.

import { sql } from "kysely";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { msg } from "../../../contract/words.ts";
import { anyOf, type Db, transact } from "../../platform/database/index.ts";
import { conflict } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import {
  awaitRival,
  createBattle,
  enterBattle,
  entryFacts,
  viewBattles,
  withdraw,
} from "../battles/index.ts";
import { claimMedia } from "../media/index.ts";
import { isBlocked } from "../social/index.ts";
import { lockChallenge, lockOpenBattles } from "./life-cycle.ts";
import { loadStandings, prizeBattles, viewChallenge } from "./views.ts";

const BATTLE_TERMS = { votingMode: "timed", roundSeconds: 24 * 60 * 60 } as const;

type LockedChallenge = Awaited<ReturnType<typeof lockChallenge>>;

/** Whoever has waited longest with a playable clip. */
function chooseBattle(open: Battle[]): Battle | undefined {
  const hasReadyRival = ({ entries }: Battle) => entries.length === 1 && entries.every(({ ready }) => ready);
  return open.find(hasReadyRival);
}

async function withoutBlocked(db: Db, battleIds: number[], userId: number): Promise<number[]> {
  const barred = await db
    .selectFrom(entryFacts.as("entry"))
    .select("battleId")
    .where("battleId", "=", anyOf(battleIds))
    .where(isBlocked(userId, sql.ref("entry.userId")))
    .execute();
  return battleIds.filter((id) => !barred.some(({ battleId }) => battleId === id));
}

async function openBattle(platform: Platform, tx: Db, challenge: LockedChallenge): Promise<number> {
  const { id: challengeId, title, description, arena, limits } = challenge;
  const { count } = await prizeBattles(tx, sql.val(challengeId)).executeTakeFirstOrThrow();
  const prize = count < challenge.prizeCount ? challenge.prize : 0;
  const battleId = await createBattle(
    platform,
    tx,
    null,
    {
      title,
      description,
      arena,
      prize,
      ...BATTLE_TERMS,
    },
    { limits },
  );
  await tx.insertInto("challengeBattles").values({ challengeId, battleId }).execute();
  return battleId;
}

async function findSeat(platform: Platform, tx: Db, challenge: LockedChallenge, userId: number) {
  const openIds = await lockOpenBattles(tx, challenge.id);
  const standing = (await loadStandings(tx, [challenge.id], userId)).get(challenge.id);
  if (standing?.state === "paired") {
    throw conflict("already_paired", msg("You can join again once your battle in this challenge has ended."));
  }
  if (standing) return standing.battleId;
  const battle = chooseBattle(await viewBattles(tx, await withoutBlocked(tx, openIds, userId), null));
  return battle?.id ?? openBattle(platform, tx, challenge);
}

/** Seats `userId`, or replaces their clip while they wait, and returns the battle's id. */
export function joinChallenge(
  platform: Platform,
  db: Db,
  challengeId: number,
  userId: number,
  mediaId: number,
): Promise<number> {
  return transact(db, async (tx) => {
    const challenge = await lockChallenge(tx, challengeId);
    if (challenge.status === "ended") throw conflict("challenge_closed", msg("This challenge has ended."));
    const battleId = await findSeat(platform, tx, challenge, userId);
    // A clip that went on to fail would hold a stranger in a battle that never starts.
    const clip = await claimMedia(tx, userId, mediaId, ["video"]);
    if (clip.status !== "ready") {
      throw conflict("media_processing", msg("Wait until your clip is ready, then join.")).about("mediaId");
    }
    await enterBattle(platform, tx, battleId, userId, [mediaId]);
    await awaitRival(tx, battleId, challenge.startsAt);
    return battleId;
  });
}

export async function leaveChallenge(platform: Platform, challengeId: number, viewer: Viewer): Promise<void> {
  const { myStanding } = await viewChallenge(platform.db, challengeId, viewer);
  if (!myStanding) throw conflict("not_waiting", msg("You aren't waiting in this challenge."));
  await withdraw(platform, myStanding.battleId, viewer.id, { onlyIfOpen: true });
}
