// The web app is bundled once, with a mark where each text goes. Each language then gets its own copy of the scripts,
// with its texts compiled into those places. So a page carries only its own words, in one language, and no parser.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import compile from "icu-minify/compile";
import { ENGLISH, englishOf, PSEUDO_LANGUAGES } from "../../src/contract/languages.ts";
import { readCatalogues } from "./catalogues.js";
import { findMessages } from "./texts.js";

const LANGUAGE = "language";
const MARKS = /__text\([`"'](\w+)[`"']\)/g;
/** A call, which a minifier can drop if it is unused, but can't merge with its neighbours. */
const mark = (id) => `/* @__PURE__ */ __text("${id}")`;
const hashOf = (text, length) => createHash("sha256").update(text).digest("hex").slice(0, length);

/** A script's folder is named for the texts too, since its own name depends only on the code. */
function listLanguages() {
  const real = Object.entries(readCatalogues()).map(([tag, catalogue]) => ({
    tag,
    folder: `${tag}-${hashOf(JSON.stringify(catalogue), 6)}`,
    translate: (text) => catalogue[text] || englishOf(text),
  }));
  const pseudo = Object.entries(PSEUDO_LANGUAGES).map(([tag, translate]) => ({
    tag,
    folder: `${tag}-${hashOf(String(translate), 6)}`,
    translate: (text) => translate(englishOf(text)),
  }));
  return [...real, ...pseudo];
}

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

export function compileTexts() {
  const texts = new Map();
  let config;

  function place(text) {
    if (config.command === "serve") return JSON.stringify(compile(englishOf(text)));
    const id = hashOf(text, 12);
    texts.set(id, text);
    return mark(id);
  }

  const fill = (code, { tag, translate }) =>
    code.replace(MARKS, (_mark, id) =>
      JSON.stringify(id === LANGUAGE ? tag : compile(translate(texts.get(id)))),
    );

  return {
    name: "compile-texts",
    enforce: "pre",
    configResolved(resolved) {
      config = resolved;
    },
    load(id) {
      if (!id.endsWith("/contract/catalogue.ts")) return null;
      const language = config.command === "serve" ? JSON.stringify(ENGLISH) : mark(LANGUAGE);
      return `export const lookUp = (message) => message; export const currentLanguage = () => ${language};`;
    },
    transform(source, id) {
      if (id.includes("/node_modules/") || !/\.tsx?$/.test(id) || !/\b(t|rich|msg)\(/.test(source))
        return null;
      let code = source;
      for (const text of findMessages(id, source).toSorted((a, b) => b.start - a.start)) {
        if (typeof text.value !== "string") continue;
        // With no values to put in, the call itself can go.
        const { start, end } = text.call.callee.name === "t" && !text.call.arguments[1] ? text.call : text;
        code = code.slice(0, start) + place(text.value) + code.slice(end);
      }
      return { code, map: null };
    },
    writeBundle({ dir }, bundle) {
      const { ssr } = config.build;
      const languages = listLanguages();
      // The service worker has one address, and no words.
      const scripts = Object.keys(bundle).filter(
        (name) => bundle[name].type === "chunk" && (ssr || name.startsWith("assets/")),
      );
      for (const name of scripts) {
        const code = readFileSync(join(dir, name), "utf8");
        rmSync(join(dir, name));
        for (const language of languages) {
          const moved = (path) => path.replace("assets/", `assets/${language.folder}/`);
          const text = fill(code, language);
          if (ssr) write(join(dir, language.tag, name), text);
          // Scripts import each other by relative paths, but preload each other by whole ones.
          else
            write(
              join(dir, moved(name)),
              text.replace(/assets\/[\w-]+\.js/g, (path) => (scripts.includes(path) ? moved(path) : path)),
            );
        }
      }
      if (!ssr)
        write(
          join(dir, "languages.json"),
          JSON.stringify(Object.fromEntries(languages.map(({ tag, folder }) => [tag, folder]))),
        );
    },
  };
}
