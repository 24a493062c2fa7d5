import type { Tournament } from "../../../contract/api/tournaments.ts";
import { DECISION_TEXTS } from "../../../contract/tournaments.ts";
import { word } from "../../../contract/words.ts";

export const RESULT_COLUMNS = {
  round: "Round",
  match: "Match",
  topSeed: "Seed A",
  top: "Entrant A",
  topVotes: "Votes A",
  bottomSeed: "Seed B",
  bottom: "Entrant B",
  bottomVotes: "Votes B",
  winner: "Winner",
  decision: "Result",
  link: "Battle",
  decidedBy: "Decided by",
  topScore: "Score A",
  bottomScore: "Score B",
};

const BY_SEED = ["draw", "no_votes", "both_forfeited"];

export function resultRows({ matches, entrants, rounds }: Tournament, publicUrl: string) {
  const find = (userId?: number | null) => entrants.find(({ user }) => user.id === userId);
  return matches.map(({ round, slot, sides, votes, winnerUserId, decision, battleId, decidedBy, score }) => {
    const [top, bottom] = sides.map(find);
    return {
      round: rounds[round - 1]?.name,
      match: slot + 1,
      topSeed: top?.seed,
      top: top?.user.username,
      topVotes: votes[0],
      bottomSeed: bottom?.seed,
      bottom: bottom?.user.username,
      bottomVotes: votes[1],
      winner: find(winnerUserId)?.user.username,
      decision: decision && word(DECISION_TEXTS[decision]),
      link: battleId && new URL(`/battle/${battleId}`, publicUrl).href,
      decidedBy: decision && BY_SEED.includes(decision) ? "seed" : (decidedBy ?? decision),
      topScore: score[0],
      bottomScore: score[1],
    };
  });
}
