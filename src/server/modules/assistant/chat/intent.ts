// What a question asks for, by its words. Each list of phrases is a text, so a translation teaches the chat its language.
import { ENGLISH } from "../../../../contract/languages.ts";
import { type Message, msg, word } from "../../../../contract/words.ts";
import { inLanguage } from "../../../platform/languages.ts";
import { wordsOf } from "../words.ts";
import type { LookupName } from "./lookups.ts";

export type Intent =
  | { kind: "lookup"; name: LookupName }
  /** `isSure`: it can only be about a contest, so finding none is the answer. */
  | { kind: "contest"; title: string; isSure: boolean }
  | { kind: "greeting" | "thanks" | "advice" | "guide" };

const LOOKUP_PHRASES: [LookupName, Message][] = [
  [
    "my_deadline",
    msg(
      "my deadline, my deadlines, my next, next deadline, any deadlines, clip due, clips due, when do i play, when do i battle",
    ),
  ],
  ["my_earnings", msg("my earnings, i earned, i earn, have i made, did i make")],
  [
    "my_balance",
    msg("my balance, my wallet, my credits, credits do i have, money do i have, credits have i"),
  ],
  ["my_rating", msg("my rating, my rank, my elo")],
  [
    "my_battles",
    msg(
      "my battle, my battles, my match, my matches, my last battle, am i winning, am i losing, am i ahead, did i win, did i lose",
    ),
  ],
  ["challenges", msg("which challenges, what challenges, any challenges, open challenges")],
  ["tournaments", msg("which tournaments, what tournaments, any tournaments, open tournaments")],
  ["upcoming", msg("upcoming, coming up, starting soon, next battle")],
  [
    "results",
    msg("latest results, recent results, latest winners, recent winners, last battle, latest battle"),
  ],
  [
    "live",
    msg(
      "what is live, what live, anything live, is live, are live, live now, live battles, right now, what is happening, what happening",
    ),
  ],
  ["trending", msg("trending, trends, is popular, what popular")],
];

const HOW_TO = msg(
  "how do, how does, how can, how to, can i, why, what if, what happens, work, works, calculated, decided",
);
const WHO_WON = msg(
  "who won, who is winning, who winning, winner of, result of, results of, score in, score of, champion of",
);
const WHAT_OF = msg("what about, how about, tell me about, how is, and");
const ADVICE = msg(
  "tips for, tips on, any tips, advice, better, improve, what should i post, what should i film, ideas",
);
const AROUND_TITLES = msg("the, battle, tournament, going, now, today, yesterday");
const POINTS_BACK = msg("it, that, this, them, they, those, one, and, what about");
const GREETINGS = msg("hi, hi there, hello, hey, help, what can you do, who are you");
const THANKS = msg("thanks, thank you");

/** Its words without accents, each between two spaces. */
const spaced = (text: string) =>
  ` ${wordsOf(text.normalize("NFD").replace(/[\u0300-\u036f]/g, "")).join(" ")} `;

/** English is understood in every language. */
const phrasesOf = (list: Message) =>
  [word(list), inLanguage(ENGLISH, () => word(list))].flatMap((text) => text.split(",")).map(spaced);

const holds = (text: string, list: Message) =>
  phrasesOf(list).some((phrase) => spaced(text).includes(phrase));
const isOneOf = (text: string, list: Message) => phrasesOf(list).includes(spaced(text));

/** What follows one of these phrases, as it was typed. */
function after(question: string, list: Message): string | undefined {
  const typed = question.replace(/[?!.\s]+$/, "").split(/\s+/);
  const phrases = phrasesOf(list);
  const end = typed.findIndex((_word, at) =>
    phrases.some((phrase) => spaced(typed.slice(0, at + 1).join(" ")).endsWith(phrase)),
  );
  if (end < 0) return undefined;
  const rest = typed.slice(end + 1);
  while (isOneOf(rest[0] ?? "", AROUND_TITLES)) rest.shift();
  while (isOneOf(rest.at(-1) ?? "", AROUND_TITLES)) rest.pop();
  return rest.join(" ").replace(/^["“«']|["”»']$/g, "");
}

/** Whether a question leans on the one before, as "can I undo it?" does. */
export const pointsBack = (question: string) => holds(question, POINTS_BACK);

const LONGEST_READ = 200;

export function intentOf(whole: string, before?: Intent): Intent {
  const question = whole.slice(0, LONGEST_READ);
  if (isOneOf(question, GREETINGS)) return { kind: "greeting" };
  if (isOneOf(question, THANKS)) return { kind: "thanks" };
  if (holds(question, ADVICE)) return { kind: "advice" };
  // "How do I cancel my battle?" wants the guide, and not the score.
  if (holds(question, HOW_TO)) return { kind: "guide" };

  const [name] = LOOKUP_PHRASES.find(([, phrases]) => holds(question, phrases)) ?? [];
  if (name) return { kind: "lookup", name };
  const won = after(question, WHO_WON);
  if (won !== undefined && (!won || isOneOf(won, POINTS_BACK)))
    return before?.kind === "contest" || before?.kind === "lookup"
      ? before
      : { kind: "lookup", name: /ing\b/.test(question) ? "live" : "results" };
  const title = won ?? after(question, WHAT_OF);
  return title ? { kind: "contest", title, isSure: won !== undefined } : { kind: "guide" };
}
