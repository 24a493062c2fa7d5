// Who would go through without some voters' picks.
import type { CutChange } from "../../../../contract/api/integrity-qualifiers.ts";
import { rate } from "../../../../contract/qualifiers/by-crowd.ts";
import { placeEntries } from "../../../../contract/qualifiers/record.ts";
import type { Db } from "../../../platform/database/index.ts";
import type { TournamentState } from "../../tournaments/index.ts";
import { fitInSteps, loadPicksByVoter } from "../crowd/picks.ts";
import { entrantsOf, isRanked, qualifierOf } from "../field.ts";
import { loadHead } from "../record.ts";

/** Of a closed qualifier. Where no stage follows, its winner stands for those who go through. */
export async function prepareWhatIf(db: Db, tournament: TournamentState) {
  const byVoter = [...(await loadPicksByVoter(db, tournament.id))];
  const entrants = isRanked(tournament)
    ? (await loadHead(db, tournament.id)).entrants
    : entrantsOf(tournament);
  const field = entrants.map(({ userId }) => userId);

  async function throughWithout(voterIds: Set<number>): Promise<number[]> {
    const picks = byVoter.flatMap(([voterId, own]) => (voterIds.has(voterId) ? [] : own));
    const places = placeEntries(
      rate(await fitInSteps(picks, field)),
      entrants,
      qualifierOf(tournament).cut ?? 1,
    );
    return places.flatMap(({ userId, isThrough }) => (isThrough ? userId : []));
  }

  const asCounted = await throughWithout(new Set());
  return async function changeWithout(voterIds: number[]): Promise<CutChange<number>> {
    const through = voterIds.length > 0 ? await throughWithout(new Set(voterIds)) : asCounted;
    return {
      goThrough: through.filter((userId) => !asCounted.includes(userId)),
      dropOut: asCounted.filter((userId) => !through.includes(userId)),
    };
  };
}
