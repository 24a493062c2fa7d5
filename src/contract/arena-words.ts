// What an arena says where its admins have typed nothing. Only the server words these.
import type { ArenaText, ArenaWords } from "./arenas.ts";
import { type Message, msg, t, word } from "./words.ts";

type Texts = Record<ArenaText, Message>;

const USUAL = {
  description: msg("The crowd decides"),
  challenge: msg("Host's choice"),
  finalStatus: msg("Final judging"),
  banner: msg("Your vote has been counted! Thanks for judging."),
  rule: msg("Your own performance and your own footage"),
  bonus: msg("Best-of bonus"),
};

const KITCHEN = { finalStatus: msg("Final tasting"), rule: msg("Your own recipe and your own footage") };

const STOCK = new Map<string, Partial<Texts>>(
  Object.entries({
    dance: {
      name: msg("Dance"),
      description: msg("Who's the Better Dancer"),
      noun: msg("Dance"),
      title: msg("Ultimate Dance Battle"),
      challenge: msg("Freestyle"),
      crown: msg("Dance Crown"),
    },
    beatbot: {
      name: msg("Beat Bot"),
      description: msg("Guitarist against the bot"),
      noun: msg("Beat"),
      title: msg("Ultimate Beat Battle"),
      challenge: msg("Human vs AI beat bot"),
      crown: msg("Beat Crown"),
    },
    singing: {
      name: msg("Singing"),
      description: msg("Hit the big note"),
      noun: msg("Singing"),
      title: msg("Ultimate Singing Battle"),
      challenge: msg("Solo vocal"),
      crown: msg("Vocal Crown"),
    },
    gaming: {
      name: msg("Gaming"),
      description: msg("Ultimate Competitor"),
      noun: msg("Gaming"),
      title: msg("Epic Gaming Battle"),
      challenge: msg("Best play"),
      rule: msg("Your own gameplay, with no cheats"),
      crown: msg("Gaming Crown"),
    },
    magician: {
      name: msg("Magician"),
      description: msg("Fool the whole crowd"),
      noun: msg("Magic"),
      title: msg("Ultimate Magic Battle"),
      challenge: msg("Close-up trick"),
      crown: msg("Magic Crown"),
    },
    barbeque: {
      ...KITCHEN,
      name: msg("Barbeque"),
      description: msg("Crown the Pitmaster"),
      noun: msg("BBQ"),
      title: msg("Ultimate BBQ Battle"),
      challenge: msg("Signature plate"),
      banner: msg("Your BBQ vote has been counted! Thanks for judging."),
      crown: msg("Pitmaster Crown"),
    },
    fashion: {
      name: msg("Fashion"),
      description: msg("Best Fashion Designer"),
      noun: msg("Fashion"),
      title: msg("Ultimate Fashion Battle"),
      challenge: msg("Runway look"),
      banner: msg("Your fashion vote has been counted! Thanks for judging."),
      rule: msg("Your own design and your own footage"),
      crown: msg("Fashion Crown"),
    },
    viral: {
      name: msg("Viral"),
      description: msg("Make it take off"),
      noun: msg("Viral"),
      title: msg("Who Can Make Video Go Viral"),
      challenge: msg("Most shareable clip"),
      finalStatus: msg("Final countdown"),
      banner: msg("Your viral vote has been counted! Thanks for judging."),
      rule: msg("Your own idea and your own footage"),
      crown: msg("Viral Crown"),
      bonus: msg("Bonus"),
    },
    athlete: {
      name: msg("Athlete"),
      description: msg("Faster, higher, bolder"),
      noun: msg("Athletic"),
      title: msg("Ultimate Athletic Battle"),
      challenge: msg("Best trick"),
      banner: msg("Your athletic vote has been counted! Thanks for judging."),
      crown: msg("Athlete Crown"),
    },
    chef: {
      ...KITCHEN,
      name: msg("Chef"),
      description: msg("One dish to win it"),
      noun: msg("Chef"),
      title: msg("Ultimate Chef Battle"),
      challenge: msg("Signature dish"),
      banner: msg("Your chef vote has been counted! Thanks for judging."),
      crown: msg("Chef Crown"),
    },
    baking: {
      ...KITCHEN,
      name: msg("Baking"),
      description: msg("Rise to the top"),
      noun: msg("Baking"),
      title: msg("Baking Battle"),
      challenge: msg("Showstopper"),
      banner: msg("Your sweet vote has been cast! Thanks for judging."),
      crown: msg("Baking Crown"),
      bonus: msg("Best presentation"),
    },
    prankster: {
      name: msg("Prankster"),
      description: msg("Kind laughs only"),
      noun: msg("Prank"),
      title: msg("Ultimate Prank Battle"),
      challenge: msg("Harmless prank"),
      banner: msg("Your prank vote has been counted! Thanks for judging."),
      rule: msg("Your own prank, and everyone in it agreed"),
      crown: msg("Prank Crown"),
    },
    speedcooking: {
      ...KITCHEN,
      name: msg("Speed Cooking"),
      description: msg("Better Competitor"),
      noun: msg("Speed Cooking"),
      title: msg("Speed Cooking Battle"),
      challenge: msg("Dinner against the clock"),
      finalStatus: msg("Final countdown"),
      banner: msg("Your speed vote has been cast! Thanks for judging."),
      crown: msg("Speed Crown"),
      bonus: msg("Fastest time bonus"),
    },
    musician: {
      name: msg("Musician"),
      description: msg("Solo against solo"),
      noun: msg("Music"),
      title: msg("Live Music Battle"),
      challenge: msg("Instrumental solo"),
      crown: msg("Music Crown"),
    },
    actor: {
      name: msg("Actor"),
      description: msg("Steal the scene"),
      noun: msg("Acting"),
      title: msg("Ultimate Acting Battle"),
      challenge: msg("Monologue"),
      crown: msg("Stage Crown"),
    },
    other: {
      name: msg("Other"),
      description: msg("Invent your own battle"),
      noun: msg("Custom"),
      title: msg("Custom Battle"),
      challenge: msg("Host's choice"),
      crown: msg("Versus Crown"),
    },
  }),
);

const namedAfter = (arena: string) => ({
  name: arena,
  noun: arena,
  title: t("{arena} Battle", { arena }),
  crown: t("{arena} Crown", { arena }),
});

export const isStockArena = (slug: string) => STOCK.has(slug);

/** In the reader's language, but for what is in `own`. The texts that hold a name follow a new one. */
export function wordArena(slug: string, own: Partial<ArenaWords>): ArenaWords {
  const texts = Object.entries({ ...USUAL, ...STOCK.get(slug) }).map(([name, text]) => [name, word(text)]);
  const isNamed = own.name || !isStockArena(slug);
  return { ...Object.fromEntries(texts), ...(isNamed && namedAfter(own.name ?? slug)), ...own };
}
