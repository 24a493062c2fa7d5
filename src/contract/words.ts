// Every text that a user reads is an ICU message, whose English is its key in `locales/`.
import type { GetICUArgs } from "@schummar/icu-type-parser";
import format, { type FormatOptions, type FormatValues } from "icu-minify/format";
import { currentLanguage, lookUp } from "./catalogue.ts";

export { currentLanguage };

/** Making an `Intl` object costs far more than using one. */
function reused<Options, Formatter>(Maker: new (locale: string, options?: Options) => Formatter) {
  const made = new Map<string, Formatter>();
  return (_locale: unknown, options?: Options) => {
    const key = currentLanguage() + JSON.stringify(options);
    const formatter = made.get(key) ?? new Maker(currentLanguage(), options);
    made.set(key, formatter);
    return formatter;
  };
}

const OPTIONS: FormatOptions = {
  formatters: {
    getNumberFormat: reused(Intl.NumberFormat),
    getPluralRules: reused(Intl.PluralRules),
    getDateTimeFormat: reused(Intl.DateTimeFormat),
  },
};

export type Values<Text extends string> = GetICUArgs<
  Text,
  { ICUArgument: string | number; ICUNumberArgument: number; ICUDateArgument: Date }
>;

type Arguments<Text extends string> = Text extends `${string}{${string}` ? [values: Values<Text>] : [];

export const formatMessage = <Part = never>(text: string, values?: object) =>
  format<Part>(lookUp(text), currentLanguage(), values as FormatValues<Part>, OPTIONS);

/** A text in words, such as `t("{count, plural, one {# vote} other {# votes}}", { count })`. */
export const t = <Text extends string>(text: Text, ...[values]: Arguments<Text>) =>
  formatMessage(text, values) as string;

/** A text that is not yet in any language: for the server, and for tables that the server shares. */
export interface Message {
  readonly text: string;
  readonly values?: object;
}

export const msg = <Text extends string>(text: Text, ...[values]: Arguments<Text>): Message => ({
  text,
  values,
});

/** Call it at the edge, where the reader is known. */
export const word = ({ text, values }: Message) => formatMessage(text, values) as string;

/** "a or b or c". */
export const eitherOf = (choices: string[]) =>
  choices.reduce((first, second) => t("{first} or {second}", { first, second }));

/** For words that are not ours, such as an outside service's, or that are in the reader's language already. */
export const verbatim = (text: string) => msg("{text}", { text });
