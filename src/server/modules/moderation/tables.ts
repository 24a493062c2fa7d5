import type { Generated, Selectable } from "kysely";
import type { AppealOutcome, CaseOutcome, ReportKind, Sanction } from "../../../contract/moderation.ts";
import type { ReportPhrase } from "../../platform/report-phrases.ts";

interface CasesTable {
  id: Generated<number>;
  kind: ReportKind;
  thingId: number;
  authorId: number;
  outcome: CaseOutcome | null;
  closedBy: number | null;
  closingReason: string | null;
  closedAt: Date | null;
}
export type CaseRow = Selectable<CasesTable>;

interface ReportsTable {
  id: Generated<number>;
  caseId: number;
  reporterId: number | null;
  reason: string;
  reasonPhrase: ReportPhrase | null;
  text: string;
  mediaIds: number[];
  contextPhrase: ReportPhrase | null;
  /** Only on rows from releases that stored words. */
  context: string | null;
  path: string | null;
  createdAt: Generated<Date>;
}
export type ReportRow = Selectable<ReportsTable>;

interface DecisionsTable {
  id: Generated<number>;
  userId: number;
  moderatorId: number;
  action: Sanction;
  reason: string;
  caseId: number | null;
  undo: { value?: unknown } | null;
  endsAt: Date | null;
  reversedAt: Date | null;
  reversalReason: string | null;
  createdAt: Generated<Date>;
}
export type DecisionRow = Selectable<DecisionsTable>;

declare module "../../platform/database/tables.ts" {
  interface Tables {
    reportCases: CasesTable;
    reports: ReportsTable;
    decisions: DecisionsTable;
    appeals: {
      decisionId: number;
      text: string;
      outcome: AppealOutcome | null;
      answer: string | null;
      createdAt: Generated<Date>;
    };
    watchedWords: { id: Generated<number>; word: string; folded: string };
  }
}
