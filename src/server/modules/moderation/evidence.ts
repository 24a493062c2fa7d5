import { sql } from "kysely";
import type { Evidence } from "../../../contract/api/moderation.ts";
import { MODERATION_LIMITS } from "../../../contract/moderation.ts";
import { anyOf, type Db } from "../../platform/database/index.ts";
import { contextOf } from "../../platform/report-phrases.ts";
import { loadEvidence } from "../media/index.ts";
import type { ReportRow } from "./tables.ts";

const versionOf = ({ text, mediaIds }: ReportRow) => JSON.stringify([text, mediaIds]);

/** Loads the latest reports of these cases in one batch, and returns the way to look up each case's. */
export async function loadReports(db: Db, caseIds: number[]) {
  const numbered = db
    .selectFrom("reports")
    .selectAll()
    .select(sql<number>`row_number() over (partition by case_id order by id desc)`.as("place"))
    .select(sql<number>`count(*) over (partition by case_id)`.as("total"))
    .where("caseId", "=", anyOf(caseIds));
  const rows = await db
    .selectFrom(numbered.as("report"))
    .selectAll()
    .where("place", "<=", MODERATION_LIMITS.shownPerCase)
    .orderBy("id", "desc")
    .execute();
  const media = await loadEvidence(
    db,
    rows.flatMap(({ mediaIds }) => mediaIds),
  );

  const toEvidence = ({ text, mediaIds, path, createdAt, ...report }: ReportRow): Evidence => ({
    ...{ text, path },
    context: contextOf(report),
    media: mediaIds.flatMap((id) => media.find(id) ?? []),
    createdAt: createdAt.toISOString(),
  });
  return (caseId: number | null) => {
    const reports = rows.filter((row) => row.caseId === caseId);
    const versions = new Map(reports.map((report) => [versionOf(report), report]));
    return { reports, total: reports[0]?.total ?? 0, evidence: [...versions.values()].map(toEvidence) };
  };
}
