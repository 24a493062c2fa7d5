// Words that people write, whatever language they read the site in. A list is a text, so a translation adds to it.
import { splitList } from "../../contract/text.ts";
import type { Message } from "../../contract/words.ts";
import { LANGUAGES, translate } from "./languages.ts";

/** What stands between the commas of a text, in all of its translations. */
export const inEveryLanguage = ({ text }: Message) => [
  ...new Set(LANGUAGES.flatMap((language) => splitList(translate(language, text)))),
];
