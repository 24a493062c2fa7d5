// Ranks by the pairs that the crowd judged. docs/guide/qualifiers.md gives the method.
import * as z from "zod/mini";
import { RecountError } from "../ballots/shapes.ts";
import { msg, t } from "../words.ts";
import type { Method, Rated } from "./method.ts";
import { PAIR_LIMITS } from "./pair-limits.ts";
import { type Fitted, fitAtOnce } from "./strengths.ts";

const id = z.int().check(z.gte(1));

const evidence = z.strictObject({
  /** A list for each voter, of winner, loser and receipt. Voters are in order of first receipt, which is random. */
  voters: z.array(z.array(z.tuple([id, id, z.string()])).check(z.maxLength(PAIR_LIMITS.perVoter))),
});
export type CrowdEvidence = z.infer<typeof evidence>;

/** Standard errors either way that hold 95% of a normal curve. */
const SPREAD = 1.96;

/** To a hundredth, so that a tie is exact. */
const asPercent = (share: number) => Math.round(share * 10_000) / 100;

/** A score is the chance, in percent, of being picked over an average entry. */
export function rate(fitted: Fitted[]): Rated[] {
  const rows = fitted.map(({ userId, strength, error, count }) => {
    const chance = strength / (strength + 1);
    if (count === 0) return { userId, score: null, margin: null, count };
    const margin = asPercent(SPREAD * error * chance * (1 - chance));
    return { userId, score: asPercent(chance), margin, count };
  });
  rows.sort((a, b) => (b.score ?? -1) - (a.score ?? -1) || b.count - a.count);
  return rows.map((row, index) => {
    const above = rows[index - 1];
    const rule = above?.count === row.count ? "entry" : "showings";
    return { ...row, tieBreak: above?.score === row.score ? rule : null };
  });
}

function checkPicks({ voters }: CrowdEvidence, field: number[]): void {
  const entered = new Set(field);
  const receipts = voters.flatMap((picks) => picks.map(([, , receipt]) => receipt));
  if (new Set(receipts).size < receipts.length) throw new RecountError(t("A receipt is listed twice."));
  for (const picks of voters) {
    if (picks.some(([winner, loser]) => winner === loser || !entered.has(winner) || !entered.has(loser)))
      throw new RecountError(t("A pair doesn't fit the entries."));
    if (new Set(picks.map(([a, b]) => `${Math.min(a, b)}:${Math.max(a, b)}`)).size < picks.length)
      throw new RecountError(t("A voter has judged one pair twice."));
    const met = picks.flatMap((pick) => [pick[0], pick[1]]).sort((a, b) => a - b);
    if (met.some((userId, index) => userId === met[index + PAIR_LIMITS.meetings]))
      throw new RecountError(t("A voter has judged one entry more often than is allowed."));
  }
}

export const byCrowd: Method<CrowdEvidence> = {
  evidence,
  tieBreaks: { showings: msg("The entry that was judged more often."), entry: msg("The earlier entry.") },
  people: () => [],

  rank(given, field) {
    checkPicks(given, field);
    return rate(fitAtOnce(given.voters, field));
  },
};
