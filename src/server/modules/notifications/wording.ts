// Turns stored rows into words, with one query for each kind of thing that they name.
import { sql } from "kysely";
import { sentenceOf, wordEvent, wordTime } from "../../../contract/notification-kinds.ts";
import { NOTIFICATION_LIMITS } from "../../../contract/notifications.ts";
import { cleanLine, excerpt } from "../../../contract/text.ts";
import { currentLanguage } from "../../../contract/words.ts";
import { anyOf, type Db } from "../../platform/database/index.ts";
import { inStoredLanguage, languageOfAccount } from "../../platform/languages.ts";
import type { Mention, Notifiables } from "../../platform/notifiable.ts";
import { loadPeople } from "../accounts/index.ts";
import type { NotificationRow } from "./tables.ts";
import { isReadable } from "./visibility.ts";

type Row = NotificationRow & { timeZone: string | null };

async function describeAll(db: Db, things: Notifiables, names: string[]): Promise<Map<string, Mention>> {
  const described = Object.entries(things).map(async ([kind, { describe }]) => {
    const ids = names.filter((name) => name.startsWith(`${kind}:`)).map((name) => Number(name.split(":")[1]));
    const mentions = describe && ids.length > 0 ? await describe(db, ids) : [];
    return mentions.map((mention) => [`${kind}:${mention.id}`, mention] as const);
  });
  return new Map((await Promise.all(described)).flat());
}

const personIn = ({ facts }: Row) => (facts && "userId" in facts ? facts.userId : null);

/** Loads what these rows name, with the people in `moreIds`, and returns the way to word each. */
export async function prepareWords(db: Db, things: Notifiables, rows: Row[], moreIds: number[] = []) {
  const userIds = rows.flatMap((row) => [row.actorId, personIn(row)]).filter((id) => id !== null);
  const names = rows.flatMap(({ subject, source }) => [subject, source]);
  const [people, mentions] = await Promise.all([
    loadPeople(db, [...userIds, ...moreIds]),
    describeAll(db, things, names),
  ]);

  function word(row: Row) {
    const [subject, source, personId] = [mentions.get(row.subject), mentions.get(row.source), personIn(row)];
    const name = subject?.name ?? "";
    const person = personId ? people.get(personId).displayName : "";
    const words =
      row.facts &&
      wordEvent(row.facts, {
        name,
        quote: excerpt(cleanLine(source?.quote ?? subject?.quote ?? ""), NOTIFICATION_LIMITS.detailLength),
        person,
        entrant: subject?.billing?.get(personId ?? 0) ?? person,
        actorPath: row.actorId ? `/profile/${people.get(row.actorId).username}` : "/",
        time: (iso) => wordTime(iso, row.timeZone),
      });
    return {
      title: row.title ?? words?.title ?? name,
      detail: row.detail ?? words?.detail ?? "",
      path: row.path ?? words?.path ?? subject?.path ?? "/",
    };
  }
  return { people, word };
}

/** For mail and devices: those of these notifications that their readers may still see, each with its sentence. */
export async function wordForSending(db: Db, things: Notifiables, ids: number[]) {
  const rows = await db
    .selectFrom("notifications")
    .innerJoin("users as reader", "reader.id", "notifications.userId")
    .selectAll("notifications")
    .select(["reader.timeZone", languageOfAccount("reader").as("language")])
    .where("notifications.id", "=", anyOf(ids))
    .where(isReadable(things, sql.ref("notifications.userId")))
    .execute();
  const languages = [...new Set(rows.map(({ language }) => language))];
  const worded = languages.map((language) =>
    inStoredLanguage(language, () =>
      wordRows(
        db,
        things,
        rows.filter((row) => row.language === language),
      ),
    ),
  );
  return (await Promise.all(worded)).flat();
}

async function wordRows(db: Db, things: Notifiables, rows: Row[]) {
  const { people, word } = await prepareWords(db, things, rows);
  const language = currentLanguage();
  return rows.map((row) => {
    const { title, detail, path } = word(row);
    const { id, userId, kind, groupKey, actorId } = row;
    const names = actorId ? [people.get(actorId).displayName] : [];
    return {
      id,
      userId,
      kind,
      groupKey,
      language,
      sentence: sentenceOf({ kind, title, actorCount: names.length }, names),
      detail,
      path,
    };
  });
}
