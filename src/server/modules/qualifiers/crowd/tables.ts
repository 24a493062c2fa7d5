import type { Generated } from "kysely";
import type { StoredTraces } from "../../battles/index.ts";

interface PairsTable extends StoredTraces {
  tournamentId: number;
  voterId: number;
  turn: number;
  id: Generated<number>;
  firstId: number;
  secondId: number;
  nextId: number | null;
  isSkipped: Generated<boolean>;
  winnerId: number | null;
  receipt: string | null;
  answeredAt: Date | null;
}

declare module "../../../platform/database/tables.ts" {
  interface Tables {
    qualifierPairs: PairsTable;
    qualifierScreenings: { tournamentId: number; heldUntil: Date | null };
    qualifierVoids: { tournamentId: number; voterId: number; groupKey: string; reason: string };
    tracedQualifiers: { tournamentId: number };
  }
}
