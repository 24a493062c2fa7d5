// The web app's builds leave this file out, and compile each text where it is used.
import compile from "icu-minify/compile";
import type { CompiledMessage } from "icu-minify/format";
import english from "./locales/en.json" with { type: "json" };

const catalogue: Record<string, string | undefined> = english;
const compiled = new Map<string, CompiledMessage>();

export function lookUp(text: string): CompiledMessage {
  const message = compiled.get(text) ?? compile(catalogue[text] ?? text);
  compiled.set(text, message);
  return message;
}
