// Matches what people type against lists of phrases. Each list is a text, so a translation teaches its language.
import { stemmer } from "@orama/stemmers/english";
import { ENGLISH } from "../../../contract/languages.ts";
import { splitList, withoutAccents } from "../../../contract/text.ts";
import { type Message, word } from "../../../contract/words.ts";
import { inLanguage } from "../../platform/languages.ts";

const segmenter = new Intl.Segmenter("en", { granularity: "word" });

/** A text's words in lower case, in any script. */
export function wordsOf(text: string): string[] {
  // Piece by piece, because Node 20's segmenter copies its whole input for each word.
  const pieces = text.normalize("NFKC").toLowerCase().replaceAll("’", "'").split(/\s+/);
  return pieces
    .flatMap((piece) => [...segmenter.segment(piece)])
    .filter(({ isWordLike }) => isWordLike)
    .map(({ segment }) => segment.replace(/'s$/, ""));
}

/** What is between a list's commas, in the reader's language and in English, which is always understood. */
export function itemsOf(list: Message): string[] {
  const texts = new Set([word(list), inLanguage(ENGLISH, () => word(list))]);
  return [...texts].flatMap((text) => splitList(text.toLowerCase()));
}

export const plainWordsOf = (text: string) => wordsOf(withoutAccents(text));

/** Its words without accents, each between two spaces. */
export const spaced = (text: string) => ` ${plainWordsOf(text).join(" ")} `;

export const phrasesOf = (list: Message) => itemsOf(list).map(spaced);

export function holds(text: string, list: Message): boolean {
  const words = spaced(text);
  return phrasesOf(list).some((phrase) => words.includes(phrase));
}

export function startsWith(text: string, list: Message): boolean {
  const words = spaced(text);
  return phrasesOf(list).some((phrase) => words.startsWith(phrase));
}

/** The words that are left once these lists' phrases are taken out. */
export function without(text: string, ...lists: Message[]): string {
  const longestFirst = lists.flatMap(phrasesOf).sort((a, b) => b.length - a.length);
  return longestFirst.reduce((rest, phrase) => rest.replaceAll(phrase, " "), spaced(text)).trim();
}

/** "Votes", "voted" and "voting" have one stem. */
const stemsOf = (text: string) => plainWordsOf(text).map((plain) => stemmer(plain));

/** How well a text fits a list of cues. A cue counts when the text has all of its words, and a longer one for more. */
function cueScore(stems: string[], cues: Message): number {
  const lengths = itemsOf(cues)
    .map(stemsOf)
    .filter((cue) => cue.every((stem) => stems.includes(stem)))
    .map((cue) => cue.length);
  return Math.max(0, ...lengths) + lengths.length / 10;
}

/** The entries that a text is about, best first. Among equals the earlier entry leads. */
export function rankByCues<Entry extends { cues: Message }>(entries: Entry[], text: string): Entry[] {
  const stems = stemsOf(text);
  return entries
    .map((entry) => ({ entry, score: cueScore(stems, entry.cues) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ entry }) => entry);
}
