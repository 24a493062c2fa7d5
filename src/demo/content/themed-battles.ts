import type { ClipName } from "./clips.ts";
import type { Fixture, Votes } from "./fixture.ts";
import type { ThemedArena } from "./looks.ts";
import { THEMED_COMMENTS } from "./themed-comments.ts";

interface Themed extends Pick<Fixture, "minutes"> {
  title: string;
  tagline: string;
  clips: [ClipName, ClipName];
  votes: Votes;
}

// biome-ignore format: one arena per line reads as a table
const THEMED: Record<ThemedArena, Themed> = {
  dance: { title: "Ultimate Dance Battle", tagline: "One floor, two styles. You call it.", clips: ["salsa", "disco"], votes: [5362, 4571], minutes: 58 },
  barbeque: { title: "Ultimate BBQ Battle", tagline: "Two grills. Ninety seconds. One pitmaster.", clips: ["drumsticks", "burger"], votes: [2847, 3156], minutes: 52 },
  beatbot: { title: "Ultimate Beat Battle", tagline: "Human vs AI: six strings against the beat bot.", clips: ["guitar", "robot"], votes: [2981, 1827], minutes: 46 },
  singing: { title: "Ultimate Singing Battle", tagline: "Two voices. One spotlight.", clips: ["highNote", "soul"], votes: [1934, 1612], minutes: 61 },
  gaming: { title: "Epic Gaming Battle", tagline: "No continues. No excuses.", clips: ["arcade", "boss"], votes: [2418, 1733], minutes: 43 },
  magician: { title: "Ultimate Magic Battle", tagline: "Watch closely. Then watch again.", clips: ["topHat", "rabbit"], votes: [1486, 951], minutes: 67 },
  fashion: { title: "Ultimate Fashion Battle", tagline: "Two designers. One runway.", clips: ["dress", "coat"], votes: [2847, 3156], minutes: 55 },
  viral: { title: "Who Can Make Video Go Viral", tagline: "Sixty seconds to stop the scroll.", clips: ["rocket", "dog"], votes: [4123, 4333], minutes: 37 },
  athlete: { title: "Ultimate Athletic Battle", tagline: "One take. No safety net.", clips: ["cartwheel", "hoops"], votes: [2847, 3156], minutes: 49 },
  chef: { title: "Ultimate Chef Battle", tagline: "One hour. One plate. No seconds.", clips: ["risotto", "sushi"], votes: [2847, 3156], minutes: 69 },
  baking: { title: "Baking Battle", tagline: "Two ovens. One showstopper.", clips: ["cupcake", "shortcake"], votes: [2890, 2899], minutes: 40 },
  prankster: { title: "Ultimate Prank Battle", tagline: "Big laughs. No hard feelings.", clips: ["googly", "ducks"], votes: [2847, 3156], minutes: 64 },
  speedcooking: { title: "Speed Cooking Battle", tagline: "Fifteen minutes from fridge to fork.", clips: ["ramen", "tacos"], votes: [4890, 4986], minutes: 32 },
  musician: { title: "Live Music Battle", tagline: "Two solos. One encore.", clips: ["sax", "drums"], votes: [1207, 1544], minutes: 35 },
  actor: { title: "Ultimate Acting Battle", tagline: "Same script. Two very different takes.", clips: ["masks", "oneTake"], votes: [1128, 634], minutes: 56 },
};

function toFixture(arena: ThemedArena): Fixture {
  const { title, tagline, votes, ...rest } = THEMED[arena];
  return {
    terms: { title, description: tagline, arena, votingMode: "immediate" },
    votes: [votes],
    official: true,
    featured: true,
    comments: THEMED_COMMENTS[arena],
    ...rest,
  };
}

export const THEMED_BATTLES: Record<string, Fixture> = Object.fromEntries(
  (Object.keys(THEMED) as ThemedArena[]).map((arena) => [arena, toFixture(arena)]),
);
