// The guide is the Markdown in docs/guide. The site shows it, and the chat answers from it.
import { readdirSync, readFileSync } from "node:fs";
import { packagePath } from "../../../platform/package.ts";

export interface GuidePage {
  slug: string;
  title: string;
  /** Without its title. */
  text: string;
}

const FOLDER = packagePath("docs", "guide");
const FIRST_PAGE = "start.md";
let pages: GuidePage[] | undefined;

function readPage(file: string): GuidePage {
  const [heading = "", ...lines] = readFileSync(`${FOLDER}/${file}`, "utf8").split("\n");
  return { slug: file.replace(/\.md$/, ""), title: heading.replace(/^# /, ""), text: lines.join("\n") };
}

export function listGuide(): GuidePage[] {
  pages ??= readdirSync(FOLDER)
    .filter((file) => file.endsWith(".md"))
    .sort((a, b) => Number(b === FIRST_PAGE) - Number(a === FIRST_PAGE))
    .map(readPage);
  return pages;
}
