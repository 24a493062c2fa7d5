// What a moderator sees of the rings among a qualifier's voters.
import type { PicksReport } from "../../../contract/api/integrity-qualifiers.ts";
import { INTEGRITY_LIMITS as LIMITS } from "../../../contract/integrity.ts";
import type { Db } from "../../platform/database/index.ts";
import type { Viewer } from "../../platform/viewer.ts";
import {
  arePicksOpenToRulings,
  assertByCrowd,
  assertMayRuleOnPicks,
  prepareWhatIf,
} from "../qualifiers/index.ts";
import { loadEntrants, loadTournament, partiesTo, type TournamentState } from "../tournaments/index.ts";
import { listedVoters, loadPickRings, pollOfPicks } from "./qualifier-poll.ts";
import { byState, chooseRings, describeRings } from "./ring-views.ts";
import type { Searcher } from "./searches.ts";

/** It tells of standings, so there is no answer while judging is open. */
async function prepareChanges(db: Db, tournament: TournamentState, hasRings: boolean) {
  if (!tournament.stages[0]?.closedAt) return async () => null;
  if (!hasRings) return async () => ({ goThrough: [], dropOut: [] });
  const changeWithout = await prepareWhatIf(db, tournament);
  return async (voterIds: number[]): Promise<PicksReport["without"]> => {
    const { goThrough, dropOut } = await changeWithout(voterIds);
    const people = await loadEntrants(db, tournament.id, [...goThrough, ...dropOut]);
    return { goThrough: goThrough.map((id) => people.get(id)), dropOut: dropOut.map((id) => people.get(id)) };
  };
}

export async function loadPicksReport(
  db: Db,
  search: Searcher,
  id: number,
  viewer: Viewer,
): Promise<PicksReport> {
  const tournament = await loadTournament(db, id);
  assertByCrowd(tournament);
  await assertMayRuleOnPicks(db, tournament, viewer);
  const { poll, picksOf, ...counts } = await pollOfPicks(db, id);
  const timeline = counts.hasTraces ? await search(poll) : null;
  const rings = await loadPickRings(db, poll);
  const { listed, shown } = chooseRings(rings);
  const named = shown.map((ring) => ({
    ...ring,
    firstVoteIds: ring.firstVoteIds.slice(0, LIMITS.votersShown),
  }));
  const voterIds = new Map(
    named.flatMap(({ firstVoteIds }) => firstVoteIds.map((each) => [each, each] as const)),
  );

  const changeWithout = await prepareChanges(db, tournament, listed.length > 0);
  const suspects = listedVoters(rings);
  const without = await changeWithout(suspects);
  const groups: PicksReport["groups"] = [];
  for (const [index, [view]] of (await describeRings(db, named, voterIds)).entries()) {
    const voters = shown[index]?.firstVoteIds ?? [];
    const isRefitted = !view.isVoided && index * poll.votes < LIMITS.picksRefitted;
    const own = isRefitted && (listed.length === 1 ? without : await changeWithout(voters));
    groups.push({ ...view, votes: picksOf(voters), without: own || null });
  }
  return {
    ...counts,
    votes: poll.votes,
    suspicious: picksOf(suspects),
    timeline,
    without,
    mayVoid: await arePicksOpenToRulings(db, tournament),
    isInvolved: partiesTo(tournament).includes(viewer.id),
    ...byState(groups),
  };
}
