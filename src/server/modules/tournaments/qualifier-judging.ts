// What a tournament must ask of the module that judges its qualifier.
import type { Db } from "../../platform/database/index.ts";
import type { TournamentState } from "./state.ts";

interface QualifierJudging {
  /** Judging stays open while any entry waits, or it would be ranked by nothing but when it came. */
  countUnjudged(db: Db, tournament: TournamentState): Promise<number>;
}

let judging: QualifierJudging | undefined;

export function defineQualifierJudging(rules: QualifierJudging): void {
  judging = rules;
}

export function countUnjudged(db: Db, tournament: TournamentState): Promise<number> {
  if (!judging) throw new Error("No module judges qualifiers.");
  return judging.countUnjudged(db, tournament);
}
