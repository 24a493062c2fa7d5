import { type Expression, type InferResult, sql } from "kysely";
import type { Challenge, ChallengeFilter, Standing } from "../../../contract/api/challenges.ts";
import type { ChallengeStatus } from "../../../contract/challenges.ts";
import { msg } from "../../../contract/words.ts";
import { anyOf, asc, type Db, desc, now, readPage } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import { contestNow } from "../../platform/uptime.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { assertArenaExists } from "../arenas/index.ts";
import { battleFacts, entryFacts } from "../battles/index.ts";
import { loadMedia } from "../media/index.ts";

/** For a query on `challenges`. */
export const challengeStatus = sql<ChallengeStatus>`
  case when starts_at > ${contestNow} then 'upcoming' when deadline <= ${contestNow} then 'ended' else 'active' end`;

const participants = sql<number>`(
  select count(distinct user_id) from challenge_battles join ${entryFacts} entry using (battle_id)
  where challenge_id = challenges.id
)`;

/** A prize that went back to the treasury is on offer again. */
export function prizeBattles(db: Db, challengeId: Expression<number>) {
  return db
    .selectFrom("challengeBattles")
    .innerJoin(battleFacts.as("battle"), "battle.id", "challengeBattles.battleId")
    .select((eb) => eb.fn.countAll<number>().as("count"))
    .where("challengeId", "=", challengeId)
    .where("battle.prize", ">", 0)
    .where("status", "<>", "cancelled")
    .where("outcome", "is distinct from", "walkover");
}

/** Where someone stands in each of these challenges, by challenge id. */
export async function loadStandings(
  db: Db,
  challengeIds: number[],
  userId: number,
): Promise<Map<number, Standing>> {
  const seats = await db
    .selectFrom("challengeBattles")
    .innerJoin(entryFacts.as("entry"), "entry.battleId", "challengeBattles.battleId")
    .select(["challengeId", "entry.battleId", "status"])
    .where("challengeId", "=", anyOf(challengeIds))
    .where("userId", "=", userId)
    .where("endedAt", "is", null)
    .orderBy("entryId")
    .execute();
  return new Map(
    seats.map(({ challengeId, battleId, status }) => [
      challengeId,
      { battleId, state: status === "open" ? "waiting" : "paired" },
    ]),
  );
}

function selectChallenges(db: Db) {
  const taken = prizeBattles(db, sql.ref("challenges.id")).where("status", "<>", "open");
  const prizesLeft = sql<number>`case when prize = 0 then 0 else prize_count - ${taken} end`;
  return db
    .selectFrom("challenges")
    .selectAll()
    .select([challengeStatus.as("status"), participants.as("participants"), prizesLeft.as("prizesLeft")]);
}

async function toChallenges(
  db: Db,
  rows: InferResult<ReturnType<typeof selectChallenges>>,
  viewer: Viewer | null,
): Promise<Challenge[]> {
  const ids = rows.map((row) => row.id);
  const videoIds = rows.flatMap((row) => row.videoId ?? []);
  const [videos, standings] = await Promise.all([
    loadMedia(db, videoIds),
    viewer && loadStandings(db, ids, viewer.id),
  ]);
  return rows.map(({ videoId, startsAt, deadline, ...plain }) => ({
    ...plain,
    startsAt: startsAt.toISOString(),
    deadline: deadline?.toISOString() ?? null,
    video: videos.find(videoId),
    myStanding: standings?.get(plain.id) ?? null,
  }));
}

export async function listChallenges(
  db: Db,
  filter: ChallengeFilter,
  viewer: Viewer | null,
): Promise<Challenge[]> {
  const { type, arena, status } = filter;
  await assertArenaExists(db, arena);
  const statuses: ChallengeStatus[] = status ? [status] : ["active", "upcoming"];
  let query = selectChallenges(db).where(challengeStatus, "=", anyOf(statuses));
  if (type) query = query.where("type", "=", type);
  if (arena) query = query.where("arena", "=", arena);
  const order = [
    asc(sql`starts_at > ${now}`),
    desc("featured"),
    asc(sql`coalesce(deadline, 'infinity')`),
    asc("id"),
  ];
  return toChallenges(db, await readPage(query, filter, order), viewer);
}

export async function findChallenge(
  db: Db,
  id: number,
  viewer: Viewer | null,
): Promise<Challenge | undefined> {
  return (await toChallenges(db, await selectChallenges(db).where("id", "=", id).execute(), viewer))[0];
}

export async function viewChallenge(db: Db, id: number, viewer: Viewer | null): Promise<Challenge> {
  const challenge = await findChallenge(db, id, viewer);
  if (!challenge) throw notFound(msg("That challenge doesn't exist."));
  return challenge;
}
