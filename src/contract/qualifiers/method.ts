import type * as z from "zod/mini";
import type { Message } from "../words.ts";

export const RANKED_BY = ["judges", "crowd"] as const;
export type RankedBy = (typeof RANKED_BY)[number];

/** An entry, as a method ranks it. */
export interface Rated {
  userId: number;
  /** Null if nobody judged it. */
  score: number | null;
  /** How far the score may be out either way, where the method can tell. */
  margin: number | null;
  /** How often it was judged. */
  count: number;
  /** The one of the method's `tieBreaks` that put it below an entry with the same score. */
  tieBreak: string | null;
}

/** How a qualifier's evidence becomes a ranking. The server, the browser and `versus recount` all run it. */
export interface Method<Evidence = unknown> {
  evidence: z.ZodMiniType<Evidence>;
  /** What separates equal scores, in order, by a code that the record carries. Never chance. */
  tieBreaks: Record<string, Message>;
  /**
   * All of `field`, which is in order of entry, best first. It must give the same numbers in every JavaScript
   * engine, and throws a `RecountError` for evidence that no qualifier could have made.
   */
  rank(evidence: Evidence, field: number[]): Rated[];
  /** The accounts that the evidence names, besides the entrants. */
  people(evidence: Evidence): number[];
}
