import { RecountError } from "../contract/ballots/shapes.ts";
import type { CrowdEvidence } from "../contract/qualifiers/by-crowd.ts";
import { ABSENCE_NAMES } from "../contract/qualifiers/limits.ts";
import { findPicks } from "../contract/qualifiers/receipts.ts";
import type { CheckedRecord, QualifierRecord } from "../contract/qualifiers/record.ts";
import { word } from "../contract/words.ts";

const SHOWN_BELOW_CUT = 5;

const nameIn = ({ labels }: QualifierRecord, userId: number) =>
  `@${labels.usernames[userId] ?? "?"} (account ${userId})`;

export function describePick({ record }: CheckedRecord, receipt: string): string {
  const pick = findPicks(record, [receipt]).get(receipt);
  if (!pick) throw new RecountError(`The record doesn't confirm receipt ${receipt}.`);
  const choice = `${nameIn(record, pick.winnerId)} over ${nameIn(record, pick.loserId)}`;
  return pick.voidReason === null
    ? `${receipt}: Your pick is in the record. It counts for ${choice}.`
    : `${receipt}: Your pick is listed as void. It was for ${choice}. The moderator's reason: ${pick.voidReason}`;
}

export function describeQualifier({ record, hash }: CheckedRecord): string[] {
  const { labels, ranking, entrants, cut } = record;
  const nameOf = (userId: number) => nameIn(record, userId);
  const { voided = [] } = record.evidence as Partial<CrowdEvidence>;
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
    ...voided.map(({ picks, reason }) => `Picks listed as void: ${picks.length}. The reason: ${reason}`),
    ...shown,
    ...entrants.flatMap(({ userId, left }) =>
      left ? `${word(ABSENCE_NAMES[left])}: ${nameOf(userId)}` : [],
    ),
    "The signature holds, and the ranking follows from the judgements.",
  ];
}
