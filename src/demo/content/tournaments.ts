import type { NewTournament } from "../../contract/api/tournaments.ts";
import { CAST, type CastName } from "./cast.ts";
import type { ClipName } from "./clips.ts";

export interface SampleTournament {
  host: CastName;
  terms: NewTournament & { roundSeconds: number };
  /** Each clip's owner enters: with it, unless the matches are on stage. */
  clips: ClipName[];
  /** Left out, it stays open for entries. With none, it has only just started. */
  roundsPlayed?: number;
  /** It is part of its host's `EVENT`. */
  isInEvent?: true;
}

const HOUR = 60 * 60;

export const EVENT = {
  kind: "event" as const,
  title: "Talent Weekend",
  description: "Two sample tournaments under one poster.",
  sponsors: [{ name: "Sample Sound Co." }],
};

export const TOURNAMENTS: SampleTournament[] = [
  {
    host: "nia",
    terms: {
      title: "Open Talent Cup",
      description: "Any act, one clip, and the crowd decides. Lose twice and you are out.",
      arena: "other",
      size: 8,
      stages: [{ format: "double" }],
      votingMode: "immediate",
      roundSeconds: 12 * HOUR,
      prize: 10_000,
      runnerUpPrize: 4_000,
    },
    clips: ["dog", "salsa", "disco", "tacos", "burger", "guitar", "ramen", "rocket"],
    roundsPlayed: 1,
    isInEvent: true,
  },
  {
    host: "juno",
    terms: {
      title: "Fans' Choice",
      description: "You are the judge. Pick the better of two clips, and the top four go through.",
      arena: "other",
      size: 200,
      votingMode: "timed",
      roundSeconds: 12 * HOUR,
      stages: [{ format: "qualifier", rankedBy: "crowd", advance: 4 }, { format: "knockout" }],
    },
    clips: ["dog", "salsa", "disco", "tacos", "guitar", "rocket", "cartwheel", "hoops", "sax", "arcade"],
    roundsPlayed: 0,
  },
  {
    // The sample viewer is one of its judges, so that a visitor can try the judge's desk.
    host: "nia",
    terms: {
      title: "Wildcard Championship",
      description: "The wildcards are in. Three judges score them, and the top eight go through.",
      arena: "other",
      size: 200,
      votingMode: "timed",
      roundSeconds: 12 * HOUR,
      stages: [
        {
          format: "qualifier",
          advance: 8,
          judges: [CAST.val, CAST.ada, CAST.sam].map(({ username }) => username),
          criteria: [
            { name: "Skill", weight: 2 },
            { name: "Originality", weight: 2 },
            { name: "Showmanship", weight: 1 },
          ],
        },
        { format: "knockout", thirdPlace: true },
      ],
    },
    // biome-ignore format: a short list reads better on few lines
    clips: [
      "dog", "salsa", "disco", "tacos", "burger", "guitar",
      "ramen", "rocket", "cartwheel", "hoops", "cupcake", "highNote",
    ],
    roundsPlayed: 0,
    isInEvent: true,
  },
  {
    host: "juno",
    terms: {
      title: "Kitchen League",
      description: "Two groups of three cooks. The top two of each go to the play-offs.",
      arena: "chef",
      size: 6,
      votingMode: "timed",
      roundSeconds: 12 * HOUR,
      stages: [{ format: "groups", groups: 2, advance: 4 }, { format: "knockout" }],
    },
    clips: ["risotto", "sushi", "drumsticks", "burger", "cupcake", "shortcake"],
    roundsPlayed: 2,
  },
  {
    // The sample creator hosts this one, so that a visitor can try the host's tools.
    host: "sam",
    terms: {
      title: "Friday Night Jam",
      description: "Eight places, any instrument. Each match is five minutes of voting.",
      arena: "musician",
      size: 8,
      votingMode: "timed",
      roundSeconds: 5 * 60,
    },
    clips: ["sax", "drums", "highNote", "arcade", "masks"],
  },
  {
    // The sample creator hosts this one too, so that a visitor can try the remote and vote from another tab.
    host: "sam",
    terms: {
      title: "Basement Finals",
      description: "Four acts, in person. The host's phone runs the night, and the big screen follows.",
      arena: "other",
      size: 4,
      onStage: true,
      stageVoters: "anyone",
      judges: [CAST.val, CAST.ada].map(({ username }) => username),
      crowdIsJudge: true,
      votingMode: "timed",
      roundSeconds: 5 * 60,
    },
    clips: ["salsa", "disco", "cartwheel", "guitar"],
    roundsPlayed: 0,
  },
];
