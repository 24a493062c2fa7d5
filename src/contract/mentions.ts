// @mentions in users' text. The server notifies by the same rule that the browser links by.
import { matchOutsideAddresses } from "./links.ts";

/** Names past this many in one text are still links, but notify nobody. */
const NOTIFIED_MENTIONS = 10;

/** What would make a name part of a longer word. Japanese, Korean and others join their words to a name. */
const LETTER = String.raw`[\w\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\u0300-\u036f]`;
/** As in `IG: @ana`. */
const OTHER_SITE = String.raw`\b(?:ig|insta|instagram|tiktok|twitter|youtube|yt|twitch|snapchat|telegram): ?`;
/** A name that goes on, as `@josé`, `@ana-b`, `@ana@mastodon.social` and `@ana:matrix.org` do, is not one of ours. */
const GOES_ON = String.raw`[.@-]?${LETTER}|:[a-z]+\.[a-z]`;
const MENTION = new RegExp(
  String.raw`(?<!${LETTER}|@|${OTHER_SITE})[@＠](\w+(?:\.\w+)*)(?!${GOES_ON})`,
  "giu",
);

/** Each mention in a text, with where it starts and ends, @ included. */
export function findMentions(text: string): { username: string; start: number; end: number }[] {
  return matchOutsideAddresses(text, MENTION).map(({ 0: whole, index: start }) => ({
    username: whole.slice(1),
    start,
    end: start + whole.length,
  }));
}

export function mentionedUsernames(text: string): string[] {
  const usernames = findMentions(text).map(({ username }) => username.toLowerCase());
  return [...new Set(usernames)].slice(0, NOTIFIED_MENTIONS);
}
