import type { Standing } from "../../../contract/api/tournament-stages.ts";
import type { Entrant, Match, Tournament } from "../../../contract/api/tournaments.ts";
import { FORMAT_NAMES, type Format, nameGroup, TIE_BREAK_TEXTS } from "../../../contract/stages.ts";
import { wordDecision, wordDeparture } from "../../../contract/tournaments.ts";
import { msg, t, word } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { loadEntrants } from "./billing.ts";

export const RESULT_COLUMNS = {
  round: msg("Round"),
  match: msg("Match"),
  topSeed: msg("Seed A"),
  top: msg("Entrant A"),
  topVotes: msg("Votes A"),
  bottomSeed: msg("Seed B"),
  bottom: msg("Entrant B"),
  bottomVotes: msg("Votes B"),
  winner: msg("Winner|who"),
  decision: msg("Result"),
  link: msg("Battle"),
  decidedBy: msg("Decided by"),
  topScore: msg("Score A"),
  bottomScore: msg("Score B"),
  stage: msg("Stage"),
  group: msg("Group"),
};

const nameStage = (format: Format, index: number) =>
  t("{number}. {format}", { number: index + 1, format: word(FORMAT_NAMES[format]) });

const BY_SEED = ["draw", "no_votes", "both_forfeited"];

function deciderOf({ isByHand, winnerUserId, decision, decidedBy, expulsion }: Match) {
  if (isByHand) return "organiser";
  if (expulsion) return expulsion === "removed" ? "removal" : "disqualification";
  return winnerUserId && decision && BY_SEED.includes(decision) ? "seed" : (decidedBy ?? decision);
}

const nameOf = (entrant?: Entrant) => entrant?.crewName ?? entrant?.user.username;

export function resultRows({ matches, entrants, stages }: Tournament, publicUrl: string) {
  const find = (userId?: number | null) => entrants.find(({ user }) => user.id === userId);
  return matches.map((match) => {
    const { name, slot, sides, votes, winnerUserId, decision, battleId, score } = match;
    const stage = stages[match.stage];
    const [topSeed, bottomSeed] = sides.map(
      (userId) => (stage?.field.indexOf(userId ?? 0) ?? -1) + 1 || undefined,
    );
    const [top, bottom] = sides.map(find);
    return {
      round: name,
      match: slot + 1,
      topSeed,
      top: nameOf(top),
      topVotes: votes[0],
      bottomSeed,
      bottom: nameOf(bottom),
      bottomVotes: votes[1],
      winner: nameOf(find(winnerUserId)),
      decision: decision && wordDecision(decision, match),
      link: battleId && new URL(`/battle/${battleId}`, publicUrl).href,
      decidedBy: deciderOf(match),
      topScore: score[0],
      bottomScore: score[1],
      stage: stage && nameStage(stage.format, match.stage),
      group: match.group === null ? null : nameGroup(match.group),
    };
  });
}

export const STANDING_COLUMNS = {
  stage: msg("Stage"),
  place: msg("Place"),
  username: msg("Entrant"),
  name: msg("Name"),
  group: msg("Group"),
  groupPlace: msg("Place in group"),
  played: msg("Played|count"),
  wins: msg("Won|count"),
  draws: msg("Drawn"),
  losses: msg("Lost|count"),
  points: msg("Points"),
  buchholz: TIE_BREAK_TEXTS.buchholz.name,
  share: TIE_BREAK_TEXTS.share.name,
  tieBreak: msg("Tie-break"),
  departure: msg("Status"),
};

export async function standingRows(db: Db, { id, stages, standings }: Tournament) {
  // The tournament's own list of entrants stops short of a large qualifier's.
  const entrants = await db
    .selectFrom("tournamentEntrants")
    .select(["userId", "state", "expulsion"])
    .where("tournamentId", "=", id)
    .execute();
  const departures = new Map(entrants.map((entrant) => [entrant.userId, wordDeparture(entrant)]));
  const tables: { name: string; standings: Standing[] }[] = [
    { name: t("Final standings"), standings },
    ...stages.map((stage, index) => ({ name: nameStage(stage.format, index), standings: stage.standings })),
  ];
  const people = await loadEntrants(
    db,
    id,
    tables.flatMap((table) => table.standings.map(({ userId }) => userId)),
  );
  return tables.flatMap((table) =>
    table.standings.map(({ userId, place, group, groupPlace, record, tieBreak }) => ({
      ...record,
      stage: table.name,
      place,
      username: people.get(userId).username,
      name: people.get(userId).displayName,
      group: group === undefined ? null : nameGroup(group),
      groupPlace,
      tieBreak: tieBreak && word(TIE_BREAK_TEXTS[tieBreak].name),
      departure: departures.get(userId),
    })),
  );
}
