import { type Message, msg } from "../words.ts";

/** Why an entrant is out of the running. */
export const ABSENCES = ["withdrew", "removed", "suspended"] as const;
export type Absence = (typeof ABSENCES)[number];

export const ABSENCE_NAMES: Record<Absence, Message> = {
  withdrew: msg("Withdrew"),
  removed: msg("Removed"),
  suspended: msg("Suspended"),
};

export const CARD_LIMITS = { noteLength: 1_000, feedbackLength: 1_000 } as const;

/** The signal on an organiser's `user:ID` when a judge has made progress. */
export const JUDGING_SIGNAL = "judging";
