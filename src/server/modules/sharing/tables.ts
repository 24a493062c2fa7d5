import type { Generated } from "kysely";
import type { ContestKind } from "../../../contract/sharing.ts";

declare module "../../platform/database/tables.ts" {
  interface Tables {
    battleVideos: {
      battleId: number;
      version: string;
      status: "waiting" | "ready" | "failed";
      progress: Generated<number>;
      changedAt: Generated<Date>;
    };
    celebrations: { userId: number; kind: ContestKind; contestId: number };
  }
}
