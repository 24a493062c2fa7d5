import { ABSENCE_NAMES } from "../contract/qualifiers/limits.ts";
import type { CheckedRecord } from "../contract/qualifiers/record.ts";
import { word } from "../contract/words.ts";

const SHOWN_BELOW_CUT = 5;

export function describeQualifier({ record, hash }: CheckedRecord): string[] {
  const { labels, ranking, entrants, cut } = record;
  const nameOf = (userId: number) => `@${labels.usernames[userId] ?? "?"} (account ${userId})`;
  const shown = ranking
    .slice(0, (cut ?? 0) + SHOWN_BELOW_CUT)
    .flatMap(({ place, userId, score, tieBreak }) => [
      `${place}. ${nameOf(userId)}: ${score?.toFixed(3) ?? "not judged"}${tieBreak ? `, tie broken by ${tieBreak}` : ""}`,
      ...(place === cut ? ["--- the cut ---"] : []),
    ]);
  return [
    `${labels.title}: the qualifier of tournament ${record.tournamentId} at ${record.site}`,
    `Closed at ${record.closedAt}, hash ${hash}`,
    `Signed with the key ${record.publicKey}`,
    "The title and names aren't signed. The account numbers are.",
    `Entries: ${entrants.length}, ranked by the ${record.rankedBy}. Ties go by: ${record.tieBreaks.join(", ")}`,
    ...shown,
    ...entrants.flatMap(({ userId, left }) =>
      left ? `${word(ABSENCE_NAMES[left])}: ${nameOf(userId)}` : [],
    ),
    "The signature holds, and the ranking follows from the judgements.",
  ];
}
