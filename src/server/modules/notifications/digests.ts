// News that a fan gets a lot of reaches the inbox at once, and their phone and mailbox only in digests.
import { randomUUID } from "node:crypto";
import { type Expression, sql } from "kysely";
import { DIGESTED_KINDS } from "../../../contract/notification-kinds.ts";
import { DIGESTS, type DigestChannel } from "../../../contract/notifications.ts";
import { t } from "../../../contract/words.ts";
import { anyOf, type Db, now, secondsFromNow, transact } from "../../platform/database/index.ts";
import { defineJob, type JobHandler } from "../../platform/jobs/index.ts";
import { inLanguage } from "../../platform/languages.ts";
import { MAIL_JOB } from "../../platform/mail.ts";
import type { Notifiables } from "../../platform/notifiable.ts";
import type { Platform } from "../../platform/platform.ts";
import { selectAddressees } from "./letters.ts";
import { unsubscribeUrl } from "./unsubscribe.ts";
import { isReadable } from "./visibility.ts";
import { pushNotifications } from "./web-push/delivery.ts";
import { wordForSending } from "./wording.ts";

const BATCH_SIZE = 200;
const REST_SECONDS = 0.2;
const LINES_IN_LETTER = 20;

const sendDueJob = defineJob<null>("notifications:digests");
const letterJob = defineJob<{ userId: number; ids: number[]; letterId: string }>(
  "notifications:digest-letter",
  MAIL_JOB,
);

/** Adds these notifications to the next digest of each person whom `reachable` selects. */
export async function addToDigests(
  tx: Db,
  channel: DigestChannel,
  told: { id: number; userId: number }[],
  reachable: Expression<unknown>,
): Promise<void> {
  const { numAffectedRows } = await sql`
    insert into digests (user_id, channel, first_id, due_at)
    select user_id, ${channel}, id, ${secondsFromNow(DIGESTS[channel].gatherSeconds)}
    from unnest(${told.map(({ id }) => id)}::int[], ${told.map(({ userId }) => userId)}::int[]) as told (id, user_id)
    where user_id in ${reachable}
    order by user_id
    on conflict (user_id, channel) do update
    set first_id = excluded.first_id, due_at = greatest(digests.due_at, excluded.due_at)
    where digests.first_id is null`.execute(tx);
  // With no key, which would make the senders wait for each other. The job sets its own next time.
  if (numAffectedRows) await sendDueJob.queue(tx, null, { line: "all", priority: 1 });
}

const IS_WANTED: Record<DigestChannel, Expression<boolean>> = {
  push: sql`shown and read_at is null`,
  email: sql`(not shown or read_at is null) and not exists (
    select from notification_settings setting
    where setting.user_id = notifications.user_id and setting.kind = notifications.kind and not setting.email
  )`,
};

/** Empties a batch of the digests that are due. Each gives what is still news: a thing's latest, newest first. */
async function takeDue(tx: Db, things: Notifiables, channel: DigestChannel) {
  const { rows } = await sql<{ userId: number; ids: number[] }>`
    with due as materialized (
      select user_id, first_id from digests
      where channel = ${channel} and first_id is not null and due_at <= ${now}
      order by due_at limit ${BATCH_SIZE} for update skip locked
    ), news as materialized (
      select user_id, array(
        select max(id) from notifications
        where notifications.user_id = due.user_id and id >= due.first_id and kind = ${anyOf(DIGESTED_KINDS)}
          and (${IS_WANTED[channel]}) and ${isReadable(things, sql.ref("due.userId"))}
        group by group_key order by 1 desc
      ) as ids from due
    )
    update digests set first_id = null,
      due_at = case when ids = '{}' then due_at else ${secondsFromNow(DIGESTS[channel].quietSeconds)} end
    from news where digests.user_id = news.user_id and channel = ${channel}
    returning news.user_id, ids`.execute(tx);
  return rows;
}

async function sendDue(tx: Db, things: Notifiables): Promise<void> {
  const pushes = (await takeDue(tx, things, "push")).flatMap(({ userId, ids: [id, ...rest] }) =>
    id ? { id, userId, more: rest.length } : [],
  );
  // Behind the rest of their lanes, so that a crowd's results hold up nobody's sign-in code.
  await pushNotifications(tx, pushes, { priority: 1 });
  for (const digest of await takeDue(tx, things, "email")) {
    if (digest.ids.length > 0)
      await letterJob.queue(tx, { ...digest, letterId: randomUUID() }, { priority: 1 });
  }

  const next = await tx
    .selectFrom("digests")
    .select(sql<Date>`greatest(due_at, ${secondsFromNow(REST_SECONDS)})`.as("runAt"))
    .where("firstId", "is not", null)
    .orderBy("dueAt")
    .limit(1)
    .executeTakeFirst();
  if (next) await sendDueJob.queue(tx, null, { ...next, key: "next", line: "all", priority: 1 });
}

export const digestJobs = (platform: Platform, things: Notifiables): JobHandler[] => [
  sendDueJob.handle(() => transact(platform.db, (tx) => sendDue(tx, things))),
  letterJob.handle(async ({ userId, ids, letterId }, { signal }) => {
    const { db, mail, publicUrl } = platform;
    const lines = (await wordForSending(db, things, ids.slice(0, LINES_IN_LETTER))).sort(
      (a, b) => b.id - a.id,
    );
    const [first] = lines;
    const addressee = first && (await selectAddressees(db, first.kind, [userId]).executeTakeFirst());
    if (!addressee) return;

    const stopUrl = unsubscribeUrl(platform, userId, first.kind);
    const unlisted = ids.length - LINES_IN_LETTER;
    const { subject, text } = inLanguage(first.language, () => {
      const text = [
        ...lines.map(({ sentence, detail, path }) => `${sentence}. ${detail}\n${publicUrl}${path}`),
        unlisted > 0 && `${t("{unlisted} more in your inbox:", { unlisted })}\n${publicUrl}/notifications`,
        `${t("To stop these summaries:")}\n${stopUrl}`,
      ]
        .filter(Boolean)
        .join("\n\n");
      const subject = t(
        "{news}{more, plural, =0 {} one {, and # more update} other {, and # more updates}}",
        {
          news: first.sentence,
          more: lines.length - 1 + Math.max(0, unlisted),
        },
      );
      return { subject, text };
    });
    const letter = { to: addressee.email, subject, text, language: first.language, unsubscribeUrl: stopUrl };
    await mail.send({ id: letterId, ...letter }, signal);
  }),
];
