// Plays a fixture through the real life cycle, moving its times back where a real battle would wait.
import { sql } from "kysely";
import type { Side } from "../../contract/battles.ts";
import { NO_STAKES, totalPrizes } from "../../contract/stakes.ts";
import { findOpenArena, prizesOf } from "../../server/modules/arenas/index.ts";
import {
  addInvitation,
  advanceBattle,
  createBattle,
  enterBattle,
} from "../../server/modules/battles/index.ts";
import { type Db, readClock } from "../../server/platform/database/index.ts";
import type { Platform } from "../../server/platform/platform.ts";
import { CAST, CAST_NAMES, type CastName } from "../content/cast.ts";
import { CLIPS } from "../content/clips.ts";
import type { Fixture } from "../content/fixture.ts";
import { SIGN_IN_ACCOUNTS } from "../content/sign-in-accounts.ts";
import { findClip } from "./clips.ts";
import { addComments, type SampleComment } from "./comments.ts";
import { grantPlayMoney } from "./credits.ts";
import { castId } from "./people.ts";
import { castStuffedVotes } from "./ring.ts";
import { castPick, castVotes } from "./votes.ts";

/** How much of a live battle's window has gone by when it is staged, to account for its votes. */
export const ELAPSED_MINUTES = 10;

/** Short, so that a sample that has been replaced is soon settled and cleared away. */
const REVIEW_MINUTES = 2;

const panelOf = ({ judges = {} }: Fixture) => Object.entries(judges) as [CastName, Side | null][];

async function openBattle(platform: Platform, tx: Db, fixture: Fixture): Promise<number> {
  const { host, invites, minutes, startsInMinutes, featured } = fixture;
  const time = await readClock(tx);
  const terms = {
    ...fixture.terms,
    ...(fixture.official && prizesOf(await findOpenArena(tx, fixture.terms.arena))),
    ...fixture.stakes,
    judges: panelOf(fixture).map(([name]) => CAST[name].username),
    roundSeconds: minutes * 60,
    inviteOnly: invites !== undefined,
    startsAt: startsInMinutes ? new Date(time.getTime() + startsInMinutes * 60_000).toISOString() : null,
  };
  const hostId = host ? await castId(tx, host) : null;
  if (hostId) await grantPlayMoney(platform, tx, hostId, totalPrizes({ ...NO_STAKES, ...fixture.stakes }));
  const reviewSeconds = fixture.inReview ? undefined : REVIEW_MINUTES * 60;
  const battleId = await createBattle(platform, tx, hostId, terms, { featured, reviewSeconds });
  if (invites) await addInvitation(platform, tx, battleId, await castId(tx, invites));
  return battleId;
}

async function seatEntrants(
  platform: Platform,
  tx: Db,
  battleId: number,
  { clips, stakes }: Fixture,
): Promise<void> {
  for (const [index, name] of clips.entries()) {
    const { ownerId, mediaId } = await findClip(tx, name);
    await grantPlayMoney(platform, tx, ownerId, stakes?.entryFee ?? 0);
    const entryId = await enterBattle(platform, tx, battleId, ownerId, [mediaId]);
    // Sides are drawn at random, and a sample's are fixed.
    if (index === 0)
      await tx.updateTable("entries").set({ side: "left" }).where("id", "=", entryId).execute();
  }
}

/** Moves a battle into the past, as if so many minutes had gone by. */
export async function age(tx: Db, battleId: number, minutes: number): Promise<void> {
  const span = sql`make_interval(mins => ${minutes})`;
  await sql`
    with aged_entries as (update entries set created_at = created_at - ${span} where battle_id = ${battleId}),
      aged_votes as (update votes set created_at = created_at - ${span} where battle_id = ${battleId})
    update battles set created_at = created_at - ${span}, live_at = live_at - ${span},
      round_ends_at = round_ends_at - ${span}, review_ends_at = review_ends_at - ${span},
      ended_at = ended_at - ${span}
    where id = ${battleId}`.execute(tx);
}

async function playRounds(platform: Platform, tx: Db, battleId: number, fixture: Fixture): Promise<void> {
  const { votes = [], minutes, endedHoursAgo, inReview, ring } = fixture;
  for (const [index, split] of votes.entries()) {
    const isOver = endedHoursAgo !== undefined || inReview || index < votes.length - 1;
    await age(tx, battleId, isOver ? minutes : ELAPSED_MINUTES);
    await (ring ? castStuffedVotes(tx, battleId, split, ring) : castVotes(tx, battleId, split));
    await advanceBattle(platform, tx, battleId);
  }
  if (inReview && !ring) {
    await tx
      .updateTable("entries")
      .set({ accepted: true })
      .where((eb) => eb.and({ battleId, side: "right" }))
      .execute();
  }
  if (!endedHoursAgo) return;
  await age(tx, battleId, REVIEW_MINUTES);
  await advanceBattle(platform, tx, battleId);
  await age(tx, battleId, endedHoursAgo * 60);
}

/** Gives the fixture's comments authors, likes and times, which vary with the battle. */
function commentsOn(battleId: number, { comments = [], clips }: Fixture): SampleComment[] {
  const absent = [
    ...Object.values(SIGN_IN_ACCOUNTS),
    CAST.bot,
    ...clips.map((name) => CAST[CLIPS[name].owner]),
  ];
  const onlookers = CAST_NAMES.filter((name) => !absent.includes(CAST[name]));
  const first = (battleId * 5) % onlookers.length;
  const authors = [...onlookers.slice(first), ...onlookers.slice(0, first)];
  const gapSeconds = (ELAPSED_MINUTES * 60) / (comments.length + 1);
  return authors.flatMap((author, index) => {
    const content = comments[index];
    const likes = 5 + ((battleId * 7 + index * 19) % 47);
    return content
      ? [{ author, content, likes, secondsAgo: (comments.length - index - 0.7) * gapSeconds }]
      : [];
  });
}

/** Returns the battle's id. `tx` must be a transaction, so that nobody sees the battle half made. */
export async function stageBattle(platform: Platform, tx: Db, fixture: Fixture): Promise<number> {
  const battleId = await openBattle(platform, tx, fixture);
  await seatEntrants(platform, tx, battleId, fixture);
  await playRounds(platform, tx, battleId, fixture);
  for (const [name, side] of panelOf(fixture))
    if (side) await castPick(tx, battleId, await castId(tx, name), side);
  await addComments(tx, { subjectKind: "battle", subjectId: battleId }, commentsOn(battleId, fixture));
  return battleId;
}
