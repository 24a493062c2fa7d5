// The words that a question and a passage are matched by. The guide is in English, and so are these.
import { stemmer } from "stemmer";
import { wordsOf } from "../words.ts";

const IGNORED = new Set(
  `a about am an and any anything are as at be been but by can can't cannot could did do does doesn't don't for from get got had happen happens has have
  better calculated create improve decided during goes last make here how i i'm if in into is it its me mean means much many my of on or our please possible should site so some tell than that the their them then there
  these they thing this to us use want was way we were what when where which who why will with won't work works would you your`.split(
    /\s+/,
  ),
);

/** Each line is what people say, then what the guide says. */
const SAME = `video clip; taken take; told tell; tie draw; tied draw; remove delete; erase delete; deactivate delete; cashout payout; person someone;
  somebody someone; picture photo; pic photo; avatar photo; song music; dm message; subtitle caption; broadcast stream; livestream stream;
  elo rating; alert notification; notify notification; ban suspend; suspension suspend; signup join; register join; mail email; quit withdraw;
  cheat fake; fraud fake; money credit; maximum limit; longest long; length long; max limit; organizer organiser; donate tip; advert ad; film record;
  harass bully; abuse bully; cost free; forgot forget; forgotten forget; begin start; unblock block; unfollow follow; unmute mute; refundable refund`;

const SYNONYMS = new Map(
  SAME.split(";").map(
    (pair) =>
      pair
        .trim()
        .split(" ")
        .map((word) => stemmer(word)) as [string, string],
  ),
);

/** Two words that mean one thing, which neither does alone. */
const COMPOUNDS: [RegExp, string][] = [
  [/\b(?:sign|log)(?:s|ed|ged|ing|ging)?[ -]?(?:out|off)\b/gi, "signout"],
  [/\b(?:sign|log)(?:s|ed|ged|ing|ging)?[ -]in\b/gi, "login"],
  [/\bsign(?:s|ed|ing)?[ -]up\b/gi, "join"],
  [/\btwo[ -](?:factor|step)\b/gi, "2fa"],
  [/\bhow old\b/gi, "age"],
];

export function termsOf(text: string): string[] {
  const joined = COMPOUNDS.reduce((rest, [words, term]) => rest.replace(words, term), text);
  const stems = wordsOf(joined).flatMap((word) => (IGNORED.has(word) ? [] : stemmer(word)));
  return stems.map((stem) => SYNONYMS.get(stem) ?? stem);
}
