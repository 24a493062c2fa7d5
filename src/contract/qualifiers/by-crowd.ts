// Ranks by the pairs that the crowd judged. docs/reference/ranking.md gives the method.
import * as z from "zod/mini";
import { id, RecountError } from "../ballots/shapes.ts";
import { groupBy } from "../group-by.ts";
import { msg, t } from "../words.ts";
import type { Method, Rated } from "./method.ts";
import { PAIR_LIMITS } from "./pair-limits.ts";
import { type Fitted, fitAtOnce } from "./strengths.ts";

const evidence = z.strictObject({
  /** In order of receipt, which is random, and not by voter, so that one receipt doesn't give away the rest. */
  picks: z.array(
    z.tuple([id, id, z.int().check(z.gte(0), z.lte(PAIR_LIMITS.meetings)), z.boolean(), z.string()]),
  ),
  /** By the moderator's reason, and then in order of receipt. They count for nothing. */
  voided: z.optional(
    z.array(z.strictObject({ picks: z.array(z.tuple([id, id, z.string()])), reason: z.string() })),
  ),
});
export type CrowdEvidence = z.infer<typeof evidence>;

/** Standard errors either way that hold 95% of a normal curve. */
const SPREAD = 1.96;

const asPercent = (share: number) => Math.round(share * 10_000) / 100;

/** A score is the chance, in percent, of being picked over an average entry. */
export function rate(fitted: Fitted[]): Rated[] {
  const rows = fitted.map(({ userId, strength, error, count }) => {
    const chance = strength / (strength + 1);
    const margin = asPercent(SPREAD * error * chance * (1 - chance));
    // Single precision drops what only the order of summing put there.
    return count === 0
      ? { userId, strength: 0, score: null, margin: null, count }
      : { userId, strength: Math.fround(strength), score: asPercent(chance), margin, count };
  });
  rows.sort((a, b) => (b.score ?? -1) - (a.score ?? -1) || b.strength - a.strength || b.count - a.count);
  return rows.map(({ strength, ...row }, index) => {
    const above = rows[index - 1];
    const amongEquals = above?.count === row.count ? "entry" : "showings";
    const rule = above?.strength === strength ? amongEquals : "unrounded";
    return { ...row, tieBreak: above?.score === row.score ? rule : null };
  });
}

function checkPicks({ picks, voided = [] }: CrowdEvidence, field: number[]): void {
  const entered = new Set(field);
  const listed = [...picks, ...voided.flatMap((group) => group.picks)];
  if (new Set(listed.map((pick) => pick.at(-1))).size < listed.length)
    throw new RecountError(t("A receipt is listed twice."));
  if (listed.some(([winner, loser]) => winner === loser || !entered.has(winner) || !entered.has(loser)))
    throw new RecountError(t("A pair doesn't fit the entries."));
  for (const alike of groupBy(
    picks,
    ([winner, , wins, isUnbeaten]) => `${winner}:${wins}:${isUnbeaten}`,
  ).values())
    if (alike.some(([, , wins]) => wins > 0 && alike.length % wins > 0))
      throw new RecountError(t("An entry's runs of wins don't add up."));
}

export const byCrowd: Method<CrowdEvidence> = {
  evidence,
  tieBreaks: {
    unrounded: msg("The higher score before rounding."),
    showings: msg("The entry that was judged more often."),
    entry: msg("The earlier entry."),
  },
  people: () => [],

  rank(given, field) {
    checkPicks(given, field);
    return rate(fitAtOnce(given.picks, field));
  },
};
