// What a moderator sees of the rings in a battle.
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import type { IntegrityReport, RingView } from "../../../contract/api/integrity.ts";
import type { Side } from "../../../contract/battles.ts";
import { INTEGRITY_LIMITS as LIMITS, RING_SIGNS } from "../../../contract/integrity.ts";
import { splitOfPicks } from "../../../contract/verdict.ts";
import type { Db } from "../../platform/database/index.ts";
import type { Viewer } from "../../platform/viewer.ts";
import {
  assertBattleExists,
  assertMayInspect,
  type Count,
  findVoters,
  isVoiding,
  viewBattle,
} from "../battles/index.ts";
import { changesResult, pollOf, resultWithout } from "./battle-poll.ts";
import { byState, chooseRings, describeRings } from "./ring-views.ts";
import { loadRings, type Searcher, type StoredRing } from "./searches.ts";

const areSplitsShown = ({ rounds }: Battle) => rounds.every(({ split }) => split);

/** Null while a split or a judge's pick is hidden. */
function countOf(battle: Battle): Count | null {
  const { rounds, entries, judges, crowdIsJudge } = battle;
  if (!areSplitsShown(battle) || judges.some(({ hasPicked, entryId }) => hasPicked && !entryId)) return null;
  const splits = rounds.flatMap(({ split }) => split ?? []);
  return { splits, seats: entries, picks: splitOfPicks(judges, entries), crowdIsJudge };
}

function inBattle(battle: Battle, [view, ring]: [RingView, StoredRing]): IntegrityReport["groups"][number] {
  const { round = 1, side = null } = ring.tallies[0] ?? {};
  const count = countOf(battle);
  const votesFor = (wanted: Side) =>
    ring.tallies
      .filter((tally) => battle.entries.find(({ id }) => id === tally.side)?.side === wanted)
      .reduce((sum, { votes }) => sum + votes, 0);
  return {
    ...view,
    round,
    entryId: battle.rounds[round - 1]?.split ? side : null,
    signs: RING_SIGNS.filter((sign) => ring.evidence.some(({ kind }) => kind === sign)),
    split: areSplitsShown(battle) ? { left: votesFor("left"), right: votesFor("right") } : null,
    without: count && resultWithout(count, [ring]),
    changesResult: count && changesResult(count, [ring]),
  };
}

export async function loadReport(
  db: Db,
  search: Searcher,
  id: number,
  viewer: Viewer,
): Promise<IntegrityReport> {
  await assertBattleExists(db, id);
  await assertMayInspect(db, id, viewer);
  const { poll, ...counts } = await pollOf(db, id);
  // A search of a half-voided count would stand for the whole.
  const timeline = counts.hasTraces
    ? await search((await isVoiding(db, id)) ? { ...poll, votes: 0 } : poll)
    : null;
  const [battle, rings] = [
    await viewBattle(db, id, null),
    await loadRings(db, poll.subject, LIMITS.votersShown),
  ];
  const { listed, shown } = chooseRings(rings);
  const voterIds = await findVoters(
    db,
    id,
    shown.flatMap(({ firstVoteIds }) => firstVoteIds),
  );
  const groups = (await describeRings(db, shown, voterIds)).map((ring) => inBattle(battle, ring));
  const count = countOf(battle);
  return {
    ...counts,
    suspicious: listed.reduce((sum, { votes }) => sum + votes, 0),
    changesResult: count && changesResult(count, listed),
    counted: count && resultWithout(count, []),
    without: count && resultWithout(count, listed),
    timeline,
    ...byState(groups),
  };
}
