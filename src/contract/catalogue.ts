// The web app's builds leave this file out: each is made in one language, with each text compiled where it is used.
import compile from "icu-minify/compile";
import type { CompiledMessage } from "icu-minify/format";
import { ENGLISH, englishOf } from "./languages.ts";

interface Translator {
  /** Of whoever is being answered. */
  language(): string;
  translate(language: string, text: string): string;
}

let translator: Translator = { language: () => ENGLISH, translate: (_language, text) => englishOf(text) };
const compiled = new Map<string, Map<string, CompiledMessage>>();

export function setTranslator(given: Translator): void {
  translator = given;
}

export const currentLanguage = (): string => translator.language();

export function lookUp(text: string): CompiledMessage {
  const language = currentLanguage();
  const known = compiled.get(language) ?? new Map<string, CompiledMessage>();
  const message = known.get(text) ?? compile(translator.translate(language, text));
  compiled.set(language, known.set(text, message));
  return message;
}
