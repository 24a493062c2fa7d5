import type { ColumnType, Generated, Selectable } from "kysely";
import type { Judgement } from "../../../contract/api/battle-shapes.ts";
import type { ArenaId, ContestLimits } from "../../../contract/arenas.ts";
import type {
  BattleStatus,
  CancelReason,
  Outcome,
  Side,
  Voters,
  VoteType,
  VotingMode,
} from "../../../contract/battles.ts";
import type { Criterion } from "../../../contract/criteria.ts";
import type { RulingAction } from "../../../contract/stakes.ts";
import type { TitlePhrase } from "../../platform/titles.ts";
import type { Screening } from "./rules/next-step.ts";
import type { StoredTraces } from "./votes/traces.ts";

/** A manager may add a column that links a battle to it. */
export interface BattlesTable {
  id: Generated<number>;
  hostId: number | null;
  title: string;
  titlePhrase: TitlePhrase | null;
  description: string;
  arena: ArenaId;
  limits: ContestLimits;
  votingMode: VotingMode;
  totalRounds: number;
  roundSeconds: number;
  startsAt: Date | null;
  earliestStart: Date | null;
  endsWhenEmpty: Generated<boolean>;
  inviteOnly: boolean;
  voters: Voters;
  room: string | null;
  requireVerifiedEmail: boolean;
  requireOlderAccount: boolean;
  requireWatching: boolean;
  streamed: boolean;
  trackId: number | null;
  oneTake: boolean;
  /** See answers.ts. */
  answeredPostId: number | null;
  lapsesAt: Date | null;
  onStage: Generated<boolean>;
  revealed: number | null;
  insiderIds: Generated<number[]>;
  overruled: { winnerEntryId: number | null; actHash: string } | null;
  hasJudges: Generated<boolean>;
  criteria: ColumnType<Criterion[], string | undefined, string>;
  crowdIsJudge: Generated<boolean>;
  /** See managers.ts. */
  manager: string | null;
  entryFee: Generated<number>;
  prize: Generated<number>;
  runnerUpPrize: Generated<number>;
  bonus: Generated<number>;
  review: boolean;
  reviewSeconds: Generated<number>;
  featured: Generated<boolean>;
  rematchOf: number | null;
  status: Generated<BattleStatus>;
  currentRound: Generated<number>;
  roundEndsAt: Date | null;
  outcome: Outcome | null;
  winnerEntryId: number | null;
  reviewEndsAt: Date | null;
  screening: Screening | null;
  heldUntil: Date | null;
  bonusEntryId: number | null;
  cancelReason: CancelReason | null;
  outageSeconds: Generated<number>;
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
      disqualified: Generated<boolean>;
      removed: Generated<boolean>;
      accepted: Generated<boolean>;
      /** The name of the crew that they compete for. */
      billedAs: string | null;
      streamId: number | null;
      onAir: Generated<boolean>;
      graceEndsAt: Date | null;
      createdAt: Generated<Date>;
    };
    disputes: { entryId: number; reason: string; createdAt: Generated<Date>; holdsUntil: Date | null };
    rulings: {
      id: Generated<number>;
      battleId: number;
      moderatorId: number;
      involved: boolean;
      action: RulingAction;
      entryId: number | null;
      reason: string;
      groupKey: string | null;
      voteCount: Generated<number>;
      createdAt: Generated<Date>;
    };
    entryClips: { entryId: number; round: number; mediaId: number };
    judges: {
      position: number | null;
      id: Generated<number>;
      battleId: number;
      userId: number;
      entryId: number | null;
      scores: Judgement["scores"];
      verdict: Generated<string>;
      verdictRemoved: Generated<boolean>;
    };
    invitations: {
      battleId: number;
      userId: number;
      declined: Generated<boolean>;
      withdrew: Generated<boolean>;
    };
    votes: {
      id: Generated<number>;
      battleId: number;
      userId: number | null;
      browserId: string | null;
      asGuest: Generated<boolean>;
      round: number;
      entryId: number;
      voteType: VoteType;
      receipt: string;
      voidReason: string | null;
      createdAt: Generated<Date>;
    } & StoredTraces;
    pendingVoids: {
      id: Generated<number>;
      battleId: number;
      voteIds: number[];
      /** Null to count them again. */
      reason: string | null;
    };
    tallies: { entryId: number; round: number; votes: number; guestVotes: Generated<number> };
  }
}
