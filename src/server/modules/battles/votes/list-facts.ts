// What a ballot list says of a battle besides its ballots. It takes a few small reads, however many voted.
import type { UnlabelledHead } from "../../../../contract/ballots/shapes.ts";
import { anyOf, type Db } from "../../../platform/database/index.ts";

export interface ListFacts {
  stated: Pick<
    UnlabelledHead,
    | "battleId"
    | "totalRounds"
    | "endedRounds"
    | "entrants"
    | "judges"
    | "crowdIsJudge"
    | "overruled"
    | "result"
  >;
  /** Differs whenever the list would. */
  basis: string;
}

function loadEntrants(db: Db, battleId: number) {
  return db
    .selectFrom("entries")
    .select(["entries.id as entryId", "side", "userId", "forfeited"])
    .where("battleId", "=", battleId)
    .orderBy("side")
    .execute();
}

function loadPicks(db: Db, battleId: number) {
  return db
    .selectFrom("judges")
    .select(["userId", "entryId"])
    .where("battleId", "=", battleId)
    .orderBy("userId")
    .execute();
}

/** Null for a battle that never went live, or doesn't exist. */
export async function loadListFacts(db: Db, battleId: number): Promise<ListFacts | null> {
  const battle = await db.selectFrom("battles").selectAll().where("id", "=", battleId).executeTakeFirst();
  if (!battle?.liveAt) return null;
  const { totalRounds, currentRound, outcome, winnerEntryId, cancelReason } = battle;
  const isOver = battle.status !== "live";
  const endedRounds = isOver ? currentRound : currentRound - 1;
  const result = isOver ? { outcome, winnerEntryId, cancelReason } : null;
  const entrants = await loadEntrants(db, battleId);
  const judges = isOver ? await loadPicks(db, battleId) : [];
  // Voiding a vote lowers a running count, so these show it without a scan of the votes.
  const counts = await db
    .selectFrom("tallies")
    .select(["entryId", "round", "votes"])
    .where("entryId", "=", anyOf(entrants.map(({ entryId }) => entryId)))
    .where("round", "<=", endedRounds)
    .orderBy("entryId")
    .orderBy("round")
    .execute();

  const overruled = battle.overruled && { overruled: battle.overruled };
  const forfeits = entrants.map(({ forfeited }) => forfeited);
  const picks = judges.map(({ entryId }) => entryId);
  // A reopened window may gain votes and lose as many, but it always has a new end.
  const lastWindowEnd = isOver ? battle.roundEndsAt : null;
  return {
    stated: {
      battleId,
      totalRounds,
      endedRounds,
      entrants,
      judges,
      result,
      ...overruled,
      ...(battle.crowdIsJudge && { crowdIsJudge: true }),
    },
    basis: JSON.stringify({ endedRounds, lastWindowEnd, result, forfeits, picks, counts, ...overruled }),
  };
}
