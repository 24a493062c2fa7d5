// Results enough for the champions and the recent winners.
import type { ArenaId } from "../../contract/arenas.ts";
import type { ClipName } from "./clips.ts";
import type { Fixture, Votes } from "./fixture.ts";

type Result = [
  title: string,
  arena: ArenaId,
  clips: [ClipName, ClipName],
  hoursAgo: number,
  ...votes: Votes[],
];

// biome-ignore format: one result per line reads as a table
const RESULTS: Result[] = [
  ["Opening Night", "dance", ["salsa", "mirrorBall"], 310, [212, 148]],
  ["First Smoke of the Season", "barbeque", ["drumsticks", "burger"], 286, [131, 177]],
  ["Bake Sale Showdown", "baking", ["cupcake", "shortcake"], 262, [164, 120]],
  ["Strings vs Circuits", "beatbot", ["guitar", "robot"], 240, [233, 159]],
  ["Salsa Meets Disco", "dance", ["disco", "salsa"], 214, [188, 241]],
  ["Tailgate Throwdown", "barbeque", ["burger", "drumsticks"], 190, [205, 171]],
  ["Late Night Jam", "musician", ["sax", "drums"], 168, [117, 139]],
  ["Rookie Night", "dance", ["footwork", "salsa"], 142, [126, 174]],
  ["Sugar Rush", "baking", ["shortcake", "cupcake"], 120, [143, 196]],
  ["Street Style Stand-Off", "fashion", ["dress", "coat"], 97, [181, 134]],
  ["Backyard Cook-Off", "barbeque", ["drumsticks", "burger"], 76, [152, 219]],
  ["Spin Cycle", "dance", ["mirrorBall", "salsa"], 52, [167, 258]],
  ["Trick of the Day", "athlete", ["cartwheel", "hoops"], 44, [224, 138]],
  ["Open Mic Final", "singing", ["highNote", "soul"], 30, [186, 186]],
  ["Brunch Bake-Off", "baking", ["pancakes", "cupcake"], 21, [158, 173]],
  ["Pets vs Projects", "viral", ["dog", "rocket"], 14, [342, 197]],
  ["Burger Night", "barbeque", ["burger", "drumsticks"], 9, [231, 204]],
  ["Footwork Face-Off", "dance", ["footwork", "disco"], 5, [214, 169]],
  ["Three Rounds on the Floor", "dance", ["salsa", "disco"], 2, [142, 118], [109, 131], [166, 124]],
];

const PANELS: Record<string, Fixture["judges"]> = {
  "Street Style Stand-Off": { zuri: "left", leo: "right", otis: "left" },
};

function toFixture([title, arena, clips, endedHoursAgo, ...votes]: Result): Fixture {
  const votingMode = votes.length > 1 ? "rounds" : "timed";
  return {
    terms: { title, arena, votingMode },
    judges: PANELS[title],
    clips,
    votes,
    endedHoursAgo,
    minutes: 60,
    stakes: { prize: 2000, runnerUpPrize: 1000 },
  };
}

export const PAST_BATTLES: Record<string, Fixture> = Object.fromEntries(
  RESULTS.map((result) => [result[0], toFixture(result)]),
);
