import { readFileSync } from "node:fs";
import compile from "icu-minify/compile";
import { findMessages } from "./texts.js";

const CATALOGUE = new URL("../../src/contract/locales/en.json", import.meta.url);

/** Compiles each text where it is used, so that a page carries only its own words, and no parser. */
export function compileTexts() {
  const catalogue = JSON.parse(readFileSync(CATALOGUE, "utf8"));
  return {
    name: "compile-texts",
    enforce: "pre",
    load: (id) =>
      id.endsWith("/contract/catalogue.ts") ? "export const lookUp = (message) => message;" : null,
    transform(source, id) {
      if (id.includes("/node_modules/") || !/\.tsx?$/.test(id) || !/\b(t|rich|msg)\(/.test(source))
        return null;
      let code = source;
      for (const text of findMessages(id, source).toSorted((a, b) => b.start - a.start)) {
        if (typeof text.value !== "string") continue;
        // With no values to put in, the call itself can go.
        const { start, end } = text.call.callee.name === "t" && !text.call.arguments[1] ? text.call : text;
        const compiled = JSON.stringify(compile(catalogue[text.value] ?? text.value));
        code = code.slice(0, start) + compiled + code.slice(end);
      }
      return { code, map: null };
    },
  };
}
