// The shape of a tournament before anyone has played: its stages, their rounds and their tie-breaks.
import type { StageTerms } from "./api/tournament-stages.ts";
import { type Message, msg, t, word } from "./words.ts";

export const FORMATS = ["qualifier", "groups", "swiss", "knockout", "double"] as const;
export type Format = (typeof FORMATS)[number];

export const FORMAT_NAMES: Record<Format, Message> = {
  qualifier: msg("Qualifier"),
  groups: msg("Groups"),
  swiss: msg("Swiss"),
  knockout: msg("Knockout"),
  double: msg("Double elimination"),
};

/** "Qualifier → Knockout". */
export const nameFormats = (formats: Format[]) =>
  formats.map((format) => word(FORMAT_NAMES[format])).join(" → ");

export const STAGE_LIMITS = {
  stages: 4,
  /** In a stage of matches. */
  field: 128,
  qualifierField: 2_000,
  groupSize: 32,
  swissRounds: 15,
  qualifierJudges: 50,
} as const;

const USUAL = { groupSize: 8, qualifiers: 16 };

export const POINTS = { win: 3, draw: 1 } as const;

export const TIE_BREAKS = ["buchholz", "head_to_head", "share", "seed"] as const;
export type TieBreak = (typeof TIE_BREAKS)[number];

/** What separates those who are level on points, in order. */
export const TIE_BREAKS_OF: Partial<Record<Format, TieBreak[]>> = {
  groups: ["head_to_head", "share", "seed"],
  swiss: ["buchholz", "head_to_head", "share", "seed"],
};

export const TIE_BREAK_TEXTS: Record<TieBreak, { name: Message; means: Message }> = {
  buchholz: {
    name: msg("Opponents' points"),
    means: msg("The points of everyone they met, added up. A bye counts their own."),
  },
  head_to_head: {
    name: msg("Head to head"),
    means: msg("Points from the matches among those who are level, if they have all met."),
  },
  share: {
    name: msg("Average share"),
    means: msg("Their average share of the picks, rounds or votes that decided their matches."),
  },
  seed: { name: msg("Seed"), means: msg("The higher seed.") },
};

/** Where matches may be drawn, and nobody is out until the stage ends. */
export const isTable = (format: Format) => format === "groups" || format === "swiss";

export const ROUND_PARTS = [
  "judging",
  "ranking",
  "groups",
  "swiss",
  "third",
  "upper",
  "lower",
  "grand",
] as const;
export type RoundPart = (typeof ROUND_PARTS)[number];

/** Round `round` of `rounds` in its part of a stage. A knockout's rounds have no part. */
export interface RoundLabel {
  round: number;
  rounds: number;
  part?: RoundPart;
}

export function nameRound({ round, rounds, part }: RoundLabel): string {
  const toGo = rounds - round;
  switch (part) {
    case "judging":
      return t("Entries close");
    case "ranking":
      return t("Judging ends");
    case "groups":
      return t("Matchday {round}", { round });
    case "swiss":
      return t("Swiss round {round}", { round });
    case "third":
      return t("Third place");
    case "upper":
      return toGo === 0 ? t("Upper final") : t("Upper round {round}", { round });
    case "lower":
      return toGo === 0 ? t("Lower final") : t("Lower round {round}", { round });
    case "grand":
      return round === 1 ? t("Grand final") : t("Second grand final");
    default:
      return (
        [t("Final"), t("Semi-finals"), t("Quarter-finals")][toGo] ??
        t("Round of {entrants}", { entrants: 2 ** (toGo + 1) })
      );
  }
}

export const countRounds = (entrants: number) => Math.ceil(Math.log2(Math.max(2, entrants)));

/** How many rounds it takes for everyone to meet everyone. */
export const roundsToMeetAll = (entrants: number) => entrants - 1 + (entrants % 2);

/** No group is left with one entrant, however few have entered. */
export const countGroups = (wanted: number, entrants: number) =>
  Math.max(1, Math.min(wanted, Math.floor(entrants / 2)));

export const usualGroups = (entrants: number, isLast: boolean) =>
  Math.ceil(entrants / (isLast ? STAGE_LIMITS.groupSize : USUAL.groupSize));

/** A power of two, so that a knockout can follow with no bye. */
export function usualAdvance(format: Format, entrants: number): number {
  const half = 2 ** Math.floor(Math.log2(Math.max(2, entrants / 2)));
  return format === "qualifier" ? Math.min(half, USUAL.qualifiers) : half;
}

const numbered = (rounds: number, part?: RoundPart): RoundLabel[] =>
  Array.from({ length: rounds }, (_, index) => ({ round: index + 1, rounds, ...(part && { part }) }));

/** In the order of play: each upper round, then the lower rounds that its losers make possible. */
function doubleRounds(entrants: number): RoundLabel[] {
  const upper = numbered(countRounds(entrants), "upper");
  const lower = numbered(2 * upper.length - 2, "lower");
  const played = upper.flatMap((round, index) => [
    round,
    ...lower.slice(Math.max(0, 2 * index - 1), 2 * index + 1),
  ]);
  return [...played, ...numbered(2, "grand")];
}

/** A stage's rounds, for this many entrants. A match's `round` counts along this list, from 1. */
export function roundsOf(stage: StageTerms, entrants: number): RoundLabel[] {
  switch (stage.format) {
    case "qualifier":
      return [...numbered(1, "judging"), ...numbered(1, "ranking")];
    case "groups":
      return numbered(
        roundsToMeetAll(Math.ceil(entrants / countGroups(stage.groups ?? 1, entrants))),
        "groups",
      );
    case "swiss":
      return numbered(Math.min(stage.rounds ?? countRounds(entrants), roundsToMeetAll(entrants)), "swiss");
    case "knockout":
      return numbered(countRounds(entrants)).filter(
        ({ round, rounds }) => 2 ** (rounds - round) >= (stage.advance ?? 1),
      );
    case "double":
      return doubleRounds(entrants);
  }
}

/** A knockout's lists end with its last round, so each round keeps its terms when fewer people enter than planned. */
const ofRound = <Term>(list: Term[], format: Format, round: number, rounds: number) =>
  format === "knockout" ? list.at(round - rounds - 1) : list[round - 1];

export const timeOfRound = ({ format, schedule = [] }: StageTerms, round: number, rounds: number) =>
  ofRound(schedule, format, round, rounds) ?? null;

export const isRoundOnStage = ({ format, onStage = false }: StageTerms, round: number, rounds: number) =>
  Array.isArray(onStage) ? (ofRound(onStage, format, round, rounds) ?? false) : onStage;

/** How many each stage takes, if `entrants` begin. */
export function fieldSizes(stages: StageTerms[], entrants: number): number[] {
  let size = entrants;
  return stages.map(({ advance = size }) => {
    const own = size;
    size = Math.min(size, advance);
    return own;
  });
}

/** A to Z, then AA. */
export const nameGroup = (group: number): string =>
  (group >= 26 ? nameGroup(Math.floor(group / 26) - 1) : "") + String.fromCharCode(65 + (group % 26));

/** Whether someone is above the cut: for good once the `next` stage is drawn, and until then as things stand. */
export const isThrough = (
  { userId, place }: { userId: number; place: number },
  advance: number,
  next: { field: number[] } | undefined,
) => (next?.field.length ? next.field.includes(userId) : place <= advance);
