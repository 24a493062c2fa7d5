// A tournament as the hosting form holds it.

import type { Arena } from "../../../../contract/api/arenas.ts";
import type { NewTournament } from "../../../../contract/api/tournaments.ts";
import { DEFAULT_CLIP_SECONDS, type TournamentStakes } from "../../../../contract/tournaments.ts";
import { blankVoting, namedFields, panelOf, type VotingDraft } from "../../battles/index.ts";
import { PRESETS, type PresetName } from "./presets.ts";
import { fromLocalInput, hasStageRounds, planStages, type Shape } from "./stage-draft.ts";

export interface TournamentDraft
  extends VotingDraft,
    Shape,
    Required<
      Pick<
        NewTournament,
        "title" | "description" | "admission" | "freshClips" | "clipSeconds" | "reviewSeconds" | "stageVoters"
      >
    >,
    TournamentStakes {
  preset: PresetName;
  /** What was made of the other presets, so that looking at one loses nothing. */
  setAside: Partial<Record<PresetName, Shape>>;
}

export function blankTournament(arena: Arena | undefined): TournamentDraft {
  return {
    ...blankVoting(arena),
    ...PRESETS.knockout.shape(),
    preset: "knockout",
    setAside: {},
    title: "",
    description: "",
    admission: "link",
    freshClips: true,
    clipSeconds: DEFAULT_CLIP_SECONDS,
    reviewSeconds: 0,
    stageVoters: "room",
    entryFee: 0,
    prize: 0,
    runnerUpPrize: 0,
  };
}

export function withPreset(draft: TournamentDraft, preset: PresetName): Partial<TournamentDraft> {
  const { size, stages, everyDays, firstDate, setAside } = draft;
  return {
    ...(setAside[preset] ?? PRESETS[preset].shape()),
    preset,
    setAside: { ...setAside, [draft.preset]: { size, stages, everyDays, firstDate } },
  };
}

export function toTournament(draft: TournamentDraft): NewTournament {
  const { preset, setAside, everyDays, firstDate, ...terms } = draft;
  return {
    ...terms,
    ...panelOf(draft),
    size: Number(draft.size),
    stageVoters: hasStageRounds(draft) ? draft.stageVoters : undefined,
    stages: planStages(draft).map((stage) => ({
      ...stage.terms,
      schedule: stage.rounds.map(({ time }) => fromLocalInput(time)),
    })),
  };
}

/** The names that the form shows a refusal beside. */
export const shownFields = (draft: TournamentDraft) => [
  ...namedFields(draft),
  ...DATE_FIELDS,
  ...draft.stages.flatMap((stage, index) => Object.keys(stage).map((term) => `stages.${index}.${term}`)),
];

export const DATE_FIELDS = ["schedule", "startsAt"];
