import type { Generated } from "kysely";

interface PairsTable {
  tournamentId: number;
  voterId: number;
  turn: number;
  id: Generated<number>;
  firstId: number;
  secondId: number;
  isSkipped: Generated<boolean>;
  winnerId: number | null;
  receipt: string | null;
  answeredAt: Date | null;
  networkHash: string | null;
  deviceHash: string | null;
}

declare module "../../../platform/database/tables.ts" {
  interface Tables {
    qualifierPairs: PairsTable;
    tracedQualifiers: { tournamentId: number };
  }
}
