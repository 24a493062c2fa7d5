// What a prompt is about, once the asking is taken away.
import { cleanTag, findTags } from "../../../../contract/hashtags.ts";
import { cleanText } from "../../../../contract/text.ts";
import { type Message, msg } from "../../../../contract/words.ts";
import { itemsOf, wordsOf } from "../words.ts";

const POLITENESS = msg("please, can you, could you");
const ORDERS = msg("write, give, make, suggest, create, generate, find, help, i need, i want");
const WANTED = msg(
  "caption, captions, post, posts, hashtags, tags, idea, ideas, music, song, songs, tips, advice, something",
);
/** With no verb, few nouns are a request: "A song for my mum" and "Tips for beginners" are posts already. */
const WANTED_ALONE = msg("caption, captions, hashtags");
const ARTICLES = msg("a, an, some");
const ABOUT = msg("about, for, on, of");
const ADDRESSES = /https?:\/\/\S+|@\w+/g;

/** Words too common to be a hashtag. */
const FILLER = msg(
  "about, after, again, all, also, always, and, any, are, back, because, been, before, being, best, better, but, can, come, could, day, did, does, doing, done, down, each, even, ever, every, finally, first, for, fresh, from, get, getting, going, good, got, great, had, has, have, her, here, him, his, how, into, its, just, know, last, like, little, look, made, make, making, many, may, more, most, much, need, never, new, next, not, now, off, one, only, other, our, out, over, please, post, really, same, see, she, should, some, still, such, take, than, that, the, their, them, then, there, these, they, thing, things, this, those, through, time, today, too, tonight, tried, try, trying, two, under, until, very, video, want, was, way, week, went, were, what, when, where, which, while, who, why, will, with, without, would, year, yesterday, you, your",
);

const anyOf = (list: Message) =>
  `(?:${itemsOf(list)
    .map((item) => item.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"))
    .join("|")}) `;

function askingPattern(): RegExp {
  const order = `(?:${anyOf(POLITENESS)})*${anyOf(ORDERS)}(?:\\S+ ){0,4}?${anyOf(WANTED)}`;
  const bare = `(?:${anyOf(ARTICLES)}(?:\\S+ )?)?${anyOf(WANTED_ALONE)}`;
  return new RegExp(`^(?:${order}|${bare})${anyOf(ABOUT)}`, "iu");
}

/** "Write me a caption for my new puppy!" is about "My new puppy!". */
export function subjectOf(prompt: string): string {
  const subject = cleanText(prompt).replace(askingPattern(), "");
  return subject.replace(/^\p{Ll}(?!\p{Lu}|ttp)/u, (first) => first.toUpperCase());
}

/** Short words carry little in alphabets, but two characters are a whole word in Chinese or Japanese. */
const isTooShort = (word: string) => word.length < (/^[\p{sc=Han}\p{sc=Hangul}]/u.test(word) ? 2 : 3);

/** The prompt's own hashtags, and then its telling words, longest first. */
export function keywordsOf(prompt: string): string[] {
  const subject = subjectOf(prompt).replace(ADDRESSES, " ");
  const filler = new Set(itemsOf(FILLER));
  const words = wordsOf(subject).filter((word) => cleanTag(word) && !isTooShort(word) && !filler.has(word));
  return [...findTags(subject).map(({ tag }) => tag), ...words.sort((a, b) => b.length - a.length)];
}
