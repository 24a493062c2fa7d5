import type { ColumnType, Generated, Selectable } from "kysely";
import type { MatchTerms } from "../../../contract/api/tournaments.ts";
import type { ArenaId } from "../../../contract/arenas.ts";
import type { Admission, Decision, EntrantState, TournamentStatus } from "../../../contract/tournaments.ts";
import type { TitlePhrase } from "../../platform/titles.ts";

type Json<Value> = ColumnType<Value, string, string>;

interface TournamentsTable {
  id: Generated<number>;
  hostId: number;
  title: string;
  titlePhrase: TitlePhrase | null;
  description: string;
  arena: ArenaId;
  size: number;
  admission: Admission;
  matchTerms: Json<Omit<MatchTerms, "judges">>;
  judgeIds: number[];
  reviewSeconds: number;
  freshClips: boolean;
  clipSeconds: number;
  schedule: Json<(string | null)[]>;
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
  seed: number | null;
  mediaId: number | null;
  playedMediaIds: Generated<number[]>;
  arrival: Generated<number>;
}

interface MatchesTable {
  tournamentId: number;
  round: number;
  slot: number;
  pairedAt: Generated<Date>;
  battleId: number | null;
  seedDecidesAt: Date | null;
  winnerUserId: number | null;
  decision: Decision | null;
}

export type TournamentRow = Selectable<TournamentsTable>;
export type EntrantRow = Selectable<EntrantsTable>;
export type MatchRow = Selectable<MatchesTable>;

declare module "../../platform/database/tables.ts" {
  interface Tables {
    tournamentParties: { tournamentId: number; userId: number };
    tournaments: TournamentsTable;
    tournamentEntrants: EntrantsTable;
    tournamentMatches: MatchesTable;
  }
}

declare module "../battles/tables.ts" {
  interface BattlesTable {
    tournamentId: number | null;
  }
}
