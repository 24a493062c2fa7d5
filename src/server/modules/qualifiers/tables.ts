import type { Generated } from "kysely";

interface CardsTable {
  id: Generated<string>;
  number: Generated<number>;
  tournamentId: number;
  judgeId: number;
  userId: number;
  deal: number;
  scores: number[] | null;
  note: Generated<string>;
  feedback: Generated<string>;
  isFeedbackRemoved: Generated<boolean>;
  hasConflict: Generated<boolean>;
  isHandedOver: Generated<boolean>;
}

declare module "../../platform/database/tables.ts" {
  interface Tables {
    qualifierRecords: { tournamentId: number; head: string; evidence: string; namedIds: number[] };
    qualifierCards: CardsTable;
  }
}
