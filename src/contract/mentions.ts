// @mentions in users' text. The server notifies by the same rule that the browser links by.

/** Names past this many in one text are still links, but notify nobody. */
const NOTIFIED_MENTIONS = 10;

/** Not inside an email address or a link. A full stop after the name is not part of it. */
const MENTION = /(?<![\w@/])(@\w+(?:\.\w+)*)/;

/** The whole text in order, with a `username` on each piece that is a mention. */
export function splitMentions(text: string): { text: string; username?: string }[] {
  return text
    .split(MENTION)
    .map((piece, index) => (index % 2 === 1 ? { text: piece, username: piece.slice(1) } : { text: piece }));
}

export function mentionedUsernames(text: string): string[] {
  const usernames = splitMentions(text).flatMap(({ username }) => username?.toLowerCase() ?? []);
  return [...new Set(usernames)].slice(0, NOTIFIED_MENTIONS);
}
