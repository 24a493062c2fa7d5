// A qualifier's signed record, and the one checker that `versus recount` and the browser both run.

import canonicalize from "canonicalize";
import * as z from "zod/mini";
import { readJson } from "../ballots/read-json.ts";
import { hex, id, parseAs, RecountError } from "../ballots/shapes.ts";
import { hashOf, hashOfContent, isSigned } from "../ballots/signing.ts";
import { STAGE_LIMITS } from "../stages.ts";
import { t } from "../words.ts";
import { ABSENCES } from "./limits.ts";
import { RANKED_BY, type Rated } from "./method.ts";
import { METHODS } from "./methods.ts";

export const QUALIFIER_FORMAT = "versus-qualifier/1";

const entrantSchema = z.strictObject({ userId: id, left: z.nullable(z.enum(ABSENCES)) });
export type RecordEntrant = z.infer<typeof entrantSchema>;

const placeSchema = z.strictObject({
  place: id,
  userId: id,
  score: z.nullable(z.number()),
  margin: z.nullable(z.number()),
  count: z.int().check(z.gte(0)),
  tieBreak: z.nullable(z.string()),
  isThrough: z.boolean(),
});
export type RecordPlace = z.infer<typeof placeSchema>;

const recordSchema = z.strictObject({
  format: z.literal(QUALIFIER_FORMAT),
  site: z.string(),
  tournamentId: id,
  rankedBy: z.enum(RANKED_BY),
  closedAt: z.string(),
  /** How many go through. Null where no stage follows. */
  cut: z.nullable(id),
  tieBreaks: z.array(z.string()),
  /** In order of entry. */
  entrants: z.array(entrantSchema).check(z.maxLength(STAGE_LIMITS.qualifierField)),
  ranking: z.array(placeSchema),
  evidenceHash: hex(32),
  publicKey: hex(32),
  signature: hex(64),
  evidence: z.record(z.string(), z.unknown()),
  /** Not signed, so that erasing a name breaks nothing. */
  labels: z.strictObject({ title: z.string(), usernames: z.record(z.string(), z.string()) }),
});
export type QualifierRecord = z.infer<typeof recordSchema>;
/** What the signature covers. `evidenceHash` stands for the evidence. */
export type RecordHead = Omit<QualifierRecord, "evidence" | "labels">;

/** Those who have left go last, so the cut is a line across the ranking. */
export function placeEntries(rated: Rated[], entrants: RecordEntrant[], cut: number | null): RecordPlace[] {
  const gone = new Set(entrants.filter(({ left }) => left).map(({ userId }) => userId));
  const ordered = rated.toSorted((a, b) => Number(gone.has(a.userId)) - Number(gone.has(b.userId)));
  return ordered.map((row, index) => ({
    ...row,
    place: index + 1,
    tieBreak: ordered[index - 1]?.score === row.score ? row.tieBreak : null,
    isThrough: index < (cut ?? 0) && !gone.has(row.userId),
  }));
}

/** Tells a record from a ballot list by how it starts, as served or with its keys sorted. */
export const startsLikeRecord = (start: string) =>
  /"format"\s*:\s*"versus-qualifier\/|^\s*\{\s*"closedAt"/.test(start);

export interface CheckedRecord {
  record: QualifierRecord;
  hash: string;
}

/** Returns only if the signature, the evidence and the ranking all agree. */
export async function recountQualifier(chunks: AsyncIterable<Uint8Array>): Promise<CheckedRecord> {
  const record = parseAs(recordSchema, await readJson(chunks), t("The record"));
  const { evidence, labels: _labels, ...head } = record;
  if (!isSigned(head))
    throw new RecountError(t("The signature doesn't match: the record was changed after it was signed."));
  if (hashOfContent(evidence) !== head.evidenceHash)
    throw new RecountError(
      t("These aren't the judgements that were signed: one was changed, added or removed."),
    );

  const method = METHODS[head.rankedBy];
  if (String(Object.keys(method.tieBreaks)) !== String(head.tieBreaks))
    throw new RecountError(t("The record was ranked by rules that this version doesn't know."));
  const field = head.entrants.map(({ userId }) => userId);
  if (new Set(field).size < field.length) throw new RecountError(t("The record lists an entrant twice."));
  const rated = method.rank(parseAs(method.evidence, evidence, t("The evidence")), field);
  if (canonicalize(placeEntries(rated, head.entrants, head.cut)) !== canonicalize(head.ranking))
    throw new RecountError(t("The site signed a ranking that doesn't follow from its judgements."));
  return { record, hash: hashOf(head) };
}
