// When the written lines, which are cheerful and in the reader's language, would be out of place.
import { currentLanguage, msg } from "../../../../contract/words.ts";
import { holds, wordsOf } from "../words.ts";

const GRIEF = msg(
  "died, passed away, funeral, rest in peace, in memory of, in loving memory of, grief, grieving, mourning, cancer, miscarriage, suicide, suicidal",
);

export const isSolemn = (text: string) => holds(text, GRIEF);

/** Each language's commonest words. One that two of them share is in both. */
const COMMON_WORDS: Record<string, string> = {
  en: "the and my with of is this for today at was it",
  es: "el la los las una del con mi en de que por para hoy le les un",
  pt: "uma com meu minha não hoje de que por para das",
  fr: "le les une des du avec mon je et est dans pour de que la en un il",
  de: "der das und ich mit ein eine mein meine ist nicht heute des du was",
  it: "il di che mio mia oggi sono la le una del con mi un",
};
const ALL_COMMON = new Set(Object.values(COMMON_WORDS).join(" ").split(" "));

/** A rough guess that it isn't in the reader's language. One borrowed word, as in "Tour de France", doesn't count. */
export function isOtherLanguage(text: string): boolean {
  const { language, script } = new Intl.Locale(currentLanguage()).maximize();
  const letters = text.match(/\p{L}/gu) ?? [];
  const isLatin = (text.match(/\p{sc=Latin}/gu) ?? []).length >= letters.length / 2;
  if (isLatin !== (script === "Latn")) return true;
  const own = COMMON_WORDS[language]?.split(" ");
  const words = wordsOf(text);
  const foreign = words.filter((word) => own && ALL_COMMON.has(word) && !own.includes(word));
  return foreign.length >= Math.max(2, words.length / 5);
}
