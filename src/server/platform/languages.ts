// Which language words are made in. Each request and job runs inside one, so `t()` needs no argument for it.
import { AsyncLocalStorage } from "node:async_hooks";
import { readdirSync, readFileSync } from "node:fs";
import type { IncomingHttpHeaders } from "node:http";
import { sql } from "kysely";
import { LRUCache } from "lru-cache";
import Negotiator from "negotiator";
import { setTranslator } from "../../contract/catalogue.ts";
import { ENGLISH, englishOf, LANGUAGE_COOKIE, PSEUDO_LANGUAGES } from "../../contract/languages.ts";
import { currentLanguage, msg } from "../../contract/words.ts";
import { badInput } from "./errors.ts";
import { readCookie } from "./http/cookies.ts";
import { packagePath } from "./package.ts";

const FOLDER = packagePath("src", "contract", "locales");
const LONGEST_HEADER = 200;

/** Those that people may choose. */
export const LANGUAGES = readdirSync(FOLDER).flatMap((file) => file.match(/^(.+)\.json$/)?.[1] ?? []);
const KNOWN = [...LANGUAGES, ...Object.keys(PSEUDO_LANGUAGES)];

const reader = new AsyncLocalStorage<string>();
const catalogues = new Map<string, Record<string, string | undefined>>();

export function translate(language: string, text: string, key = text): string {
  if (language === ENGLISH) return text;
  const pseudo = PSEUDO_LANGUAGES[language];
  if (pseudo) return pseudo(text);
  const catalogue =
    catalogues.get(language) ?? JSON.parse(readFileSync(`${FOLDER}/${language}.json`, "utf8"));
  catalogues.set(language, catalogue);
  return catalogue[key] || text;
}

setTranslator({
  language: () => reader.getStore() ?? ENGLISH,
  translate: (language, text) => translate(language, englishOf(text), text),
});

/** A stored choice, if the language is still here. */
export const ifKnown = (language: string | null | undefined) => KNOWN.find((known) => known === language);

/** Tracking a language slows every promise a little, so it starts only when one is not English. */
export const inLanguage = <T>(language: string, work: () => T): T =>
  language === currentLanguage() ? work() : reader.run(language, work);

const baseOf = (tag: string) => tag.split("-")[0];

/** A reader of Portugal's Portuguese would sooner have Brazil's than English. */
function bestFor(header: string): string {
  for (const tag of new Negotiator({ headers: { "accept-language": header } }).languages()) {
    const wanted = tag.toLowerCase();
    const found =
      KNOWN.find((known) => known.toLowerCase() === wanted) ??
      LANGUAGES.find((known) => baseOf(known) === baseOf(wanted));
    if (found) return found;
  }
  return "";
}

const negotiated = new LRUCache<string, string>({ max: 500, memoMethod: bestFor });

interface Asker {
  headers: IncomingHttpHeaders;
  viewer?: { language: string | null } | null;
}

/** The account's choice, then one made in this browser, then the browser's own, then the site's. */
export function languageOf({ headers, viewer }: Asker, siteLanguage: string): string {
  const accepted = headers["accept-language"]?.slice(0, LONGEST_HEADER);
  return (
    ifKnown(viewer?.language) ??
    ifKnown(readCookie(headers.cookie, LANGUAGE_COOKIE)) ??
    ((accepted && negotiated.memo(accepted)) || siteLanguage)
  );
}

export function assertOffered(language: string): void {
  if (LANGUAGES.includes(language)) return;
  throw badInput("bad_language", msg("Choose one of: {choices}.", { choices: LANGUAGES.join(", ") })).about(
    "language",
  );
}

/** For a query: what to write to an account in, when it isn't the one asking. */
export const languageOfAccount = (table = "users") =>
  sql<string | null>`coalesce(${sql.ref(`${table}.language`)}, ${sql.ref(`${table}.browserLanguage`)})`;

/** Where the account has never had a language, the current one stays. */
export const inStoredLanguage = <T>(language: string | null | undefined, work: () => T): T =>
  inLanguage(ifKnown(language) ?? currentLanguage(), work);

/** Something with words in it, made once for each language that asks for it. */
export function perLanguage<T>(make: () => T): () => T {
  const made = new Map<string, T>();
  return () => {
    const value = made.get(currentLanguage()) ?? make();
    made.set(currentLanguage(), value);
    return value;
  };
}
