// The only way that a battle leaves the server. Sealed clips and hidden splits stop here.

import { sql } from "kysely";
import { billedAs } from "../../../contract/accounts.ts";
import type { Person } from "../../../contract/api/accounts.ts";
import type { Battle, Entry, Judgement, Round } from "../../../contract/api/battle-shapes.ts";
import { leader, percentages } from "../../../contract/battles.ts";
import { roundsWon, sumSplits } from "../../../contract/verdict.ts";
import { msg } from "../../../contract/words.ts";
import { anyOf, type Db, type Lookup, now, prepared, type Slots } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import { watchersOf } from "../../platform/push/index.ts";
import { withTitle } from "../../platform/titles.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { loadPeople } from "../accounts/index.ts";
import { categoryOf } from "../arenas/index.ts";
import { commentCount } from "../comments/index.ts";
import { type Judge, judgementOf, loadJudges } from "./judges.ts";
import { isRevealing, isVotingOpen } from "./rules/reveal.ts";
import { loadSeats, type Seat, splitsOf } from "./seats.ts";
import type { BattleRow } from "./tables.ts";
import { loadLatestVotes } from "./votes/latest-votes.ts";
import { accountVoter, type Voter } from "./votes/voter.ts";

const SECRET: Judgement = { entryId: null, scores: null, verdict: "" };

function viewRounds(battle: BattleRow, seats: Seat[]): Round[] {
  return splitsOf(battle, seats).map((split, index) => {
    const number = index + 1;
    const ended = battle.status !== "live" || number < battle.currentRound;
    const winner = ended ? seats.find((seat) => seat.side === leader(split)) : undefined;
    const isShown = ended || battle.votingMode === "immediate";
    return { number, ended, split: isShown ? split : null, winnerEntryId: winner?.id ?? null };
  });
}

/** Counts come from `rounds`, never from the seat, so an entry can't show more than they do. */
function viewEntry(
  battle: BattleRow,
  seat: Seat,
  rounds: Round[],
  person: Person,
  viewer: Viewer | null,
): Entry {
  const isUnsealed = battle.liveAt || seat.userId === viewer?.id;
  const clips = isUnsealed && !seat.removed ? seat.clips : [];
  const current = clips[battle.currentRound - 1] ?? clips[0];
  const shown = rounds.flatMap((round) => round.split ?? []);
  const total = shown.length > 0 ? sumSplits(shown) : null;
  const decided = rounds.flatMap((round) => (round.ended && round.split) || []);
  return {
    ...billedAs(person, seat.billedAs),
    crewName: seat.billedAs,
    id: seat.id,
    userId: seat.userId,
    side: seat.side,
    clips,
    mediaUrl: current?.url ?? null,
    posterUrl: current?.posterUrl ?? null,
    ready: seat.ready,
    streamId: seat.streamId,
    graceEndsAt: seat.graceEndsAt?.toISOString() ?? null,
    forfeited: seat.forfeited,
    disqualified: seat.disqualified,
    removed: seat.removed,
    accepted: seat.accepted,
    disputeHoldsUntil: seat.disputeHoldsUntil?.toISOString() ?? null,
    votes: total ? total[seat.side] : null,
    guestVotes:
      total &&
      rounds.reduce(
        (sum, { number, split }) => sum + ((split && seat.guestVotesByRound.get(number)) ?? 0),
        0,
      ),
    percentage: total ? percentages(total)[seat.side] : null,
    roundsWon: roundsWon(decided)[seat.side],
  };
}

function endTimeOf({
  endedAt,
  roundEndsAt,
  startsAt,
  currentRound,
  totalRounds,
  roundSeconds,
}: BattleRow): Date | null {
  const roundsAfter = (time: Date, rounds: number) => new Date(time.getTime() + rounds * roundSeconds * 1000);
  if (endedAt) return endedAt;
  if (roundEndsAt) return roundsAfter(roundEndsAt, totalRounds - currentRound);
  return startsAt && roundsAfter(startsAt, totalRounds);
}

const selectRows = prepared((db, { ids }: Slots<{ ids: number[] }>) =>
  db
    .selectFrom("battles")
    .selectAll()
    .select((eb) => [
      now.as("asOf"),
      categoryOf(eb.ref("battles.arena")).as("category"),
      watchersOf("battle", eb.ref("battles.id")).as("liveViewers"),
      commentCount("battle", eb.ref("battles.id")).as("comments"),
      sql<number>`(select count(*) from rulings where battle_id = battles.id)`.as("rulings"),
      eb
        .selectFrom("battles as rematch")
        .select("rematch.id")
        .whereRef("rematch.rematchOf", "=", "battles.id")
        .where("rematch.status", "<>", "cancelled")
        .as("rematchId"),
    ])
    .where("id", "=", anyOf(ids)),
);

const selectInvitations = prepared((db, { ids }: Slots<{ ids: number[] }>) =>
  db.selectFrom("invitations").selectAll().where("battleId", "=", anyOf(ids)).orderBy("userId"),
);

interface Parts {
  row: Awaited<ReturnType<typeof selectRows>>[number];
  seats: Seat[];
  invitations: { userId: number; declined: boolean; withdrew: boolean }[];
  judges: Judge[];
  myVote: Battle["myVote"];
  people: Lookup<Person>;
}

function toBattle({ row, seats, invitations, judges, myVote, people }: Parts, viewer: Viewer | null): Battle {
  const { hostId, manager, room, rematchOf, endedAt, screening, answeredPostId, lapsesAt, ...plain } =
    withTitle(row);
  const rounds = viewRounds(row, seats);
  const revealed = isRevealing(row, row.asOf) ? row.revealed : null;
  const isActive = isVotingOpen(row, row.asOf);
  const isHeld = row.status === "review" && row.outcome !== "forfeit";
  const total = sumSplits(splitsOf(row, seats));
  return {
    ...plain,
    host: people.find(hostId),
    answer: answeredPostId && lapsesAt ? { postId: answeredPostId, lapsesAt: lapsesAt.toISOString() } : null,
    invitations: invitations.map(({ userId, declined, withdrew }) => ({
      user: people.get(userId),
      declined,
      withdrew,
    })),
    judges: judges.map((judge, index) => ({
      id: judge.id,
      user: people.get(judge.userId),
      hasPicked: judge.entryId !== null,
      ...(row.status === "live" && index >= (revealed ?? 0) ? SECRET : judgementOf(judge)),
    })),
    isActive,
    revealed,
    startsAt: row.startsAt?.toISOString() ?? null,
    roundEndsAt: isActive && row.roundEndsAt ? row.roundEndsAt.toISOString() : null,
    endTime: endTimeOf(row)?.toISOString() ?? null,
    reviewEndsAt: row.status === "review" && row.reviewEndsAt ? row.reviewEndsAt.toISOString() : null,
    heldUntil: isHeld && row.heldUntil && row.heldUntil > row.asOf ? row.heldUntil.toISOString() : null,
    liveAt: row.liveAt?.toISOString() ?? null,
    createdAt: row.createdAt.toISOString(),
    asOf: row.asOf.toISOString(),
    entries: seats.map((seat) => viewEntry(row, seat, rounds, people.get(seat.userId), viewer)),
    rounds,
    totalVotes: total.left + total.right,
    myVote,
  };
}

/** These battles as `viewer` may see them, in the order given and in a fixed number of queries. */
export async function viewBattles(
  db: Db,
  ids: number[],
  viewer: Viewer | null,
  voter: Voter = accountVoter(viewer),
): Promise<Battle[]> {
  // The rows come first. Counts read after them can be newer, but never belong to a window that they call ended.
  const rows = await selectRows(db, { ids });
  const [seats, invitations, judges, myVotes] = await Promise.all([
    loadSeats(db, ids),
    selectInvitations(db, { ids }),
    loadJudges(db, rows),
    loadLatestVotes(
      db,
      voter.userId || voter.browserId ? ids.map((battleId) => ({ battleId, ...voter })) : [],
    ),
  ]);
  const userIds = [...seats, ...invitations, ...judges].map(({ userId }) => userId);
  const people = await loadPeople(db, [...userIds, ...rows.flatMap((row) => row.hostId ?? [])]);

  return rows
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map((row) => {
      const isOwn = ({ battleId }: { battleId: number }) => battleId === row.id;
      const myVote = myVotes[ids.indexOf(row.id)] ?? null;
      return toBattle(
        {
          row,
          seats: seats.filter(isOwn),
          invitations: invitations.filter(isOwn),
          judges: judges.filter(isOwn),
          myVote,
          people,
        },
        viewer,
      );
    });
}

export async function viewBattle(db: Db, id: number, viewer: Viewer | null): Promise<Battle> {
  const [battle] = await viewBattles(db, [id], viewer);
  if (!battle) throw notFound(msg("That battle doesn't exist."));
  return battle;
}

/** Every battle is public, so this is the whole access rule. */
export async function battleExists(db: Db, id: number): Promise<boolean> {
  return Boolean(await db.selectFrom("battles").select("id").where("id", "=", id).executeTakeFirst());
}

export async function assertBattleExists(db: Db, id: number): Promise<void> {
  if (!(await battleExists(db, id))) throw notFound(msg("That battle doesn't exist."));
}
