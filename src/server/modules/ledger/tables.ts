import type { Generated } from "kysely";
import type { TransferKind } from "../../../contract/credits.ts";
import type { Memo } from "./memos.ts";

/** `gifted` and `bought` together are what people see as spendable. `debt` is zero or below. */
export type UserPocket = "gifted" | "bought" | "earned" | "debt";
/** `outside` is the world beyond the site: it falls when credits are bought, and rises at a payout. */
export type SitePocket = "treasury" | "revenue" | "outside";
export type Pocket = UserPocket | SitePocket;

declare module "../../platform/database/tables.ts" {
  interface Tables {
    ledgerAccounts: {
      id: Generated<number>;
      ownerId: number | null;
      pocket: Pocket;
      escrow: string;
      balance: Generated<number>;
    };
    ledgerTransfers: {
      id: Generated<number>;
      key: string;
      kind: TransferKind;
      memo: string;
      memoPhrase: Memo | null;
      link: string | null;
      createdAt: Generated<Date>;
    };
    ledgerPostings: { transferId: number; accountId: number; amount: number };
  }
}
