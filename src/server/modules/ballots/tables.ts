export interface StoredList {
  battleId: number;
  revision: number;
  basis: string;
  head: string;
}

declare module "../../platform/database/tables.ts" {
  interface Tables {
    ballotLists: StoredList;
    ballotPages: { battleId: number; revision: number; page: number; ballots: string };
  }
}
