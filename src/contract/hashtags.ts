// What a hashtag is, in any script. Browser and server run the same code.
import { matchOutsideAddresses } from "./links.ts";
import { POST_LIMITS } from "./posts.ts";
import { fitsLength } from "./text.ts";

/** Letters with their marks, digits, and the joiners and dots that Persian, Hindi and Japanese spell with. */
const TAG_CHARACTER = "(?:[\\p{L}\\p{M}\\p{Nd}_\\u30fb\\u00b7]|\\u200c|\\u200d)";
/** Punctuation that is spelling inside a word: Hebrew's, with the quotes typed for it, Tibetan's, and Ukrainian's apostrophe. */
const INSIDE_A_WORD = [
  String.raw`[\u05be\u05f4\u0f0b\u0f0c\u30a0](?=\p{L})`,
  String.raw`\u05f3`,
  String.raw`(?<=\p{sc=Hebrew})['’"”](?=\p{sc=Hebrew})`,
  String.raw`(?<=\p{sc=Cyrillic})['’](?=\p{sc=Cyrillic})`,
].join("|");
const TAG = `${TAG_CHARACTER}(?:${TAG_CHARACTER}|${INSIDE_A_WORD})*`;
/** Not straight after a word, as in `a#b`. */
const HASHTAG = new RegExp(`(?<![\\p{L}\\p{Nd}_&])[#＃](?![\\ufe0f\\u20e3])${TAG}`, "gu");
const WHOLE_TAG = new RegExp(`^${TAG}$`, "u");

/** `Dance`, `DANCE` and `ｄａｎｃｅ` have one key, as do Turkish `İzmir` and `izmir`. Accents stay distinct. */
export function tagKey(tag: string): string {
  const folded = tag.normalize("NFKC").toUpperCase().toLowerCase().normalize("NFKC");
  return folded
    .replaceAll("i\u0307", "i")
    .replace(/['’\u05f3]/g, "\u02bc")
    .replace(/["”]/g, "\u05f4");
}

/** A tag as someone typed it, without its #, or null if it can't be one. */
export function cleanTag(typed: string): string | null {
  const tag = typed.trim().replace(/^[#＃]+/, "");
  return WHOLE_TAG.test(tag) && /\p{L}/u.test(tag) && fitsLength(tag, POST_LIMITS.hashtagLength) ? tag : null;
}

/** Each tag in a text, with where it starts and ends, # included. */
export function findTags(text: string): { tag: string; start: number; end: number }[] {
  return matchOutsideAddresses(text, HASHTAG).flatMap(({ 0: whole, index: start }) => {
    const tag = cleanTag(whole);
    return tag ? [{ tag, start, end: start + whole.length }] : [];
  });
}

/** Without repeats, each in its first spelling. */
export function distinctTags(tags: string[]): string[] {
  return tags.filter((tag, index) => tags.findIndex((other) => tagKey(other) === tagKey(tag)) === index);
}

/** Those of a post's tags that its text doesn't hold. */
export function sentTags({ content, hashtags }: { content: string; hashtags: string[] }): string[] {
  const inText = findTags(content).map(({ tag }) => tagKey(tag));
  return hashtags.filter((tag) => !inText.includes(tagKey(tag)));
}
