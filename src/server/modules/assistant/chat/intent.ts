// What a question asks for, by its words.
import { type Message, msg } from "../../../../contract/words.ts";
import { holds, phrasesOf, spaced, startsWith, without } from "../words.ts";
import type { LookupName } from "./lookups.ts";

export type Intent =
  /** `isSure`: it asks nothing else, as "are my credits refundable?" does. */
  | { kind: "lookup"; name: LookupName; isSure: boolean }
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
      "what is live, what live, anything live, is live, are live, live now, live battles, on right now, battling right now, battles right now, what is happening, what happening",
    ),
  ],
  ["trending", msg("trending, trends, is popular, what popular")],
];

const HOW_TO = msg(
  "how do, how does, how can, how to, can i, why, what if, what happens, work, works, calculated, decided",
);
const WHO_WON = msg("who won, winner of, result of, results of, champion of");
const WHO_LEADS = msg("who is winning, who winning, who is ahead, who ahead, score in, score of");
const WHAT_OF = msg("what about, how about, tell me about, how is");
const ADVICE = msg(
  "tips for, tips on, any tips, advice, better, improve, what should i post, what should i film, ideas, more followers, more views, more likes, more votes, go viral",
);
const AROUND_TITLES = msg("the, battle, tournament, going, now, today, yesterday");
const POINTS_BACK = msg("it, that, this, them, they, those, one, what about");
const CARRYING_ON = msg("and, and what of");
const GREETINGS = msg(
  "hi, hello, hey, there, good morning, good evening, how are you, help, help me, i need help, can you help me, please, right now, what can you do, who are you, what are you",
);
const THANKS = msg("thanks, thank you, so much, very much, a lot, ok, okay, great, cool, got it, bye");
/** To be better at these is to know how the site works, which is no matter of advice. */
const SITE_TERMS = msg(
  "rating, rank, timed, rounds, payout, payouts, credits, wallet, account, password, passkey, my tips",
);
/** What a question for figures may hold besides its phrase. Any other word may make it one for the guide. */
const ASKING = msg(
  "what, which, who, when, where, how, much, many, is, are, was, am, do, does, did, have, has, i, me, my, the, a, an, any, anything, there, in, on, at, of, for, to, so, far, this, please, show, tell, list, see, check, got, left, going, doing, happening, battle, battles, now, right, today, tonight, currently, current, moment, week, month, total, all, next, due, open, running, money, credits, hashtags, site, here",
);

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
export const pointsBack = (question: string) =>
  holds(question, POINTS_BACK) || startsWith(question, CARRYING_ON);

const LONGEST_READ = 200;

export function intentOf(whole: string, before?: Intent): Intent {
  const question = whole.slice(0, LONGEST_READ);
  const isOnly = (list: Message) => holds(question, list) && !without(question, list);
  if (isOnly(GREETINGS)) return { kind: "greeting" };
  if (isOnly(THANKS)) return { kind: "thanks" };
  if (holds(question, ADVICE) && !holds(question, SITE_TERMS)) return { kind: "advice" };
  // "How do I cancel my battle?" wants the guide, and not the score.
  if (holds(question, HOW_TO)) return { kind: "guide" };

  const [name, phrases] = LOOKUP_PHRASES.find(([, list]) => holds(question, list)) ?? [];
  if (name && phrases) return { kind: "lookup", name, isSure: !without(question, phrases, ASKING) };
  const leads = after(question, WHO_LEADS);
  const won = leads ?? after(question, WHO_WON);
  if (won !== undefined && (!won || isOneOf(won, POINTS_BACK)))
    return before?.kind === "contest" || before?.kind === "lookup"
      ? before
      : { kind: "lookup", name: leads === undefined ? "results" : "live", isSure: true };
  const title =
    won ?? after(question, WHAT_OF) ?? (startsWith(question, CARRYING_ON) && after(question, CARRYING_ON));
  return title ? { kind: "contest", title, isSure: won !== undefined } : { kind: "guide" };
}
