// The guide is the Markdown in docs/guide. The site shows it, and the chat answers from it.
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import Slugger from "github-slugger";
import type { FeatureName, Features } from "../../../../contract/features.ts";
import { guideKey, translateMarkdown } from "../../../../contract/markdown-texts.ts";
import { currentLanguage } from "../../../../contract/words.ts";
import { perLanguage, translate } from "../../../platform/languages.ts";
import { packagePath } from "../../../platform/package.ts";

export interface GuidePage {
  slug: string;
  title: string;
  /** Without its title. */
  text: string;
  /** The id of each heading in `text`. They are made from the English, so a link holds in every language. */
  anchors: string[];
}

const FOLDER = packagePath("docs", "guide");
const FIRST_PAGE = "start.md";

function readPage(file: string): GuidePage {
  const [slug, english] = [basename(file, ".md"), readFileSync(`${FOLDER}/${file}`, "utf8")];
  const inOwnWords = (text: string) => translate(currentLanguage(), text, guideKey(slug, text));
  const [heading = "", ...lines] = translateMarkdown(english, inOwnWords).split("\n");
  const slugger = new Slugger();
  const anchors = english.match(/(?<=^#{2,} ).+/gm)?.map((name) => slugger.slug(name)) ?? [];
  return { slug, title: heading.replace(/^# /, ""), text: lines.join("\n"), anchors };
}

export const listGuide = perLanguage(() =>
  readdirSync(FOLDER)
    .filter((file) => file.endsWith(".md"))
    .sort((a, b) => Number(b === FIRST_PAGE) - Number(a === FIRST_PAGE))
    .map(readPage),
);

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
