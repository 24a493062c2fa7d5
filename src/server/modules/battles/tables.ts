import type { Generated, Selectable } from "kysely";
import type { ArenaId } from "../../../contract/arenas.ts";
import type {
  BattleStatus,
  CancelReason,
  Outcome,
  Side,
  VoteType,
  VotingMode,
} from "../../../contract/battles.ts";

interface BattlesTable {
  id: Generated<number>;
  hostId: number | null;
  title: string;
  description: string;
  arena: ArenaId;
  votingMode: VotingMode;
  totalRounds: number;
  roundSeconds: number;
  startsAt: Date | null;
  inviteOnly: boolean;
  requireVerifiedEmail: boolean;
  requireOlderAccount: boolean;
  prize: Generated<number>;
  runnerUpPrize: Generated<number>;
  bonus: Generated<number>;
  featured: Generated<boolean>;
  rematchOf: number | null;
  status: Generated<BattleStatus>;
  currentRound: Generated<number>;
  roundEndsAt: Date | null;
  outcome: Outcome | null;
  winnerEntryId: number | null;
  cancelReason: CancelReason | null;
  createdAt: Generated<Date>;
  liveAt: Date | null;
  endedAt: Date | null;
}
export type BattleRow = Selectable<BattlesTable>;

declare module "../../platform/database/tables.ts" {
  interface Tables {
    battles: BattlesTable;
    entries: {
      id: Generated<number>;
      battleId: number;
      userId: number;
      side: Side;
      forfeited: Generated<boolean>;
      createdAt: Generated<Date>;
    };
    entryClips: { entryId: number; round: number; mediaId: number };
    invitations: { battleId: number; userId: number; declined: Generated<boolean> };
    votes: {
      battleId: number;
      userId: number;
      round: number;
      entryId: number;
      voteType: VoteType;
      receipt: string;
      createdAt: Generated<Date>;
    };
    tallies: { entryId: number; round: number; votes: number };
  }
}
