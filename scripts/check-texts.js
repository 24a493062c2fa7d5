// Refuses a text that bypasses the catalogue, and a catalogue that is out of date or badly translated.
// `--write` brings the catalogues up to date.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import compile from "icu-minify/compile";
import { englishOf } from "../src/contract/languages.ts";
import { faultOf, LOCALES, readCatalogues } from "./lib/catalogues.js";
import { guideFaultOf, readGuideTexts } from "./lib/guide-texts.js";
import { fail, root } from "./lib/run.js";
import { findBareTexts, findEarlyWording, findMessages } from "./lib/texts.js";

/** Where any string may end up on a screen. */
const CHECKED_FOR_BARE = /^(web|contract)\//;
/** Where one process serves many readers. */
const CHECKED_FOR_EARLY = /^(server|contract)\//;

const isProductCode = (file) => /\.tsx?$/.test(file) && !/\.test\.|(^|\/)testing\//.test(file);

const texts = new Set();
const faults = [];
for (const file of readdirSync(join(root, "src"), { recursive: true }).filter(isProductCode)) {
  const source = readFileSync(join(root, "src", file), "utf8");
  const report = ({ start }, fault) =>
    faults.push(`src/${file}:${source.slice(0, start).split("\n").length} ${fault}`);

  for (const message of findMessages(file, source)) {
    try {
      if (typeof message.value !== "string") throw new Error("it must be one plain string");
      compile(message.value);
      texts.add(message.value);
    } catch (error) {
      report(message, `has a malformed text: ${error.message}`);
    }
  }
  for (const bare of CHECKED_FOR_BARE.test(file) ? findBareTexts(file, source) : [])
    report(
      bare,
      `has a bare text, which needs t(): ${source.slice(bare.start, bare.end).trim().slice(0, 60)}`,
    );
  for (const call of CHECKED_FOR_EARLY.test(file) ? findEarlyWording(file, source) : [])
    report(call, "makes words before their reader is known. Use msg(), or move it into a function.");
}

const guide = readGuideTexts();
// The guide comes last and in its own order, so that a translator reads it as a page.
const sources = [...[...texts].sort().map((text) => [text, englishOf(text)]), ...guide];

for (const [language, catalogue] of Object.entries(readCatalogues())) {
  const path = join(LOCALES, `${language}.json`);
  // A text that awaits translation is written as "", so that a translator finds it.
  const entries = sources.map(([key, text]) => [key, language === "en" ? text : (catalogue[key] ?? "")]);
  const current = `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`;
  if (process.argv.includes("--write")) writeFileSync(path, current);
  else {
    if (current !== readFileSync(path, "utf8"))
      faults.push(`${language}.json is out of date. Run \`npm run format\`.`);
    for (const [key, translation] of entries) {
      const fault = guide.has(key) ? guideFaultOf(guide.get(key), translation) : faultOf(key, translation);
      if (fault) faults.push(`${language}.json: the translation of ${JSON.stringify(key)} ${fault}.`);
    }
  }
}

if (faults.length > 0) fail(faults.join("\n"));
