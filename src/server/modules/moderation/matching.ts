import { withoutAccents } from "../../../contract/text.ts";

const segmenter = new Intl.Segmenter("en", { granularity: "word" });

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const RUNS_OF_LETTERS = /[\p{L}\p{N}\p{M}]+/gu;

/** A text's words with one space between them, less case, accents, fancy letters and invisible characters. */
export function foldWords(text: string): string {
  // By way of upper case, so that ß and ss are the same.
  const lower = text.normalize("NFKD").toLowerCase().toUpperCase().toLowerCase();
  const plain = withoutAccents(lower).replace(INVISIBLE, "").normalize("NFC");
  // The segmenter finds the words of languages that are written without spaces.
  const runs = plain.match(RUNS_OF_LETTERS) ?? [];
  return runs.flatMap((run) => Array.from(segmenter.segment(run), ({ segment }) => segment)).join(" ");
}

export function findWatched<Word extends { folded: string }>(text: string, watched: Word[]): Word[] {
  const words = ` ${foldWords(text)} `;
  return watched.filter(({ folded }) => words.includes(` ${folded} `));
}
