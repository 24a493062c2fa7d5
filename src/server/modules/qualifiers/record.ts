// Ranks a closed qualifier, and keeps the signed record of it.
import { hash } from "node:crypto";
import {
  placeEntries,
  QUALIFIER_FORMAT,
  type QualifierRecord,
  type RecordHead,
} from "../../../contract/qualifiers/record.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, transact } from "../../platform/database/index.ts";
import { conflict } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { titleOf } from "../../platform/titles.ts";
import { loadPeople } from "../accounts/index.ts";
import { siteSigner } from "../ballots/index.ts";
import { loadTournament, rankQualifier } from "../tournaments/index.ts";
import { awaitsRanking, entrantsOf, qualifierOf } from "./field.ts";
import { rankerOf } from "./rankers.ts";
import { passScreening } from "./review/screening.ts";

/** Safe to repeat. The ranking is made before the lock is taken, and who has left is read under it. */
export async function rankClosedQualifier(platform: Platform, db: Db, tournamentId: number): Promise<void> {
  const closed = await loadTournament(db, tournamentId);
  const { rankedBy, closedAt } = qualifierOf(closed);
  const ranker = rankerOf(closed);
  if (!closedAt || !awaitsRanking(closed) || !(await passScreening(platform, db, closed))) return;
  const evidence = await ranker.loadEvidence(db, closed);
  const field = entrantsOf(closed).map(({ userId }) => userId);
  const rated = (await ranker.rank?.(evidence, field)) ?? ranker.method.rank(evidence, field);
  const text = await ranker.serialise(evidence);
  const evidenceHash = hash("sha256", text);
  const stored = { tournamentId, evidence: text, namedIds: ranker.method.people(evidence) };

  await transact(db, async (tx) => {
    const tournament = await loadTournament(tx, tournamentId, { lock: true });
    if (!awaitsRanking(tournament)) return;
    const [entrants, { cut }] = [entrantsOf(tournament), qualifierOf(tournament)];
    const head: RecordHead = siteSigner(platform.folder).sign({
      format: QUALIFIER_FORMAT,
      site: platform.publicUrl,
      tournamentId,
      rankedBy,
      closedAt: closedAt.toISOString(),
      cut,
      tieBreaks: Object.keys(ranker.method.tieBreaks),
      entrants,
      ranking: placeEntries(rated, entrants, cut),
      evidenceHash,
    });
    await tx
      .insertInto("qualifierRecords")
      .values({ ...stored, head: JSON.stringify(head) })
      .execute();
    await rankQualifier(
      platform,
      tx,
      tournamentId,
      head.ranking.map(({ userId, place }) => ({ userId, place })),
    );
  });
}

const notRanked = () => conflict("not_ranked", msg("The ranking is published when judging has closed."));

const recordOf = (db: Db, tournamentId: number) =>
  db.selectFrom("qualifierRecords").where("tournamentId", "=", tournamentId);

export async function loadHead(db: Db, tournamentId: number): Promise<RecordHead> {
  return JSON.parse(
    (await recordOf(db, tournamentId).select("head").executeTakeFirstOrThrow(notRanked)).head,
  );
}

/** The head with today's names. The evidence, which may be megabytes, is left to `loadEvidenceText`. */
export async function loadLabelledHead(
  db: Db,
  tournamentId: number,
): Promise<Omit<QualifierRecord, "evidence">> {
  const tournament = await loadTournament(db, tournamentId);
  qualifierOf(tournament);
  const row = await recordOf(db, tournamentId)
    .select(["head", "namedIds"])
    .executeTakeFirstOrThrow(notRanked);
  const head: RecordHead = JSON.parse(row.head);
  const ids = [...head.entrants.map(({ userId }) => userId), ...row.namedIds];
  const people = await loadPeople(db, ids);
  const usernames = Object.fromEntries(ids.map((id) => [id, people.get(id).username]));
  return { ...head, labels: { title: titleOf(tournament), usernames } };
}

export const loadEvidenceText = async (db: Db, tournamentId: number) =>
  (await recordOf(db, tournamentId).select("evidence").executeTakeFirstOrThrow(notRanked)).evidence;
