import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../platform/database/index.ts";
import {
  afterBreak,
  allowingTypo,
  anywhere,
  asWholeWords,
  atTheEnd,
  atWordStart,
  betweenBreaks,
} from "./patterns.ts";

/** Later words are ignored. */
const MAX_WORDS = 8;

interface Match {
  /** What was typed, folded. */
  phrase: string;
  /** It holds the phrase, with a space or a sign on each side. */
  standsAlone: RawBuilder<boolean>;
  /** It holds every word, each after a space or a sign. */
  startsWords: RawBuilder<boolean>;
  /** Whether `isNear` can find more than `isLiteral`. */
  forgivesTypos: boolean;
  /** It holds every word as typed. */
  isLiteral: RawBuilder<boolean>;
  /** It holds every word, typos forgiven. */
  isNear: RawBuilder<boolean>;
  /** It holds the phrase as whole words. */
  isWhole: RawBuilder<boolean>;
  /** From 0, the best: whole words, the start of a word, inside a word, a near miss. */
  rank: RawBuilder<number>;
  /** The account that a search for `@name` alone means, or null. */
  namedUser: RawBuilder<number | null>;
}

/** Conditions on `text`, one of the indexed expressions in the search migration, for what someone typed. */
export async function match(db: Db, text: RawBuilder<unknown>, typed: string): Promise<Match> {
  // The database folds both sides, so that they can't disagree.
  const { folded } = await db
    .selectNoFrom(sql<string>`search_fold(${typed})`.as("folded"))
    .executeTakeFirstOrThrow();
  const words = folded.trim().split(/\s+/).slice(0, MAX_WORDS);
  const phrase = words.join(" ");

  function hasEvery(patternOf: (word: string) => string) {
    const conditions = words.map((word) => sql`${text} ~ ${patternOf(word)}`);
    // An accent typed alone folds to nothing, which every text would hold.
    return phrase ? sql<boolean>`(${sql.join(conditions, sql` and `)})` : sql<boolean>`false`;
  }

  const isLast = sql`(${text} like ${atTheEnd(phrase)} and ${text} ~ ${`${afterBreak(phrase)}$`})`;
  const isWhole = sql<boolean>`${text} ~ ${asWholeWords(phrase)}`;
  const username = /^@(\S+)$/.exec(phrase)?.[1] ?? null;
  return {
    phrase,
    standsAlone: phrase
      ? sql<boolean>`(${text} ~ ${betweenBreaks(phrase)} or ${isLast})`
      : sql<boolean>`false`,
    startsWords: hasEvery(afterBreak),
    forgivesTypos: words.some((word) => allowingTypo(word) !== anywhere(word)),
    isLiteral: hasEvery(anywhere),
    isNear: hasEvery(allowingTypo),
    isWhole,
    rank: sql`case
      when ${isWhole} then 0
      when ${hasEvery(atWordStart)} then 1
      when ${hasEvery(anywhere)} then 2
      else 3 end`,
    namedUser: sql`(select named.id from users named where lower(named.username) = ${username} and named.deleted_at is null)`,
  };
}
