// Stages as the hosting form holds them, and the plan that they make.

import type { NewStage } from "../../../../contract/api/tournament-stages.ts";
import type { Criterion } from "../../../../contract/criteria.ts";
import {
  type Format,
  STAGE_LIMITS as LIMITS,
  nameRound,
  roundsOf,
  usualAdvance,
  usualGroups,
} from "../../../../contract/stages.ts";
import { clamp } from "../../../lib/clamp.ts";
import { splitUsernames, toLocalInput } from "../../battles/index.ts";

/** Which rounds are in person. A knockout's list ends with its final. */
const ON_STAGE = { none: undefined, all: true, semis: [true, true], final: [true] };

/** It holds every format's terms, so that trying another format loses none. Numbers are as typed, and empty for the usual. */
export interface StageDraft {
  key: number;
  format: Format;
  advance: string;
  groups: string;
  rounds: string;
  thirdPlace: boolean;
  onStage: keyof typeof ON_STAGE;
  rankedBy: "judges" | "crowd";
  criteria: Criterion[];
  judges: string;
  judgesPerEntry: string;
  blind: boolean;
  sealed: boolean;
  /** Local times by the round's name, so that each keeps its own when the number of rounds changes. */
  times: Record<string, string>;
}

export interface Shape {
  /** As typed. */
  size: string;
  stages: StageDraft[];
  /** With zero, the dates are each stage's own `times`. Otherwise they follow from `firstDate`. */
  everyDays: number;
  firstDate: string;
}

export interface PlannedStage {
  draft: StageDraft;
  terms: NewStage;
  size: number;
  rounds: { name: string; time: string }[];
}

let lastKey = 0;

export const newStage = (format: Format, terms?: Partial<StageDraft>): StageDraft => ({
  key: ++lastKey,
  format,
  advance: "",
  groups: "",
  rounds: "",
  thirdPlace: false,
  onStage: "none",
  rankedBy: "crowd",
  criteria: [],
  judges: "",
  judgesPerEntry: "",
  blind: false,
  sealed: false,
  times: {},
  ...terms,
});

const typed = (text: string) => (text === "" ? undefined : Number(text));

export const fromLocalInput = (time: string) => (time ? new Date(time).toISOString() : null);

/** By the calendar, so that the hour stays the same when the clocks change. */
export function daysAfter(time: string, days: number): string {
  const date = new Date(time);
  date.setDate(date.getDate() + days);
  return toLocalInput(date.toISOString());
}

function qualifierTerms({ rankedBy, sealed, criteria, blind, judges, judgesPerEntry }: StageDraft) {
  if (rankedBy === "crowd") return { rankedBy, sealed };
  return {
    rankedBy,
    sealed,
    criteria,
    blind,
    judges: splitUsernames(judges),
    judgesPerEntry: typed(judgesPerEntry),
  };
}

export const stageChoicesOf = ({ format }: StageDraft, isLast: boolean): StageDraft["onStage"][] => {
  if (format === "qualifier") return [];
  return format === "knockout" && isLast ? ["none", "all", "semis", "final"] : ["none", "all"];
};

function termsOf(draft: StageDraft, size: number, isLast: boolean): NewStage {
  const { format } = draft;
  const own = {
    qualifier: qualifierTerms(draft),
    groups: { groups: typed(draft.groups) ?? usualGroups(size, isLast) },
    swiss: { rounds: typed(draft.rounds) },
    knockout: { thirdPlace: isLast && draft.thirdPlace },
    double: {},
  }[format];
  return {
    format,
    ...own,
    onStage: stageChoicesOf(draft, isLast).includes(draft.onStage) ? ON_STAGE[draft.onStage] : undefined,
    advance: isLast ? undefined : (typed(draft.advance) ?? usualAdvance(format, size)),
  };
}

/** A number that is being typed can be anything. */
const drawable = (size: number) => clamp(Math.floor(size), 2, LIMITS.qualifierField);

export function planStages({ size: places, stages, everyDays, firstDate }: Shape): PlannedStage[] {
  let [entrants, roundsBefore] = [drawable(Number(places)), 0];
  return stages.map((draft, index) => {
    const size = entrants;
    const terms = termsOf(draft, size, index === stages.length - 1);
    entrants = drawable(Math.min(size, terms.advance ?? size));
    const rounds = roundsOf(terms, size)
      .slice(0, LIMITS.groupSize)
      .map((label) => {
        const name = nameRound(label);
        const paced = firstDate && daysAfter(firstDate, everyDays * roundsBefore++);
        return { name, time: everyDays > 0 ? paced : (draft.times[name] ?? "") };
      });
    return { draft, terms, size, rounds };
  });
}

export const hasStageRounds = (shape: Shape) => planStages(shape).some(({ terms }) => terms.onStage);

/** The same dates, but each can now be changed by itself. */
export const withOwnDates = (shape: Shape): Pick<Shape, "stages" | "everyDays"> => ({
  everyDays: 0,
  stages: planStages(shape).map(({ draft, rounds }) => ({
    ...draft,
    times: { ...draft.times, ...Object.fromEntries(rounds.map(({ name, time }) => [name, time])) },
  })),
});
