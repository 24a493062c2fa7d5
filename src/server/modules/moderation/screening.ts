// Puts what has a watched word in the moderators' queue.

import type { ReportKind } from "../../../contract/moderation.ts";
import { excerpt } from "../../../contract/text.ts";
import { type Db, transact } from "../../platform/database/index.ts";
import { defineJob } from "../../platform/jobs/index.ts";
import { joinLines } from "../../platform/reportable.ts";
import { listUses, wordsIn } from "../media/index.ts";
import { isGone, lockPerson, type Moderation } from "./context.ts";
import { findWatched } from "./matching.ts";
import { notifyModerators } from "./news.ts";
import { fileReport } from "./reporting.ts";
import { listWords } from "./watched-words.ts";

interface Written {
  kind: ReportKind | "upload";
  id: number;
}

/** Triggers queue it, in the transaction that writes the words. */
export const screenJob = defineJob<Written>("moderation:screen");

/** Captions can run to megabytes, so a report quotes only the lines at fault, and no more of them than this. */
const QUOTED_CHARACTERS = 1_000;

/** The same text is never reported twice, even once dismissed. */
async function screen(moderation: Moderation, kind: ReportKind, id: number): Promise<void> {
  const { platform, things } = moderation;
  const { db } = platform;
  const watched = await listWords(db);
  const thing = watched.length > 0 && (await things[kind].describe(db, id));
  if (!thing) return;
  const found = new Set(findWatched(thing.text, watched));
  const quoted: string[] = [];
  for await (const line of wordsIn(platform, thing.mediaIds)) {
    const inLine = findWatched(line, watched);
    for (const word of inLine) found.add(word);
    if (inLine.length > 0) quoted.push(line);
  }
  if (found.size === 0) return;
  const text = joinLines(thing.text, excerpt(quoted.join(" … "), QUOTED_CHARACTERS));
  const reason = { code: "watched_words" as const, words: [...found].map(({ word }) => word) };

  await transact(db, async (tx) => {
    await lockPerson(tx, thing.authorId);
    const earlier = await tx
      .selectFrom("reports")
      .innerJoin("reportCases", "reportCases.id", "caseId")
      .select("reports.id")
      .where((eb) => eb.and({ kind, thingId: id, text }))
      .where("reporterId", "is", null)
      .executeTakeFirst();
    if (earlier || (await isGone(tx, thing.authorId))) return;
    await notifyModerators(
      moderation,
      tx,
      await fileReport(tx, null, { kind, id, reason }, { ...thing, text }),
    );
  });
}

const findQualifierEntry = (db: Db, tournamentId: number, userId: number) =>
  db
    .selectFrom("tournamentEntrants")
    .select("arrival")
    .where((eb) => eb.and({ tournamentId, userId }))
    .executeTakeFirst();

export async function screenWritten(moderation: Moderation, { kind, id }: Written): Promise<void> {
  if (kind !== "upload") return screen(moderation, kind, id);
  const { db } = moderation.platform;
  for (const { use, audience } of await listUses(db, id)) {
    const [name = "", thingId, userId] = use.replace(/^avatar:/, "user:").split(":");
    // A report would show a sealed clip to moderators. It is screened when its contest opens it.
    if (["entry", "qualifier"].includes(name) && audience === "private") continue;
    const entry = name === "qualifier" && (await findQualifierEntry(db, Number(thingId), Number(userId)));
    if (entry) await screen(moderation, "qualifier_entry", entry.arrival);
    else if (name in moderation.things) await screen(moderation, name as ReportKind, Number(thingId));
  }
}
