// Finds the passages of the guide that answer a question, or none.
import MiniSearch from "minisearch";
import { perLanguage } from "../../../platform/languages.ts";
import { spaced } from "../words.ts";
import { listGuide } from "./pages.ts";
import { type Passage, passagesOf, sentences } from "./passages.ts";
import { termsOf } from "./terms.ts";

/** A passage must hold this share of the question, where rare words count for more. */
const LEAST_COVERAGE = 0.55;
/** A question that could be about several things is most likely about these. */
const BASICS = /^\/guide\/(start|battles|posts|accounts|credits|people|stories)\b/;
/** These are for those who run things, so a question must name their subject to be likely about them. */
const SPECIALIST =
  /^\/guide\/(vote-rings|organising|on-stage|run-a-league|qualifiers|tournaments|ads|assistant)\b/;
/** A passage says what it is about within this many terms. */
const OPENING_TERMS = 4;
const MOST_PASSAGES = 3;
const MOST_TERMS = 30;

const indexed = perLanguage(() => {
  const passages = listGuide().flatMap(passagesOf);
  const index = new MiniSearch({
    fields: ["page", "heading", "text"],
    tokenize: termsOf,
    processTerm: (term) => term,
  });
  index.addAll(passages.map((passage, id) => ({ ...passage, id })));
  return { passages, index, headings: passages.map(({ heading }) => spaced(heading)) };
});

const asTerms = { tokenize: (terms: string) => terms.split(" ") };
/** A word that the guide never uses is the rarest of all, and usually means that the question is about something else. */
function weightOf(term: string): number {
  const { passages, index } = indexed();
  return Math.log(passages.length / (1 + index.search(term, asTerms).length));
}

/** From 0, for no word in common, to 1, for the same words. */
function likeness(title: string, terms: string[]): number {
  const own = [...new Set(termsOf(title))];
  return own.filter((term) => terms.includes(term)).length / new Set([...own, ...terms]).size;
}

/** A heading that says what was asked beats a mention elsewhere, and the passage that opens it most of all. */
function favourOf({ heading, page, path, text, isFirst }: Passage, terms: string[]): number {
  const fit = Math.max(likeness(heading, terms), likeness(`${page} ${heading}`, terms)) ** 2;
  const isNamed = termsOf(page).every((term) => terms.includes(term)) || fit === 1;
  const forStaff = text.includes("/admin") || (SPECIALIST.test(path) && !isNamed) ? 0.5 : 1;
  return (1 + fit * (isFirst ? 3 : 1) + likeness(page, terms)) * (BASICS.test(path) ? 1.4 : 1) * forStaff;
}

/** One word is too little to go on where a passage has it only in passing. */
function isAbout({ page, heading, text }: Passage, term: string): boolean {
  const said = termsOf(text);
  const opening = [...termsOf(`${page} ${heading}`), ...said.slice(0, OPENING_TERMS)];
  return opening.includes(term) || said.indexOf(term) !== said.lastIndexOf(term);
}

/** The terms that each sentence has, with its headings. Words that meet only across sentences mostly do so by chance. */
const metIn = ({ page, heading, text }: Passage, terms: string[]) =>
  [...sentences.segment(text)].map(({ segment }) => {
    const said = termsOf(`${page}. ${heading}. ${segment}`);
    return terms.filter((term) => said.includes(term));
  });

/** With `near`, only in the sections that those passages are from. */
export function searchGuide(question: string, near?: Passage[]): Passage[] {
  const { passages, index, headings } = indexed();
  const asked = spaced(question);
  const verbatim = passages.filter((_passage, at) => headings[at] === asked);
  if (verbatim.length > 0 && !near) return verbatim.slice(0, MOST_PASSAGES);
  const terms = [...new Set(termsOf(question))].slice(0, MOST_TERMS);
  const weights = new Map(terms.map((term) => [term, weightOf(term)]));
  const weigh = (some: string[]) => some.reduce((sum, term) => sum + (weights.get(term) ?? 0), 0);
  // A table's short rows would otherwise beat the paragraph that explains them.
  const found = index.search(terms.join(" "), { ...asTerms, bm25: { k: 0.8, b: 0.2, d: 0.5 } });
  const scored = found.flatMap(({ id, score, queryTerms }) => {
    const [passage, coverage] = [passages[id], weigh(queryTerms) / weigh(terms)];
    if (!passage || coverage < (near ? LEAST_COVERAGE / 2 : LEAST_COVERAGE)) return [];
    if (near && !near.some(({ path }) => path === passage.path)) return [];
    if (!near && terms.length === 1 && !isAbout(passage, queryTerms.join())) return [];
    const together = Math.max(...metIn(passage, terms).map(weigh)) / weigh(terms);
    return { passage, score: score * coverage * together * favourOf(passage, terms) };
  });
  return scored
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_PASSAGES)
    .map(({ passage }) => passage);
}
