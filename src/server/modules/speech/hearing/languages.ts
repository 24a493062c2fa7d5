/** Whisper's languages. It calls Javanese `jw`. */
const CODES =
  `af am ar as az ba be bg bn bo br bs ca cs cy da de el en es et eu fa fi fo fr gl gu ha haw he hi hr ht hu hy id is
  it ja jw ka kk km kn ko la lb ln lo lt lv mg mi mk ml mn mr ms mt my ne nl nn no oc pa pl ps pt ro ru sa sd si sk sl sn so sq sr
  su sv sw ta te tg th tk tl tr tt uk ur uz vi yi yo zh`.split(/\s+/);

const languageOf = (tag: string) => new Intl.Locale(tag === "nb" ? "no" : tag).language;

/** Whisper's code for a tag such as `pt-BR`, if it knows the language. */
export const codeFor = (tag: string) => CODES.find((code) => languageOf(code) === languageOf(tag));

/** OpenAI's server names the language in English, and others give its code. */
export function codeNamed(name: string): string | undefined {
  const names = new Intl.DisplayNames("en", { type: "language" });
  return CODES.find((code) => [code, names.of(code)?.toLowerCase()].includes(name.toLowerCase()));
}
