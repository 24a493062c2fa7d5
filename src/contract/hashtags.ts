// What a hashtag is, in any script. Browser and server run the same code.
import { POST_LIMITS } from "./posts.ts";
import { fitsLength } from "./text.ts";

/** Letters with their marks, digits, and the joiners and dots that Persian, Hindi and Japanese spell with. */
const TAG_CHARACTER = "(?:[\\p{L}\\p{M}\\p{Nd}_\\u30fb\\u00b7]|\\u200c|\\u200d)";
/** Not straight after a word or inside an address, as in `a#b` or `/page#part`. */
const HASHTAG = new RegExp(
  `(?<![\\p{L}\\p{Nd}_&]|://\\S{0,200})[#＃](?![\\ufe0f\\u20e3])(${TAG_CHARACTER}+)`,
  "gu",
);
const WHOLE_TAG = new RegExp(`^${TAG_CHARACTER}+$`, "u");

/** `Dance`, `DANCE` and `ｄａｎｃｅ` have one key. Accents stay distinct. */
export const tagKey = (tag: string) => tag.normalize("NFKC").toUpperCase().toLowerCase().normalize("NFKC");

/** A tag as someone typed it, without its #, or null if it can't be one. */
export function cleanTag(typed: string): string | null {
  const tag = typed.trim().replace(/^[#＃]+/, "");
  return WHOLE_TAG.test(tag) && /\p{L}/u.test(tag) && fitsLength(tag, POST_LIMITS.hashtagLength) ? tag : null;
}

/** Each tag in a text, with where it starts and ends, # included. */
export function findTags(text: string): { tag: string; start: number; end: number }[] {
  return [...text.matchAll(HASHTAG)].flatMap(({ 0: whole, index: start }) => {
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
