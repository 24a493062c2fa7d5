import type { ColumnType, Generated } from "kysely";
import type { Reach } from "../../../contract/predictions.ts";

declare module "../../platform/database/tables.ts" {
  interface Tables {
    predictions: {
      id: Generated<number>;
      tournamentId: number;
      userId: number;
      picks: ColumnType<Reach[], string, string>;
      points: Generated<number>;
      savedAt: Generated<Date>;
    };
    predictionScorings: { tournamentId: number; reached: string };
  }
}
