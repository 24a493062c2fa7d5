import type { Fixture } from "./fixture.ts";
import { PAST_BATTLES } from "./past-battles.ts";
import { OWN_ARENA } from "./site.ts";
import { THEMED_BATTLES } from "./themed-battles.ts";

/** One of each other kind of battle, hosted by the cast. */
const HOSTED_BATTLES: Record<string, Fixture> = {
  timed: {
    terms: {
      title: "Blind Taste Test",
      description: "The score stays under the lid until time is up.",
      arena: "chef",
      votingMode: "timed",
    },
    host: "amira",
    clips: ["tacos", "risotto"],
    minutes: 54,
    votes: [[412, 377]],
    comments: [
      "No peeking at the score makes this so much harder.",
      "Tacos. It was always going to be tacos.",
    ],
  },
  rounds: {
    terms: {
      title: "Friday Floor Finals",
      description: "Three rounds, and the first is already in the books.",
      arena: "dance",
      votingMode: "rounds",
    },
    host: "zuri",
    clips: ["mirrorBall", "disco"],
    minutes: 38,
    votes: [
      [486, 431],
      [268, 305],
    ],
    stakes: { prize: 3000, runnerUpPrize: 1500 },
    comments: [
      "Round one was so close!",
      "Theo always comes back stronger.",
      "Remember to vote in every round.",
    ],
  },
  custom: {
    terms: {
      title: "Tiny Worlds",
      description: "Make a whole landscape that fits in one hand.",
      arena: "other",
      votingMode: "immediate",
    },
    host: "kai",
    clips: ["palette", "garden"],
    minutes: 63,
    votes: [[318, 264]],
    comments: ["I want to live in that teacup.", "A whole sunset in a minute 🎨"],
  },
  ownArena: {
    terms: {
      title: "Sticks Against Reeds",
      description: "Forty-five seconds, and no dropped beats.",
      arena: OWN_ARENA.slug,
      votingMode: "immediate",
    },
    host: "theo",
    clips: ["drums", "sax"],
    minutes: 47,
    votes: [[96, 88]],
  },
  freeSeat: {
    terms: {
      title: "Beat My Trick Shot",
      description: "My clip is in. Anyone can take me on.",
      arena: "athlete",
      votingMode: "immediate",
    },
    host: "leo",
    clips: ["hoops"],
    minutes: 30,
  },
  streamed: {
    terms: {
      title: "Open Mic, Live",
      description: "Two cameras, two minutes. Enter and go live.",
      arena: "singing",
      votingMode: "immediate",
      streamed: true,
    },
    host: "ivy",
    clips: [],
    minutes: 2,
  },
  paidSeat: {
    terms: {
      title: "Five Dollar Bake-Off",
      description: "A small fee, and the winner takes most of the pot.",
      arena: "baking",
      votingMode: "immediate",
    },
    host: "kai",
    clips: ["cupcake"],
    minutes: 30,
    stakes: { entryFee: 500, prize: 1000 },
  },
  judged: {
    terms: {
      title: "Judges' Table",
      description: "Three judges decide. The crowd names the people's choice.",
      arena: "fashion",
      votingMode: "timed",
      requireWatching: true,
    },
    host: "kai",
    judges: { zuri: "left", leo: "right", sam: null },
    clips: ["dress", "coat"],
    minutes: 57,
    votes: [[143, 166]],
  },
  held: {
    terms: {
      title: "Backyard Stunt-Off",
      description: "A late rush of votes turned this one around.",
      arena: "viral",
      votingMode: "immediate",
    },
    host: "leo",
    clips: ["dog", "rocket"],
    minutes: 60,
    votes: [[112, 127]],
    ring: 36,
    inReview: true,
  },
  provisional: {
    terms: {
      title: "Pancake Playoff",
      description: "The votes are in. Now the result has to be accepted.",
      arena: "baking",
      votingMode: "timed",
    },
    host: "amira",
    clips: ["pancakes", "shortcake"],
    minutes: 60,
    votes: [[188, 171]],
    stakes: { entryFee: 500, prize: 2000, runnerUpPrize: 500 },
    inReview: true,
  },
  invitation: {
    terms: {
      title: "Sam, Meet Me on the Floor",
      description: "You beat Theo. Now try me.",
      arena: "dance",
      votingMode: "timed",
    },
    host: "nia",
    invites: "sam",
    clips: ["mirrorBall"],
    minutes: 30,
  },
  scheduled: {
    terms: {
      title: "Rooftop Jam Session",
      description: "Both solos are sealed until the start.",
      arena: "musician",
      votingMode: "immediate",
    },
    host: "ivy",
    clips: ["guitar", "sax"],
    minutes: 30,
    startsInMinutes: 90,
    stakes: { prize: 2500, runnerUpPrize: 1000 },
  },
};

/** Every sample battle, under a name that lasts from one start to the next. */
export const FIXTURES: Record<string, Fixture> = { ...PAST_BATTLES, ...THEMED_BATTLES, ...HOSTED_BATTLES };
