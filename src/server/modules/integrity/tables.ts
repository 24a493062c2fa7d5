import type { ColumnType, Generated } from "kysely";
import type { Timeline } from "../../../contract/integrity.ts";
import type { Findings } from "./rings/analyse.ts";

declare module "../../platform/database/tables.ts" {
  interface Tables {
    ringSearches: { subject: string; votes: number; timeline: ColumnType<Timeline, string, string> };
    rings: {
      subject: string;
      key: string;
      state: Generated<"listed" | "superseded" | "voided">;
      voteIds: number[];
      findings: Findings;
      foundAt: Generated<Date>;
    };
  }
}
