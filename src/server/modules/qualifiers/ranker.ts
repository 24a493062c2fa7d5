import type { Method, Rated } from "../../../contract/qualifiers/method.ts";
import type { Db } from "../../platform/database/index.ts";
import type { TournamentState } from "../tournaments/index.ts";

/** The server's half of one way to rank a qualifier. Its judgements are written inside `whileJudging`. */
export interface Ranker<Evidence extends object = object> {
  method: Method<Evidence>;
  /** Of a closed qualifier, in an order that never varies. */
  loadEvidence(db: Db, tournament: TournamentState): Promise<Evidence>;
  /** Runs `method.rank` elsewhere, if it would stall other requests. */
  rank?(evidence: Evidence, field: number[]): Promise<Rated[]>;
  /** The evidence's canonical JSON, made faster than `hashOfContent` would, which would stall other requests. */
  serialise(evidence: Evidence): Promise<string>;
  /** How many of the entries that are in the running must still be judged before it can close. */
  countUnjudged(db: Db, tournament: TournamentState): Promise<number>;
}
