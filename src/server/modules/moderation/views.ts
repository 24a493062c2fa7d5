// Decisions, as the person whom they concern may see them.

import { sql } from "kysely";
import type { Page } from "../../../contract/api/fields.ts";
import type { ModerationDecision } from "../../../contract/api/moderation.ts";
import { cleanLine, excerpt } from "../../../contract/text.ts";
import { type Db, desc, readPage } from "../../platform/database/index.ts";
import { contextOf } from "../../platform/report-phrases.ts";
import { isInForce, suspensionsOf } from "./decisions.ts";
import type { ReportRow } from "./tables.ts";

const EXCERPT_LENGTH = 140;

const lastReport = sql<Pick<ReportRow, "text" | "context" | "contextPhrase"> | null>`(
  select json_build_object('text', reports.text, 'context', context, 'contextPhrase', context_phrase) from reports
  where reports.case_id = decisions.case_id order by reports.id desc limit 1
)`;

const filesKeptUntil = sql<Date | null>`(
  select max(erase_at) from media_grants where use = 'removal:' || decisions.id and expires_at is null
)`;

export const selectDecisions = (db: Db) =>
  db
    .selectFrom("decisions")
    .leftJoin("reportCases", "reportCases.id", "decisions.caseId")
    .leftJoin("appeals", "appeals.decisionId", "decisions.id")
    .selectAll("decisions")
    .select(["reportCases.kind", lastReport.as("report"), isInForce.as("isInForce")])
    .select(filesKeptUntil.as("filesKeptUntil"))
    .select(["appeals.text", "appeals.outcome", "appeals.answer", "appeals.createdAt as appealedAt"]);

type Row = Awaited<ReturnType<ReturnType<typeof selectDecisions>["executeTakeFirstOrThrow"]>>;

function stateOf({ isInForce, reversedAt }: Row): ModerationDecision["state"] {
  if (isInForce) return "in_force";
  return reversedAt ? "reversed" : "over";
}

export function toDecision(row: Row): ModerationDecision {
  const { id, action, reason, kind, text, outcome, answer, appealedAt, report } = row;
  const reported = report && (report.text || contextOf(report));
  return {
    ...{ id, action, reason },
    about: kind && { kind, excerpt: excerpt(cleanLine(reported ?? ""), EXCERPT_LENGTH) },
    endsAt: row.endsAt?.toISOString() ?? null,
    filesKeptUntil: row.filesKeptUntil?.toISOString() ?? null,
    state: stateOf(row),
    appeal: text && appealedAt ? { text, outcome, answer, createdAt: appealedAt.toISOString() } : null,
    createdAt: row.createdAt.toISOString(),
  };
}

export async function decisionsAbout(db: Db, userId: number, page: Page) {
  const own = selectDecisions(db).where("decisions.userId", "=", userId);
  return (await readPage(own, page, [desc("decisions.id")])).map(toDecision);
}

export async function currentSuspension(db: Db, userId: number): Promise<ModerationDecision | null> {
  const longest = await suspensionsOf(db, userId).executeTakeFirst();
  if (!longest) return null;
  return toDecision(
    await selectDecisions(db).where("decisions.id", "=", longest.id).executeTakeFirstOrThrow(),
  );
}
