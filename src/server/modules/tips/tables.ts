import type { Generated, Selectable } from "kysely";

interface TipsTable {
  id: Generated<number>;
  fromUserId: number;
  toUserId: number;
  amount: number;
  subject: string | null;
  message: string;
  createdAt: Generated<Date>;
}
export type TipRow = Selectable<TipsTable>;

declare module "../../platform/database/tables.ts" {
  interface Tables {
    tips: TipsTable;
    tipSettings: { userId: number; acceptsTips: boolean; minimum: number };
  }
}
