import type { Tournament } from "../../../contract/api/tournaments.ts";
import { DECISION_TEXTS } from "../../../contract/tournaments.ts";
import { msg, word } from "../../../contract/words.ts";

export const RESULT_COLUMNS = {
  round: msg("Round"),
  match: msg("Match"),
  topSeed: msg("Seed A"),
  top: msg("Entrant A"),
  topVotes: msg("Votes A"),
  bottomSeed: msg("Seed B"),
  bottom: msg("Entrant B"),
  bottomVotes: msg("Votes B"),
  winner: msg("Winner"),
  decision: msg("Result"),
  link: msg("Battle"),
  decidedBy: msg("Decided by"),
  topScore: msg("Score A"),
  bottomScore: msg("Score B"),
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
