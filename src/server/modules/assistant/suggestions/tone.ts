// When the written lines, which are cheerful and in English, would be out of place.
import { wordsOf } from "../words.ts";

const GRIEF =
  /\b(died|passed away|funeral|rest in peace|in (loving )?memory of|grief|grieving|mourning|cancer|miscarriage|suicid\w+)\b/i;

export const isSolemn = (text: string) => GRIEF.test(text);

/** The commonest words of Spanish, Portuguese, French, German and Italian that English doesn't share. */
const FOREIGN_WORDS = new Set(
  `el la los las una del con mi en de que por para hoy uma com meu minha não hoje le les une des du avec mon je et est
  dans pour der das und ich mit ein eine mein meine ist nicht heute il di che mio mia oggi sono`.split(/\s+/),
);

/** A rough guess. One borrowed word, as in "Tour de France", doesn't count. */
export function isOtherLanguage(text: string): boolean {
  const letters = text.match(/\p{L}/gu) ?? [];
  const latin = text.match(/\p{sc=Latin}/gu) ?? [];
  if (latin.length < letters.length / 2) return true;
  const words = wordsOf(text);
  const foreign = words.filter((word) => FOREIGN_WORDS.has(word));
  return foreign.length >= Math.max(2, words.length / 5);
}
