import type { Generated } from "kysely";
import type { ArenaId, ContestLimits } from "../../../contract/arenas.ts";
import type { ChallengeType, Difficulty, TimeLimit } from "../../../contract/challenges.ts";

declare module "../../platform/database/tables.ts" {
  interface Tables {
    challenges: {
      id: Generated<number>;
      title: string;
      description: string;
      type: ChallengeType;
      difficulty: Difficulty;
      timeLimit: TimeLimit;
      arena: ArenaId;
      limits: ContestLimits;
      prize: Generated<number>;
      prizeCount: Generated<number>;
      featured: Generated<boolean>;
      videoId: number | null;
      startsAt: Date;
      deadline: Date | null;
    };
    challengeBattles: { battleId: number; challengeId: number };
  }
}
