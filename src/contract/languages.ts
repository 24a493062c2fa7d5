/** The language of the texts in the code. Every other is a file in `locales/`. */
export const ENGLISH = "en";

/** Where a guest's choice is kept. */
export const LANGUAGE_COOKIE = "language";

// not-text: ISO 15924
const RIGHT_TO_LEFT_SCRIPTS = ["Arab", "Hebr", "Thaa", "Nkoo", "Adlm", "Rohg"];

export const directionOf = (language: string) =>
  RIGHT_TO_LEFT_SCRIPTS.includes(new Intl.Locale(language).maximize().script ?? "") ? "rtl" : "ltr";

/** A language's name in that language, so that its readers find it in a menu. */
export function ownNameOf(language: string): string {
  const name = new Intl.DisplayNames([language, ENGLISH], { type: "language" }).of(language) ?? language;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export const englishNameOf = (language: string) =>
  new Intl.DisplayNames(ENGLISH, { type: "language" }).of(language) ?? language;

/** Translations run about this much longer than English, and short ones more. */
const padding = (text: string) => "~~~~~ ".repeat(30).slice(0, 3 + Math.min(text.length, 100) * 0.4);

/**
 * For finding untranslated texts, and layouts that break. No menu offers them: a browser must ask for one by name.
 * They only add to a text's two ends, so its placeholders stay whole.
 */
export const PSEUDO_LANGUAGES: Record<string, (text: string) => string> = {
  "en-XA": (text) => `⟦${text}${padding(text)}⟧`,
  "ar-XB": (text) => `\u202e${text}\u202c`,
};

/** One English word may be two in another language. So a text can end with its sense, which nobody sees: "End|verb". */
export const englishOf = (text: string) => text.replace(/\|[a-z]+$/, "");
