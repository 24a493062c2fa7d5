// A tournament as the hosting form holds it.

import type { NewTournament } from "../../../../contract/api/tournaments.ts";
import type { ArenaId } from "../../../../contract/arenas.ts";
import { countRounds, STAGE_LIMITS } from "../../../../contract/stages.ts";
import { DEFAULT_CLIP_SECONDS, type TournamentStakes } from "../../../../contract/tournaments.ts";
import { blankVoting, splitUsernames, type VotingDraft } from "../../battles/index.ts";

export interface TournamentDraft
  extends VotingDraft,
    Required<
      Omit<
        NewTournament,
        | keyof VotingDraft
        | "size"
        | "schedule"
        | "stages"
        | "onStage"
        | "stageVoters"
        | keyof TournamentStakes
      >
    >,
    TournamentStakes {
  /** As typed. */
  size: string;
  /** A local time for every round that there could be, so that changing the size loses none. */
  schedule: string[];
}

const MOST_ROUNDS = countRounds(STAGE_LIMITS.field);

export function blankTournament(arena: ArenaId): TournamentDraft {
  return {
    ...blankVoting(arena),
    title: "",
    description: "",
    size: "16",
    admission: "link",
    freshClips: true,
    clipSeconds: DEFAULT_CLIP_SECONDS,
    reviewSeconds: 0,
    schedule: Array.from({ length: MOST_ROUNDS }, () => ""),
    entryFee: 0,
    prize: 0,
    runnerUpPrize: 0,
  };
}

export const roundsOf = ({ size }: TournamentDraft) => Math.min(countRounds(Number(size)), MOST_ROUNDS);

export const fromLocalInput = (time: string) => (time ? new Date(time).toISOString() : null);

export function toTournament(draft: TournamentDraft): NewTournament {
  return {
    ...draft,
    size: Number(draft.size),
    judges: splitUsernames(draft.judges),
    schedule: draft.schedule.slice(-roundsOf(draft)).map(fromLocalInput),
  };
}
