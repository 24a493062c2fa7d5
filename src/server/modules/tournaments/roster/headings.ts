// What a roster's headings say. A form may be in any of the site's languages, whichever its host reads.

import { withoutAccents } from "../../../../contract/text.ts";
import { type Message, msg } from "../../../../contract/words.ts";
import { inEveryLanguage } from "../../../platform/word-lists.ts";

const USERNAMES = msg("user name, user names, handle, handles");
const NAMES = msg(
  "name, names, first name, first names, last name, last names, full name, full names, your name",
);
const OTHERS = msg("e mail, e mail address, timestamp, entrant, entrants, player, players");

/** Any of the words in a frame. A space within one may be a hyphen, an underscore or nothing. */
function matcher(lists: Message[], frame: (words: string) => string) {
  let pattern: RegExp | undefined;
  const sourceOf = (word: string) => withoutAccents(word).replace(/[^\p{L}\p{M}\p{N}]+/gu, "[ _/-]?");
  return (cell: string) => {
    pattern ??= new RegExp(frame(`(${lists.flatMap(inEveryLanguage).map(sourceOf).join("|")})`), "iu");
    return pattern.test(withoutAccents(cell));
  };
}

export const isUsernameHeading = matcher([USERNAMES], (words) => `^@?(versus[ _-]?)?${words}:?$|^versus$`);
export const asksForUsername = matcher([USERNAMES], (words) => `(?<![\\p{L}\\d_])${words}(?![\\p{L}\\d_])`);
export const isOtherHeading = matcher([NAMES, OTHERS], (words) => `^${words}$`);
export const asksForName = matcher([NAMES], (words) => words);
