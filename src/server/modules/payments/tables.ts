import type { Generated, Selectable } from "kysely";
import type { AccountStatus, PayoutStatus, PurchaseStatus } from "../../../contract/payments.ts";
import type { Mode } from "./providers/provider.ts";

interface PurchasesTable {
  id: Generated<number>;
  reference: string;
  userId: number;
  credits: number;
  sessionId: string;
  status: Generated<PurchaseStatus>;
  takenBack: Generated<number>;
  adjustments: Generated<number>;
  createdAt: Generated<Date>;
}
export type PurchaseRow = Selectable<PurchasesTable>;

interface PayoutsTable {
  id: Generated<number>;
  reference: Generated<string>;
  userId: number;
  accountId: string;
  guardianName: string | null;
  credits: number;
  fee: number;
  status: Generated<PayoutStatus>;
  transferId: string | null;
  reversed: Generated<number>;
  createdAt: Generated<Date>;
  settledAt: Date | null;
}
export type PayoutRow = Selectable<PayoutsTable>;

declare module "../../platform/database/tables.ts" {
  interface Tables {
    paymentState: { mode: Mode | null; restoredFrom: Date | null };
    purchases: PurchasesTable;
    payouts: PayoutsTable;
    payoutAccounts: {
      userId: number;
      accountId: string;
      status: Generated<AccountStatus>;
      createdAt: Generated<Date>;
    };
    guardians: { userId: number; guardianId: number; signedName: string | null; consentedAt: Date | null };
  }
}
