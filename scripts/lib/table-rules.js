import { MODULE_ORDER } from "./import-rules.js";

/** Modules whose tables no other module names. The rest may be read by the modules after them. */
const CLOSED_MODULES = ["battles"];

const COMMENT = /^\s*(\/\/|\/?\*).*$/gm;
const IN_BUILDER =
  /\b(?:selectFrom|deleteFrom|insertInto|mergeInto|updateTable|using|\w+Join)\(\s*\[?"(\w+)/g;
const SQL_START = /\bsql(?:<[^`]*?>)?`/g;
const IN_SQL = /(?:^|\b(?:from|join|into|update|using)\s)\s*(\w+)(?:(?: \w+)?, (\w+)(?=\s))?/g;

const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/** The tables that a file adds to the `Tables` interface. */
export function tablesDeclaredIn(code) {
  const body = code.match(/interface Tables \{\n(.*?)\n {2}\}/s)?.[1] ?? "";
  return [...body.matchAll(/^ {4}(\w+):/gm)].map(([, name]) => name);
}

/** The text of the template that starts here, without what is interpolated into it. */
function templateAt(code, start) {
  let [text, depth] = ["", 0];
  for (let at = start; at < code.length && (depth > 0 || code[at] !== "`"); at++) {
    if (code[at] === "{") depth++;
    if (depth === 0) text += code[at];
    if (code[at] === "}") depth--;
  }
  return text;
}

function tablesNamedIn(source) {
  const code = source.replace(COMMENT, "");
  const templates = [...code.matchAll(SQL_START)].map((tag) => templateAt(code, tag.index + tag[0].length));
  const matches = [...code.matchAll(IN_BUILDER), ...templates.flatMap((text) => [...text.matchAll(IN_SQL)])];
  return new Set(matches.flatMap(([, ...names]) => names.filter(Boolean).map(camelCase)));
}

/** Why this code may not be in `module`. `owners` maps each table to the module that declares it. */
export function tableFaults(module, code, owners) {
  return [...tablesNamedIn(code)].flatMap((table) => {
    const owner = owners.get(table);
    if (!owner || owner === module) return [];
    if (MODULE_ORDER.indexOf(owner) > MODULE_ORDER.indexOf(module)) {
      return `${table} belongs to ${owner}, which comes after ${module}: have it supply a hook`;
    }
    return CLOSED_MODULES.includes(owner)
      ? `${table} is private to ${owner}: use what its index.ts exports`
      : [];
  });
}
