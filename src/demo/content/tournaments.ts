import type { NewTournament } from "../../contract/api/tournaments.ts";
import type { CastName } from "./cast.ts";
import type { ClipName } from "./clips.ts";

export interface SampleTournament {
  host: CastName;
  terms: NewTournament & { roundSeconds: number };
  /** Each clip's owner enters with it. */
  clips: ClipName[];
  /** Left out, it stays open for entries. */
  roundsPlayed?: number;
}

const HOUR = 60 * 60;

export const TOURNAMENTS: SampleTournament[] = [
  {
    host: "nia",
    terms: {
      title: "Open Talent Cup",
      description: "Any act, one clip, and the crowd decides. Lose once and you are out.",
      arena: "other",
      size: 16,
      votingMode: "immediate",
      roundSeconds: 12 * HOUR,
      prize: 10_000,
      runnerUpPrize: 4_000,
    },
    // biome-ignore format: a short list reads better on few lines
    clips: [
      "dog", "salsa", "disco", "tacos", "burger", "guitar",
      "ramen", "rocket", "cartwheel", "hoops", "cupcake", "highNote",
    ],
    roundsPlayed: 1,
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
];
