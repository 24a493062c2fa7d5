// What sets one arena's battle page apart from another's.
import type { ArenaId } from "../../../contract/arenas.ts";
import { t } from "../../../contract/words.ts";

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
  finalStatus: t("Final judging"),
  banner: t("Your vote has been counted! Thanks for judging."),
  rule: t("Your own performance and your own footage"),
  bonus: t("Best-of bonus"),
  emojiSeconds: 2,
  scattersEmoji: false,
  hasBottomBar: true,
  offersVoteTypes: false,
};

const KITCHEN = {
  ...USUAL,
  finalStatus: t("Final tasting"),
  rule: t("Your own recipe and your own footage"),
};

export const THEMES: Record<ArenaId, Theme> = {
  dance: {
    ...USUAL,
    noun: t("Dance"),
    title: t("Ultimate Dance Battle"),
    challenge: t("Freestyle"),
    crown: t("Dance Crown"),
  },
  beatbot: {
    ...USUAL,
    noun: t("Beat"),
    title: t("Ultimate Beat Battle"),
    challenge: t("Human vs AI beat bot"),
    crown: t("Beat Crown"),
  },
  singing: {
    ...USUAL,
    noun: t("Singing"),
    title: t("Ultimate Singing Battle"),
    challenge: t("Solo vocal"),
    crown: t("Vocal Crown"),
  },
  gaming: {
    ...USUAL,
    noun: t("Gaming"),
    title: t("Epic Gaming Battle"),
    challenge: t("Best play"),
    rule: t("Your own gameplay, with no cheats"),
    crown: t("Gaming Crown"),
  },
  magician: {
    ...USUAL,
    noun: t("Magic"),
    title: t("Ultimate Magic Battle"),
    challenge: t("Close-up trick"),
    crown: t("Magic Crown"),
  },
  barbeque: {
    ...KITCHEN,
    noun: "BBQ",
    title: t("Ultimate BBQ Battle"),
    challenge: t("Signature plate"),
    banner: t("Your BBQ vote has been counted! Thanks for judging."),
    crown: t("Pitmaster Crown"),
  },
  fashion: {
    ...USUAL,
    noun: t("Fashion"),
    title: t("Ultimate Fashion Battle"),
    challenge: t("Runway look"),
    banner: t("Your fashion vote has been counted! Thanks for judging."),
    rule: t("Your own design and your own footage"),
    crown: t("Fashion Crown"),
  },
  viral: {
    ...USUAL,
    noun: t("Viral"),
    title: t("Who Can Make Video Go Viral"),
    challenge: t("Most shareable clip"),
    finalStatus: t("Final countdown"),
    banner: t("Your viral vote has been counted! Thanks for judging."),
    rule: t("Your own idea and your own footage"),
    crown: t("Viral Crown"),
    bonus: t("Bonus"),
    emojiSeconds: 3,
  },
  athlete: {
    ...USUAL,
    noun: t("Athletic"),
    title: t("Ultimate Athletic Battle"),
    challenge: t("Best trick"),
    banner: t("Your athletic vote has been counted! Thanks for judging."),
    crown: t("Athlete Crown"),
  },
  chef: {
    ...KITCHEN,
    noun: t("Chef"),
    title: t("Ultimate Chef Battle"),
    challenge: t("Signature dish"),
    banner: t("Your chef vote has been counted! Thanks for judging."),
    crown: t("Chef Crown"),
  },
  baking: {
    ...KITCHEN,
    noun: t("Baking"),
    title: t("Baking Battle"),
    challenge: t("Showstopper"),
    banner: t("Your sweet vote has been cast! Thanks for judging."),
    crown: t("Baking Crown"),
    bonus: t("Best presentation"),
    emojiSeconds: 3,
    scattersEmoji: true,
    hasBottomBar: false,
  },
  prankster: {
    ...USUAL,
    noun: t("Prank"),
    title: t("Ultimate Prank Battle"),
    challenge: t("Harmless prank"),
    banner: t("Your prank vote has been counted! Thanks for judging."),
    rule: t("Your own prank, and everyone in it agreed"),
    crown: t("Prank Crown"),
  },
  speedcooking: {
    ...KITCHEN,
    noun: t("Speed Cooking"),
    title: t("Speed Cooking Battle"),
    challenge: t("Dinner against the clock"),
    finalStatus: t("Final countdown"),
    banner: t("Your speed vote has been cast! Thanks for judging."),
    crown: t("Speed Crown"),
    bonus: t("Fastest time bonus"),
    hasBottomBar: false,
    offersVoteTypes: true,
  },
  musician: {
    ...USUAL,
    noun: t("Music"),
    title: t("Live Music Battle"),
    challenge: t("Instrumental solo"),
    crown: t("Music Crown"),
  },
  actor: {
    ...USUAL,
    noun: t("Acting"),
    title: t("Ultimate Acting Battle"),
    challenge: t("Monologue"),
    crown: t("Stage Crown"),
  },
  other: {
    ...USUAL,
    noun: t("Custom"),
    title: t("Custom Battle"),
    challenge: t("Host's choice"),
    crown: t("Versus Crown"),
  },
};
