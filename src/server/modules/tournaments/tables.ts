import type { ColumnType, Generated, Selectable } from "kysely";
import type { StageTerms } from "../../../contract/api/tournament-stages.ts";
import type { MatchTerms } from "../../../contract/api/tournaments.ts";
import type { ArenaId, ContestLimits } from "../../../contract/arenas.ts";
import type { Side, Voters } from "../../../contract/battles.ts";
import type { RehearsalStep } from "../../../contract/rehearsals.ts";
import type { Decider } from "../../../contract/score.ts";
import type {
  Admission,
  Decision,
  EntrantState,
  Expulsion,
  TournamentStatus,
} from "../../../contract/tournaments.ts";
import type { TitlePhrase } from "../../platform/titles.ts";
import type { Ranked } from "./rules/formats/format.ts";

type Json<Value> = ColumnType<Value, string, string>;

interface TournamentsTable {
  id: Generated<number>;
  hostId: number;
  cohostIds: Generated<number[]>;
  invitedCohostIds: Generated<number[]>;
  title: string;
  titlePhrase: TitlePhrase | null;
  description: string;
  rules: string;
  otherPrizes: string[];
  posterMediaId: number | null;
  pausedAt: Date | null;
  isCheckingIn: Generated<boolean>;
  arena: ArenaId;
  limits: ContestLimits;
  size: number;
  admission: Admission;
  matchTerms: Json<Omit<MatchTerms, "judges"> & { stageVoters?: Voters }>;
  judgeIds: number[];
  reviewSeconds: number;
  freshClips: boolean;
  clipSeconds: number;
  stages: Json<StageTerms[]>;
  currentStage: Generated<number>;
  qualifierJudgeIds: number[];
  entryFee: number;
  prize: number;
  runnerUpPrize: number;
  status: Generated<TournamentStatus>;
  winnerUserId: number | null;
  outageSeconds: Generated<number>;
  createdAt: Generated<Date>;
  endedAt: Date | null;
}

interface EntrantsTable {
  tournamentId: number;
  userId: number;
  state: EntrantState;
  expulsion: Expulsion | null;
  seed: number | null;
  mediaId: number | null;
  qualifierMediaId: number | null;
  isEntryRemoved: Generated<boolean>;
  place: number | null;
  playedMediaIds: Generated<number[]>;
  arrival: Generated<number>;
  isCheckedIn: Generated<boolean>;
  crewName: string | null;
  crewIds: Generated<number[]>;
  crewKey: string | null;
}

interface StagesTable {
  tournamentId: number;
  stage: number;
  field: number[];
  closedAt: Date | null;
  standings: ColumnType<Ranked[] | null, string | undefined, string | null>;
}

interface MatchesTable {
  tournamentId: number;
  stage: number;
  round: number;
  slot: number;
  topUserId: number;
  bottomUserId: number | null;
  pairedAt: Generated<Date>;
  battleId: number | null;
  seedDecidesAt: Date | null;
  winnerUserId: number | null;
  decision: Decision | "bye" | null;
  expulsion: Expulsion | null;
  votes: number[] | null;
  isByHand: Generated<boolean>;
  decidedBy: Decider | null;
  score: number[] | null;
}

export interface TimerColumns {
  timerSide: Side | null;
  timerEndsAt: Date | null;
}

export interface NightRow extends TimerColumns {
  tournamentId: number;
  battleId: number | null;
}

interface RehearsalsTable extends TimerColumns {
  tournamentId: number;
  step: RehearsalStep;
  revealed: number;
  endsAt: Date;
}

export type TournamentRow = Selectable<TournamentsTable>;
export type EntrantRow = Selectable<EntrantsTable>;
export type MatchRow = Selectable<MatchesTable>;

declare module "../../platform/database/tables.ts" {
  interface Tables {
    tournamentParties: { tournamentId: number; userId: number };
    tournaments: TournamentsTable;
    tournamentEntrants: EntrantsTable;
    tournamentActs: {
      id: Generated<number>;
      tournamentId: number;
      actorId: number;
      signed: string;
      reason: string;
      isReasonRemoved: Generated<boolean>;
    };
    tournamentClaims: {
      id: Generated<number>;
      tournamentId: number;
      name: string;
      key: Generated<string>;
      isMailed: boolean;
      claimedBy: number | null;
    };
    tournamentStages: StagesTable;
    tournamentMatches: MatchesTable;
    tournamentNights: NightRow;
    rehearsals: RehearsalsTable;
    rehearsalVotes: { tournamentId: number; voterHash: string; side: Side };
  }
}

declare module "../battles/tables.ts" {
  interface BattlesTable {
    tournamentId: number | null;
  }
}
