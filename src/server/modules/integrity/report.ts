import type { Battle } from "../../../contract/api/battle-shapes.ts";
import type { IntegrityReport } from "../../../contract/api/integrity.ts";
import { INTEGRITY_LIMITS as LIMITS } from "../../../contract/integrity.ts";
import { decideVerdict, splitOfPicks } from "../../../contract/verdict.ts";
import { msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { conflict } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { keyedHash } from "../../platform/secrets.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { loadPeople } from "../accounts/index.ts";
import { assertBattleExists, assertMayRule, readVotes, viewBattle, voidVotes } from "../battles/index.ts";
import { findRings, type Ring } from "./rings.ts";

const VOTES_PER_READ = 5_000;

/** Oldest first. They are read in pages, so that no connection is held for long. */
async function loadVotes(db: Db, battleId: number): Promise<StoredVote[]> {
  const votes: StoredVote[] = [];
  while (votes.length <= LIMITS.votes) {
    const page = await readVotes(db, battleId, VOTES_PER_READ, votes.at(-1)?.id);
    votes.push(...page);
    if (page.length < VOTES_PER_READ)
      return votes.sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime());
  }
  throw conflict(
    "too_many_votes",
    msg("A report covers at most {votes, plural, one {# vote} other {# votes}}.", { votes: LIMITS.votes }),
  );
}

type StoredVote = Awaited<ReturnType<typeof readVotes>>[number];

/** A ring's own key may name an entry, which would give away a hidden side. */
function ringsAmong({ folder }: Platform, votes: StoredVote[]): Ring[] {
  const seal = (key: string) => keyedHash(folder, `ring:${key}`);
  return findRings(votes.filter((vote) => vote.voidReason === null)).map((ring) => ({
    ...ring,
    key: seal(ring.key),
  }));
}

function changesResult({ rounds, entries, judges, crowdIsJudge }: Battle, rings: Ring[]): boolean | null {
  const splits = rounds.flatMap(({ split }) => split ?? []);
  if (splits.length < rounds.length) return null;
  if (entries.some((entry) => entry.forfeited)) return false;
  const without = splits.map((split) => ({ ...split }));
  for (const { round, entryId, votes } of rings) {
    const [split, entry] = [without[round - 1], entries.find(({ id }) => id === entryId)];
    if (split && entry) split[entry.side] -= votes.length;
  }
  const picks = splitOfPicks(judges, entries);
  return decideVerdict(without, picks, crowdIsJudge) !== decideVerdict(splits, picks, crowdIsJudge);
}

export async function loadReport(
  platform: Platform,
  battleId: number,
  viewer: Viewer,
): Promise<IntegrityReport> {
  const { db } = platform;
  const battle = await viewBattle(db, battleId, null);
  await assertMayRule(db, battleId, viewer);
  const votes = await loadVotes(db, battleId);
  const rings = ringsAmong(platform, votes);
  const shown = rings.slice(0, LIMITS.groupsShown);
  const someVoterIds = (ring: Ring) =>
    ring.votes.flatMap(({ userId }) => userId ?? []).slice(0, LIMITS.votersShown);
  const people = await loadPeople(db, shown.flatMap(someVoterIds));

  return {
    votes: votes.length,
    voided: votes.filter((vote) => vote.voidReason !== null).length,
    suspicious: rings.reduce((sum, ring) => sum + ring.votes.length, 0),
    changesResult: changesResult(battle, rings),
    hasTraces: votes.some((vote) => vote.networkHash !== null),
    groups: shown.map((ring) => ({
      ...ring,
      entryId: battle.rounds[ring.round - 1]?.split ? ring.entryId : null,
      votes: ring.votes.length,
      firstAt: ring.votes[0]?.createdAt.toISOString() ?? "",
      lastAt: ring.votes.at(-1)?.createdAt.toISOString() ?? "",
      guests: ring.votes.filter(({ userId }) => userId === null).length,
      someVoters: someVoterIds(ring).map((id) => people.get(id)),
      changesResult: changesResult(battle, [ring]),
    })),
  };
}

export async function voidRing(
  platform: Platform,
  battleId: number,
  viewer: Viewer,
  order: { group: string; reason: string },
) {
  const { db } = platform;
  await assertBattleExists(db, battleId);
  await assertMayRule(db, battleId, viewer);
  // Before the battle is locked, since it takes long. A vote that joins the ring meanwhile shows in the next report.
  const ring = ringsAmong(platform, await loadVotes(db, battleId)).find(({ key }) => key === order.group);
  if (!ring) throw conflict("no_such_group", msg("That group is no longer in the report."));
  const voteIds = ring.votes.map(({ id }) => id);
  await voidVotes(platform, battleId, viewer, { reason: order.reason, voteIds });
}
