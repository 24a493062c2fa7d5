import { stemmer } from "stemmer";

const segmenter = new Intl.Segmenter("en", { granularity: "word" });

/** A text's words in lower case, in any script. */
export function wordsOf(text: string): string[] {
  // Piece by piece, because Node 20's segmenter copies its whole input for each word.
  const pieces = text.normalize("NFKC").toLowerCase().replaceAll("’", "'").split(/\s+/);
  return pieces
    .flatMap((piece) => [...segmenter.segment(piece)])
    .filter(({ isWordLike }) => isWordLike)
    .map(({ segment }) => segment.replace(/'s$/, ""));
}

/** "Votes", "voted" and "voting" have one stem. */
const stemsOf = (text: string) => wordsOf(text).map((word) => stemmer(word));

/**
 * How well a text fits a list of cues, which has commas between them. A cue counts when the text has all of its words,
 * in any order, and a longer cue counts for more.
 */
function cueScore(stems: string[], cues: string): number {
  const lengths = cues
    .split(",")
    .map(stemsOf)
    .filter((cue) => cue.every((stem) => stems.includes(stem)))
    .map((cue) => cue.length);
  return Math.max(0, ...lengths) + lengths.length / 10;
}

/** The entries that a text is about, best first. Among equals the earlier entry leads. */
export function rankByCues<Entry extends { cues: string }>(entries: Entry[], text: string): Entry[] {
  const stems = stemsOf(text);
  return entries
    .map((entry) => ({ entry, score: cueScore(stems, entry.cues) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ entry }) => entry);
}
