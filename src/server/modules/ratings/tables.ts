import type { Generated, Selectable } from "kysely";
import type { RatedResult, RatingScope } from "../../../contract/ratings.ts";

interface RatingsTable {
  userId: number;
  scope: RatingScope;
  rating: number;
  deviation: number;
  volatility: number;
  wins: number;
  losses: number;
  draws: number;
  ratedAt: Date;
  settledUntil: Date | null;
}
export type RatingRow = Selectable<RatingsTable>;

declare module "../../platform/database/tables.ts" {
  interface Tables {
    ratings: RatingsTable;
    ratingChanges: {
      id: Generated<number>;
      battleId: number | null;
      userId: number;
      scope: RatingScope;
      opponentId: number;
      result: RatedResult;
      weight: number;
      ratingBefore: number;
      rating: number;
      ratedAt: Date;
    };
  }
}
