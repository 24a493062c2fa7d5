import { randomInt } from "node:crypto";
import { type Expression, sql } from "kysely";
import { mentionedUsernames } from "../../../contract/mentions.ts";
import { KIND_OF_EVENT, NOTIFICATION_KINDS } from "../../../contract/notification-kinds.ts";
import { NOTIFICATION_LIMITS, NOTIFICATIONS_SIGNAL } from "../../../contract/notifications.ts";
import { DAY_SECONDS } from "../../../contract/units.ts";
import { anyOf, type Db, secondsFromNow, transact } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { goesBy, wasDeleted } from "../accounts/index.ts";
import { wantsToSee } from "../social/index.ts";
import { addToDigests } from "./digests.ts";
import { queueLetters, selectAddressees } from "./letters.ts";
import type { Notice, Thing } from "./notice.ts";
import { pushNotifications, selectLogins } from "./web-push/delivery.ts";

const SWEEP_BATCH = 5_000;

export function signalInboxes({ push }: Platform, db: Db, rows: { userId: number }[]): void {
  for (const { userId } of rows) push.signal(db, `user:${userId}`, NOTIFICATIONS_SIGNAL);
}

/** Gives what this notice corrects a source of its own, which frees the old one. Returns whether there was any. */
async function setAsideCorrected(tx: Db, { event, to, subject, source, isCorrectable }: Notice) {
  if (!isCorrectable || !source) return false;
  const kind = KIND_OF_EVENT[event];
  const ownSource = sql`'corrected:' || id`;
  const { numAffectedRows } = await sql`
    update notifications set source = ${ownSource}, group_key = replace(group_key, ' ' || source, ' ' || ${ownSource})
    where user_id = ${anyOf(to)} and kind = ${kind} and subject = ${subject}
      and source <> ${source} and split_part(source, ':', 1) = split_part(${source}, ':', 1)`.execute(tx);
  return Boolean(numAffectedRows);
}

/** Stores the notice for each recipient who may hear from its actor, and returns those to whom it is new. */
async function store(tx: Db, notice: Notice) {
  const {
    to,
    subject,
    actorId = null,
    source: cause = "",
    isAnew,
    isCorrectable: _isCorrectable,
    unlessTold,
    inboxOnly: _,
    ...facts
  } = notice;
  const kind = KIND_OF_EVENT[facts.event];
  const source = isAnew ? `occasion:${randomInt(2 ** 47)}` : cause;
  const groupKey = [kind, subject, ...(NOTIFICATION_KINDS[kind].grouped ? [] : [source, actorId])].join(" ");
  const isWelcome = actorId
    ? sql`users.id <> ${actorId} and not ${wasDeleted(actorId)} and ${wantsToSee(sql.ref("users.id"), actorId)}`
    : sql`true`;
  const isUntold = unlessTold
    ? sql`not exists (
        select from notifications told
        where told.user_id = users.id and told.kind = ${anyOf(unlessTold)} and told.subject = ${subject} and told.shown
      )`
    : sql`true`;
  const { rows } = await sql<{ id: number; userId: number; shown: boolean }>`
    insert into notifications (user_id, kind, actor_id, subject, source, group_key, facts, shown)
    select users.id, ${kind}, ${actorId}, ${subject}, ${source}, ${groupKey}, ${JSON.stringify(facts)}::jsonb,
      coalesce(setting.inbox, true)
    from users left join notification_settings setting on setting.user_id = users.id and setting.kind = ${kind}
    where users.id = ${anyOf(to)} and users.deleted_at is null and ${isWelcome} and ${isUntold}
    order by users.id
    on conflict do nothing
    returning id, user_id, shown`.execute(tx);
  return rows;
}

/** Tells people of something, once `db` commits. Give a large audience to it in batches, from a job. */
export async function notify(platform: Platform, db: Db, notice: Notice): Promise<void> {
  if (notice.to.length === 0) return;
  const kind = KIND_OF_EVENT[notice.event];
  await transact(db, async (tx) => {
    const isCorrection = await setAsideCorrected(tx, notice);
    const told = await store(tx, notice);
    if (told.length === 0) return;
    signalInboxes(platform, tx, told);
    const { emailed, digested } = NOTIFICATION_KINDS[kind];
    const isMailed = platform.mail.isSetUp && emailed && !notice.inboxOnly;
    const wanted = told.filter(({ shown }) => shown);
    if (digested) {
      if (isMailed)
        await addToDigests(
          tx,
          "email",
          told,
          selectAddressees(tx, kind, notice.to).clearSelect().select("users.id"),
        );
      return addToDigests(tx, "push", wanted, selectLogins(tx, notice.to).clearSelect().select("userId"));
    }
    if (isMailed)
      await queueLetters(tx, kind, told, Boolean(notice.actorId || notice.isAnew || isCorrection));
    await pushNotifications(tx, wanted);
  });
}

/** Has open inboxes read again what they say of a thing that has changed, or of those that a query names. */
export async function signalNotified(platform: Platform, db: Db, things: Thing | Expression<unknown>) {
  // With an `or` between them, each notification on the site would be compared with each thing.
  const { rows } = await sql<{ userId: number }>`
    select user_id from notifications where subject in (${things})
    union select user_id from notifications where source <> '' and source in (${things})`.execute(db);
  signalInboxes(platform, db, rows);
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

/** The ids of the people whom a text mentions. */
export async function findMentioned(db: Db, text: string): Promise<number[]> {
  const usernames = mentionedUsernames(text);
  if (usernames.length === 0) return [];
  const people = await db
    .selectFrom("users")
    .select("id")
    .where((eb) => eb.or(usernames.map(goesBy)))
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
