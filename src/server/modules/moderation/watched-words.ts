import { MODERATION_LIMITS as LIMITS } from "../../../contract/moderation.ts";
import { msg } from "../../../contract/words.ts";
import { recordStaffAction } from "../../platform/audit.ts";
import { acquireLock, type Db, transact } from "../../platform/database/index.ts";
import { badInput, conflict, notFound } from "../../platform/errors.ts";
import { foldWords } from "./matching.ts";

export const listWords = (db: Db) => db.selectFrom("watchedWords").selectAll().orderBy("folded").execute();

export function addWord(db: Db, actorId: number, word: string): Promise<void> {
  const folded = foldWords(word);
  if (!folded) throw badInput("empty_word", msg("Use at least one letter or digit.")).about("word");
  return transact(db, async (tx) => {
    await acquireLock(tx, "watched words");
    const words = await listWords(tx);
    const same = words.find((known) => known.folded === folded);
    if (same)
      throw conflict("already_watched", msg("“{word}” is already on the list.", { word: same.word })).about(
        "word",
      );
    if (words.length >= LIMITS.watchedWords) {
      throw conflict(
        "too_many_words",
        msg("The list holds {watchedWords, plural, one {# word} other {# words}}. Take one off first.", {
          watchedWords: LIMITS.watchedWords,
        }),
      );
    }
    await tx.insertInto("watchedWords").values({ word, folded }).execute();
    await recordStaffAction(tx, { actorId, action: "word_watched", subject: "site", detail: word });
  });
}

export function removeWord(db: Db, actorId: number, id: number): Promise<void> {
  return transact(db, async (tx) => {
    const { word } = await tx
      .deleteFrom("watchedWords")
      .where("id", "=", id)
      .returning("word")
      .executeTakeFirstOrThrow(() => notFound(msg("That word doesn't exist.")));
    await recordStaffAction(tx, { actorId, action: "word_unwatched", subject: "site", detail: word });
  });
}
