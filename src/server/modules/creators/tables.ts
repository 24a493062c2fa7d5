import type { Generated } from "kysely";

export interface AgreementsTable {
  userId: number;
  version: number;
  influencerName: string;
  businessName: string;
  taxId: string;
  signedAt: Generated<Date>;
}

declare module "../../platform/database/tables.ts" {
  interface Tables {
    creatorAgreements: AgreementsTable;
  }
}
