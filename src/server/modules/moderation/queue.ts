import { sql } from "kysely";
import type { Page } from "../../../contract/api/fields.ts";
import type { ModerationDecision, ReportCase } from "../../../contract/api/moderation.ts";
import { MODERATION_LIMITS } from "../../../contract/moderation.ts";
import { asc, type Db, desc, readPage } from "../../platform/database/index.ts";
import { reasonOf } from "../../platform/report-phrases.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { loadPeople, rolesBelow } from "../accounts/index.ts";
import { isInForce } from "./decisions.ts";
import { loadReports } from "./evidence.ts";
import { isCaseFor } from "./reach.ts";
import { decisionsAbout } from "./views.ts";

const isRemoved = sql<boolean>`exists (
  select from decisions where case_id = report_cases.id and action = 'remove' and ${isInForce}
)`;

export function casesFor(db: Db, viewer: Viewer, status: "open" | "closed") {
  return db
    .selectFrom("reportCases")
    .innerJoin("users", "users.id", "authorId")
    .where("closedAt", status === "open" ? "is" : "is not", null)
    .where(isCaseFor(viewer.id));
}

type CaseQuery = Page & { status: "open" | "closed" };

function findCases(db: Db, viewer: Viewer, { status, ...page }: CaseQuery) {
  const cases = casesFor(db, viewer, status)
    .selectAll("reportCases")
    .select(["role", isRemoved.as("isRemoved")]);
  const closedLast = status === "closed" ? [desc("closedAt")] : [];
  return readPage(cases, page, [...closedLast, asc("reportCases.id")]);
}

export async function listCases(db: Db, viewer: Viewer, query: CaseQuery): Promise<ReportCase[]> {
  const cases = await findCases(db, viewer, query);
  const reportsOf = await loadReports(
    db,
    cases.map(({ id }) => id),
  );
  const named = cases.flatMap(({ id, authorId, closedBy }) => [
    authorId,
    closedBy,
    ...reportsOf(id).reports.map(({ reporterId }) => reporterId),
  ]);
  const people = await loadPeople(
    db,
    named.filter((id) => id !== null),
  );
  const histories = new Map<number, ModerationDecision[]>();
  for (const authorId of new Set(cases.map((row) => row.authorId))) {
    histories.set(
      authorId,
      await decisionsAbout(db, authorId, { limit: MODERATION_LIMITS.shownPerCase, offset: 0 }),
    );
  }

  return cases.flatMap((row) => {
    const { reports, total, evidence } = reportsOf(row.id);
    const oldest = reports.at(-1);
    if (!oldest) return [];
    const { outcome, closedBy, closingReason, closedAt } = row;
    const isClosed = outcome && closedBy && closedAt;
    return {
      id: oldest.id,
      kind: row.kind,
      author: people.get(row.authorId),
      evidence,
      reportCount: total,
      reports: reports.map(({ id, reporterId, createdAt, ...report }) => ({
        id,
        reason: reasonOf(report),
        reporter: people.find(reporterId),
        createdAt: createdAt.toISOString(),
      })),
      history: histories.get(row.authorId) ?? [],
      closing: isClosed
        ? { outcome, by: people.get(closedBy), reason: closingReason ?? "", at: closedAt.toISOString() }
        : null,
      isRemoved: row.isRemoved,
      mayAct: rolesBelow(viewer.role).includes(row.role),
    };
  });
}
