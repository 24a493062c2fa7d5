import { sql } from "kysely";
import { mentionedUsernames } from "../../../contract/mentions.ts";
import {
  NOTIFICATION_KINDS,
  NOTIFICATION_LIMITS,
  NOTIFICATIONS_SIGNAL,
} from "../../../contract/notifications.ts";
import { cleanLine, excerpt } from "../../../contract/text.ts";
import { DAY_SECONDS } from "../../../contract/units.ts";
import { anyOf, type Db, secondsFromNow, transact } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { wasDeleted } from "../accounts/index.ts";
import { wantsToSee } from "../social/index.ts";
import { sendLetters } from "./letters.ts";
import { type Notice, type Thing, wordSubject } from "./notice.ts";
import { pushToDevices } from "./web-push/delivery.ts";

const SWEEP_BATCH = 5_000;

export function signalInboxes({ push }: Platform, db: Db, rows: { userId: number }[]): void {
  for (const { userId } of rows) push.signal(db, `user:${userId}`, NOTIFICATIONS_SIGNAL);
}

const shortDetail = ({ detail = "" }: Notice) => excerpt(cleanLine(detail), NOTIFICATION_LIMITS.detailLength);

function groupKeyOf({ kind, subject, source, actorId }: Notice): string {
  return [kind, subject, ...(NOTIFICATION_KINDS[kind].grouped ? [] : [source, actorId])].join(" ");
}

/** Stores the notice for each recipient who may hear from its actor, and returns those to whom it is new. */
async function store(tx: Db, notice: Notice) {
  const { kind, to, actorId = null, subject, source = "", title = "", path } = notice;
  const [detail, groupKey] = [shortDetail(notice), groupKeyOf(notice)];
  const isWelcome = actorId
    ? sql`users.id <> ${actorId} and not ${wasDeleted(actorId)} and ${wantsToSee(sql.ref("users.id"), actorId)}`
    : sql`true`;
  const { rows } = await sql<{ userId: number; shown: boolean }>`
    insert into notifications (user_id, kind, actor_id, subject, source, group_key, title, detail, path, shown)
    select users.id, ${kind}, ${actorId}, ${subject}, ${source}, ${groupKey}, ${title}, ${detail}, ${path},
      coalesce(setting.inbox, true)
    from users left join notification_settings setting on setting.user_id = users.id and setting.kind = ${kind}
    where users.id = ${anyOf(to)} and users.deleted_at is null and ${isWelcome}
    order by users.id
    on conflict do nothing
    returning user_id, shown`.execute(tx);
  return rows;
}

/** Tells people of something, once `db` commits. Give a large audience to it in batches, from a job. */
export async function notify(platform: Platform, db: Db, notice: Notice): Promise<void> {
  if (notice.to.length === 0) return;
  await transact(db, async (tx) => {
    const told = await store(tx, notice);
    signalInboxes(platform, tx, told);
    const userIds = told.map(({ userId }) => userId);
    await sendLetters(platform, tx, notice, userIds);
    const wanting = told.filter(({ shown }) => shown).map(({ userId }) => userId);
    await pushToDevices(tx, wanting, async () => ({
      title: await wordSubject(tx, notice),
      body: shortDetail(notice),
      path: notice.path,
      tag: groupKeyOf(notice),
    }));
  });
}

/** Takes back every notification whose subject or source is this thing. */
export async function withdrawNotifications(platform: Platform, db: Db, thing: Thing): Promise<void> {
  const withdrawn = await db
    .deleteFrom("notifications")
    .where((eb) => eb.or({ subject: thing, source: thing }))
    .returning("userId")
    .execute();
  signalInboxes(platform, db, withdrawn);
}

/** Gives a thing's new name to the notifications about it, so that a removed name doesn't stay in inboxes. */
export async function retitleNotifications(
  platform: Platform,
  db: Db,
  subject: Thing,
  title: string,
): Promise<void> {
  const retitled = await db
    .updateTable("notifications")
    .set({ title })
    .where("subject", "=", subject)
    .returning("userId")
    .execute();
  signalInboxes(platform, db, retitled);
}

/** The ids of the people whom a text mentions. */
export async function findMentioned(db: Db, text: string): Promise<number[]> {
  const usernames = mentionedUsernames(text);
  if (usernames.length === 0) return [];
  const people = await db
    .selectFrom("users")
    .select("id")
    .where(sql<string>`lower(username)`, "=", anyOf(usernames))
    .execute();
  return people.map(({ id }) => id);
}

export async function sweepNotifications(db: Db, signal: AbortSignal): Promise<void> {
  const old = db
    .selectFrom("notifications")
    .select("id")
    .where("createdAt", "<", secondsFromNow(-NOTIFICATION_LIMITS.keptDays * DAY_SECONDS))
    .limit(SWEEP_BATCH);
  while (!signal.aborted) {
    const swept = await db.deleteFrom("notifications").where("id", "in", old).executeTakeFirstOrThrow();
    if (swept.numDeletedRows < SWEEP_BATCH) return;
  }
}
