// Checks a host's stages against each other, and fills in their defaults.
import type { NewStage, StageTerms } from "../../../../contract/api/tournament-stages.ts";
import {
  countRounds,
  type Format,
  STAGE_LIMITS as LIMITS,
  roundsToMeetAll,
  usualAdvance,
  usualGroups,
} from "../../../../contract/stages.ts";
import { type Message, msg } from "../../../../contract/words.ts";
import { badInput } from "../../../platform/errors.ts";

const OWN_TERMS: Record<Format, (keyof NewStage)[]> = {
  qualifier: ["rankedBy", "criteria", "judges", "judgesPerEntry", "blind", "sealed"],
  groups: ["groups"],
  swiss: ["rounds"],
  knockout: ["thirdPlace"],
  double: [],
};
const JUDGES_TERMS = ["criteria", "judges", "judgesPerEntry", "blind"] as const;

const refuse = (message: Message) => badInput("bad_stages", message).about("stages");
const refuseTerm = (number: number, term: keyof NewStage, message: Message) =>
  refuse(message).about(`stages.${number - 1}.${term}`);

/** False and an empty list ask for nothing. */
const isAsked = (value: unknown) => (Array.isArray(value) ? value.length > 0 : Boolean(value));

interface Setting {
  /** Counted from 1. */
  number: number;
  entrants: number;
  isLast: boolean;
  /** Of the qualifier. */
  judges: number;
}

function settleAdvance(
  { format, advance }: NewStage,
  { number, entrants, isLast }: Setting,
): number | undefined {
  if (isLast) {
    if (advance)
      throw refuse(
        msg("Stage {number} is the last, so nobody can advance from it. Add a stage after it.", { number }),
      );
    return undefined;
  }
  if (!advance) return usualAdvance(format, entrants);
  if (advance > entrants)
    throw refuseTerm(
      number,
      "advance",
      msg("Stage {number} has {entrants} places, so {advance} can't advance from it.", {
        number,
        entrants,
        advance,
      }),
    );
  if (format === "knockout" && !Number.isInteger(Math.log2(advance)))
    throw refuseTerm(
      number,
      "advance",
      msg("Stage {number} is a knockout, from which 2, 4, 8, 16, 32 or 64 can advance.", { number }),
    );
  return advance;
}

function settleQualifier(stage: NewStage, { number, judges }: Setting): Partial<StageTerms> {
  if (number > 1) throw refuse(msg("Only the first stage can be a qualifier."));
  if (isAsked(stage.onStage)) throw refuse(msg("A qualifier is judged from clips, so it can't be on stage."));
  const rankedBy = stage.rankedBy ?? (judges > 0 ? "judges" : "crowd");
  if (rankedBy === "crowd") {
    if (JUDGES_TERMS.some((name) => isAsked(stage[name])))
      throw refuse(msg("A qualifier that the crowd ranks has no judges or criteria."));
    return { rankedBy };
  }
  if (judges === 0)
    throw refuseTerm(number, "judges", msg("Name the judges of the qualifier, or let the crowd rank it."));
  if ((stage.judgesPerEntry ?? 0) > judges)
    throw refuseTerm(
      number,
      "judgesPerEntry",
      msg(
        "The qualifier has {judges, plural, one {# judge} other {# judges}}, so no entry can be seen by more.",
        { judges },
      ),
    );
  const names = (stage.criteria ?? []).map(({ name }) => name.toLowerCase());
  if (new Set(names).size < names.length)
    throw refuseTerm(number, "criteria", msg("Two criteria have the same name."));
  return { rankedBy, criteria: stage.criteria ?? [] };
}

function settleOwnTerms(stage: NewStage, setting: Setting): Partial<StageTerms> {
  const { number, entrants, isLast } = setting;
  if (stage.format === "qualifier") return settleQualifier(stage, setting);
  if (entrants > LIMITS.field)
    throw badInput(
      "bad_stages",
      msg("More than {most} entrants need a qualifier as the first stage.", { most: LIMITS.field }),
    ).about("size");
  if (stage.thirdPlace && !isLast) throw refuse(msg("Only the last stage can have a match for third place."));
  if (stage.format === "swiss") {
    const most = roundsToMeetAll(entrants);
    if ((stage.rounds ?? 0) > most)
      throw refuseTerm(
        number,
        "rounds",
        msg(
          "Stage {number} has {entrants} places, which make {most, plural, one {# round} other {# rounds}} at most.",
          { number, entrants, most },
        ),
      );
    return { rounds: stage.rounds ?? countRounds(entrants) };
  }
  if (stage.format !== "groups") return {};
  const groups = stage.groups ?? usualGroups(entrants, isLast);
  if (entrants < 2 * groups || entrants > LIMITS.groupSize * groups)
    throw refuseTerm(
      number,
      "groups",
      msg("Stage {number} has {entrants} places, and each group needs from 2 to {most} of them.", {
        number,
        entrants,
        most: LIMITS.groupSize,
      }),
    );
  return { groups };
}

export function settleStages(stages: NewStage[], size: number, judges: number): StageTerms[] {
  let entrants = size;
  return stages.map((stage, index) => {
    const setting = { number: index + 1, entrants, isLast: index === stages.length - 1, judges };
    const stray = Object.values(OWN_TERMS)
      .flat()
      .find((name) => isAsked(stage[name]) && !OWN_TERMS[stage.format].includes(name));
    if (stray)
      throw refuse(msg("The format of stage {number} has no `{stray}`.", { number: setting.number, stray }));
    const { judges: _, ...asked } = stage;
    const terms = { ...asked, ...settleOwnTerms(stage, setting), advance: settleAdvance(stage, setting) };
    entrants = terms.advance ?? entrants;
    return terms;
  });
}
