// What the site itself says is stored as a code with plain values, and worded when it is read.
import { type Message, word } from "../../contract/words.ts";

/** Rows hold these codes and the names of their values for good, so neither may change. */
export type Phrasebook = Record<string, (values: never) => Message>;

export type Phrase<Book extends Phrasebook> = {
  [Code in keyof Book & string]: { code: Code } & (Parameters<Book[Code]> extends [infer Values]
    ? Values
    : unknown);
}[keyof Book & string];

export const messageOf = <Book extends Phrasebook>(book: Book, phrase: Phrase<Book>): Message =>
  (book[phrase.code] as (values: unknown) => Message)(phrase);

/** A row with no phrase shows its text: what somebody typed, or what an earlier release wrote. */
export function wordStored<Book extends Phrasebook, Text>(
  book: Book,
  phrase: Phrase<Book> | null,
  text: Text,
) {
  return phrase ? word(messageOf(book, phrase)) : text;
}

/** The text and the phrase to store, for something that is either typed or the site's own. */
export const toStored = <Own extends object>(said: string | Own): [text: string, phrase: Own | null] =>
  typeof said === "string" ? [said, null] : ["", said];
