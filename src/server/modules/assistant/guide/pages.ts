// The guide is the Markdown in docs/guide. The site shows it, and the chat answers from it.
import { readdirSync, readFileSync } from "node:fs";
import type { FeatureName, Features } from "../../../../contract/features.ts";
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

const FEATURE_OF: Record<string, FeatureName> = {
  ads: "ads",
  assistant: "assistant",
  creators: "wallet",
  credits: "wallet",
  "live-audience": "live",
  music: "music",
  stories: "stories",
  streaming: "live",
  voice: "voice",
};

/** A page about what is switched off is left out. It can still be read, since other pages link to it. */
export const listContents = (features: Features) =>
  listGuide().filter(({ slug }) => !FEATURE_OF[slug] || features[FEATURE_OF[slug]]);
