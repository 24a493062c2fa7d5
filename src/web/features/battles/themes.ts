// What sets one arena's battle page apart from another's.
import type { ArenaId } from "../../../contract/arenas.ts";

export interface Theme {
  /** As in "More BBQ Battles". */
  noun: string;
  /** Heads the page while the arena has no battle. */
  title: string;
  challenge: string;
  /** The status during a battle's last window and its review. */
  finalStatus: string;
  banner: string;
  rule: string;
  crown: string;
  bonus: string;
  emojiSeconds: number;
  /** Whether reactions start anywhere on their side, not at their button. */
  scattersEmoji: boolean;
  hasBottomBar: boolean;
  /** Whether each side offers like, love, fire and crown as ways to vote. */
  offersVoteTypes: boolean;
}

const USUAL = {
  finalStatus: "Final judging",
  banner: "Your vote has been counted! Thanks for judging.",
  rule: "Your own performance and your own footage",
  bonus: "Best-of bonus",
  emojiSeconds: 2,
  scattersEmoji: false,
  hasBottomBar: true,
  offersVoteTypes: false,
};

const KITCHEN = { ...USUAL, finalStatus: "Final tasting", rule: "Your own recipe and your own footage" };

export const THEMES: Record<ArenaId, Theme> = {
  dance: {
    ...USUAL,
    noun: "Dance",
    title: "Ultimate Dance Battle",
    challenge: "Freestyle",
    crown: "Dance Crown",
  },
  beatbot: {
    ...USUAL,
    noun: "Beat",
    title: "Ultimate Beat Battle",
    challenge: "Human vs AI beat bot",
    crown: "Beat Crown",
  },
  singing: {
    ...USUAL,
    noun: "Singing",
    title: "Ultimate Singing Battle",
    challenge: "Solo vocal",
    crown: "Vocal Crown",
  },
  gaming: {
    ...USUAL,
    noun: "Gaming",
    title: "Epic Gaming Battle",
    challenge: "Best play",
    rule: "Your own gameplay, with no cheats",
    crown: "Gaming Crown",
  },
  magician: {
    ...USUAL,
    noun: "Magic",
    title: "Ultimate Magic Battle",
    challenge: "Close-up trick",
    crown: "Magic Crown",
  },
  barbeque: {
    ...KITCHEN,
    noun: "BBQ",
    title: "Ultimate BBQ Battle",
    challenge: "Signature plate",
    banner: "Your BBQ vote has been counted! Thanks for judging.",
    crown: "Pitmaster Crown",
  },
  fashion: {
    ...USUAL,
    noun: "Fashion",
    title: "Ultimate Fashion Battle",
    challenge: "Runway look",
    banner: "Your fashion vote has been counted! Thanks for judging.",
    rule: "Your own design and your own footage",
    crown: "Fashion Crown",
  },
  viral: {
    ...USUAL,
    noun: "Viral",
    title: "Who Can Make Video Go Viral",
    challenge: "Most shareable clip",
    finalStatus: "Final countdown",
    banner: "Your viral vote has been counted! Thanks for judging.",
    rule: "Your own idea and your own footage",
    crown: "Viral Crown",
    bonus: "Bonus",
    emojiSeconds: 3,
  },
  athlete: {
    ...USUAL,
    noun: "Athletic",
    title: "Ultimate Athletic Battle",
    challenge: "Best trick",
    banner: "Your athletic vote has been counted! Thanks for judging.",
    crown: "Athlete Crown",
  },
  chef: {
    ...KITCHEN,
    noun: "Chef",
    title: "Ultimate Chef Battle",
    challenge: "Signature dish",
    banner: "Your chef vote has been counted! Thanks for judging.",
    crown: "Chef Crown",
  },
  baking: {
    ...KITCHEN,
    noun: "Baking",
    title: "Baking Battle",
    challenge: "Showstopper",
    banner: "Your sweet vote has been cast! Thanks for judging.",
    crown: "Baking Crown",
    bonus: "Best presentation",
    emojiSeconds: 3,
    scattersEmoji: true,
    hasBottomBar: false,
  },
  prankster: {
    ...USUAL,
    noun: "Prank",
    title: "Ultimate Prank Battle",
    challenge: "Harmless prank",
    banner: "Your prank vote has been counted! Thanks for judging.",
    rule: "Your own prank, and everyone in it agreed",
    crown: "Prank Crown",
  },
  speedcooking: {
    ...KITCHEN,
    noun: "Speed Cooking",
    title: "Speed Cooking Battle",
    challenge: "Dinner against the clock",
    finalStatus: "Final countdown",
    banner: "Your speed vote has been cast! Thanks for judging.",
    crown: "Speed Crown",
    bonus: "Fastest time bonus",
    hasBottomBar: false,
    offersVoteTypes: true,
  },
  musician: {
    ...USUAL,
    noun: "Music",
    title: "Live Music Battle",
    challenge: "Instrumental solo",
    crown: "Music Crown",
  },
  actor: {
    ...USUAL,
    noun: "Acting",
    title: "Ultimate Acting Battle",
    challenge: "Monologue",
    crown: "Stage Crown",
  },
  other: {
    ...USUAL,
    noun: "Custom",
    title: "Custom Battle",
    challenge: "Host's choice",
    crown: "Versus Crown",
  },
};
