// The files in src/contract/locales, and what makes a translation sound.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import compile from "icu-minify/compile";

export const LOCALES = fileURLToPath(new URL("../../src/contract/locales", import.meta.url));

/** Each language's texts, by their English. */
export const readCatalogues = () =>
  Object.fromEntries(
    readdirSync(LOCALES)
      .filter((file) => file.endsWith(".json"))
      .map((file) => [basename(file, ".json"), JSON.parse(readFileSync(join(LOCALES, file), "utf8"))]),
  );

const [POUND, SELECT] = [0, 1];

/** The values, tags and choices that a compiled message uses. */
function needsOf(message, needs = new Set()) {
  for (const [name, kind, ...rest] of Array.isArray(message) ? message.filter(Array.isArray) : []) {
    const isTag = kind === POUND || (kind !== undefined && typeof kind !== "number");
    needs.add(isTag ? `<${name}>` : `{${name}}`);
    if (isTag) needsOf([kind, ...rest], needs);
    const branches = !isTag && typeof rest[0] === "object" ? rest[0] : {};
    for (const [choice, branch] of Object.entries(branches)) {
      if (kind === SELECT) needs.add(`{${name}}'s choice ${choice}`);
      needsOf(branch, needs);
    }
  }
  return needs;
}

/** What is wrong with a translation, if anything. `partsOf` lists what must be the same in every language. */
export function faultOf(english, translation, partsOf = (text) => [...needsOf(compile(text))]) {
  if (typeof translation !== "string" || !translation.trim()) return "is missing";
  try {
    const [wanted, used] = [partsOf(english), partsOf(translation)];
    const lost = wanted.find((part) => !used.includes(part));
    const added = used.find((part) => !wanted.includes(part));
    return (lost && `lacks ${lost}`) ?? (added && `has ${added}, which the English doesn't`);
  } catch (error) {
    return `is malformed (${error.message})`;
  }
}
