// The regular expressions, in PostgreSQL's dialect, that find a folded word.

/** Shorter words are one slip away from too many others. */
const MIN_TYPO_LENGTH = 4;
/** From this length a mistyped word may also be the start of a longer one. */
const MIN_PREFIX_TYPO_LENGTH = 6;
const MAX_TYPO_LENGTH = 24;

const WORD_START = "(?:^|[^[:alnum:]])";
const WORD_END = "(?:$|[^[:alnum:]])";
/** What parts words in names, usernames and tags. */
const BREAK = "[ #@._'-]";
const ANY_LETTER = "[[:alnum:]]";

export const anywhere = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
export const atWordStart = (text: string) => WORD_START + anywhere(text);
export const asWholeWords = (text: string) => atWordStart(text) + WORD_END;
/** Unlike `atWordStart`, this names what comes before, which lets the index find even a single letter. */
export const afterBreak = (text: string) => `(?:^|${BREAK})${anywhere(text)}`;
export const betweenBreaks = (text: string) => afterBreak(text) + BREAK;
/** For `like`, from which the index can tell that a word ends there. From a `$` it can't. */
export const atTheEnd = (text: string) => `%${text.replace(/[\\%_]/g, "\\$&")}`;

/** The word with two letters swapped, or one wrong, extra or missing. Its first letter is rarely the slip. */
function slipsOf(letters: string[]): string[] {
  return letters.flatMap((letter, index) => {
    const before = letters.slice(0, index).join("");
    const after = letters.slice(index + 1);
    const swapped = before + (after[0] ?? "") + letter + after.slice(1).join("");
    if (index === 0) return [swapped];
    return [
      swapped,
      `${before}${ANY_LETTER}?${after.join("")}`,
      before + ANY_LETTER + letter + after.join(""),
    ];
  });
}

/** The word anywhere, or one slip away from it. A word with symbols in it is taken literally. */
export function allowingTypo(word: string): string {
  const [, sign = "", plain = ""] = /^([#@]?)([\p{L}\p{M}]+)$/u.exec(word) ?? [];
  const letters = [...plain];
  if (letters.length < MIN_TYPO_LENGTH || letters.length > MAX_TYPO_LENGTH) return anywhere(word);
  const end = letters.length < MIN_PREFIX_TYPO_LENGTH ? WORD_END : "";
  return `${anywhere(word)}|${sign || WORD_START}(?:${slipsOf(letters).join("|")})${end}`;
}

/** A word of one letter. The index `users_with_initials` has this very pattern. */
export const INITIAL = `(?:^|${BREAK})[a-z0-9](?:$|${BREAK})`;
