import { sql } from "kysely";
import { DAY_SECONDS } from "../../../contract/units.ts";
import { t } from "../../../contract/words.ts";
import { type Db, isTrue, secondsFromNow } from "../../platform/database/index.ts";
import { hasFeature, pathIfOn } from "../../platform/features.ts";
import { countRows, type PersonalData } from "../../platform/personal-data.ts";
import type { Platform } from "../../platform/platform.ts";
import type { TitlePhrase } from "../../platform/titles.ts";
import { isInDebt, REVERSED, rewordTransfers } from "../ledger/index.ts";
import { signalNotified } from "../notifications/index.ts";
import { TICKET_NAME } from "./audience/tickets.ts";
import { endStream } from "./life-cycle.ts";
import { discardRecordingJob } from "./replays.ts";
import { selectUnfinished } from "./streams.ts";
import type { StreamRow } from "./tables.ts";

const TICKET_STEPS = ["ticket-held", "ticket-paid", "ticket-refunded", `${REVERSED}ticket-paid`];
const ERASED: TitlePhrase = { code: "stream_erased" };

function consequenceOf({ title, startedAt, ticketPrice }: StreamRow): string {
  const ending = t("Your stream “{title}” ends, with no replay.", { title });
  if (ticketPrice === 0) return ending;
  return `${ending} ${startedAt ? t("It went on air, so its tickets stay paid.") : t("Its tickets are refunded.")}`;
}

async function leaveAudiences(tx: Db, userId: number): Promise<void> {
  await sql`
    with gone as (delete from stream_likes where user_id = ${userId} returning stream_id)
    update streams set likes = likes - 1 from gone where id = stream_id`.execute(tx);
  await sql`
    with gone as (delete from stream_views where watcher = ${String(userId)} returning stream_id)
    update streams set views = views - 1 from gone where id = stream_id`.execute(tx);
  await tx.deleteFrom("streamMessages").where("userId", "=", userId).execute();
}

/** The rows stay, out of everyone's sight, because tickets in the ledger rest on them. */
async function emptyStreams(platform: Platform, tx: Db, userId: number): Promise<void> {
  const own = tx.selectFrom("streams").select("id").where("userId", "=", userId);
  await tx.deleteFrom("streamMessages").where("streamId", "in", own).execute();
  await tx
    .updateTable("streams")
    .set({ title: "", titlePhrase: ERASED, description: "", replayId: null })
    .where("userId", "=", userId)
    .execute();
  await signalNotified(platform, tx, sql`select 'stream:' || id from ${own} own`);
  await rewordTransfers(
    tx,
    sql`
      select step || ':' || ${TICKET_NAME} as key, ${ERASED}::jsonb as phrase
      from tickets, unnest(${TICKET_STEPS}::text[]) step where stream_id in ${own}`,
  );
}

/** Now, rather than when a replay that is waiting for room next gets its turn. MediaMTX sweeps older ones. */
async function discardRecordings(tx: Db, userId: number): Promise<void> {
  const recent = await tx
    .selectFrom("streams")
    .select("id")
    .where("userId", "=", userId)
    .where("startedAt", "is not", null)
    .where("replayId", "is", null)
    .where("endedAt", ">", secondsFromNow(-DAY_SECONDS))
    .execute();
  for (const { id } of recent) await discardRecordingJob.queue(tx, { streamId: id });
}

export const personalData = (platform: Platform): PersonalData => ({
  exportData: (_db, userId) => ({
    streams: sql`
      select id, title, description, battle_id, ticket_price, status, views, likes,
        replay_id as replay_media_id, started_at, ended_at
      from streams where user_id = ${userId} order by id`,
    tickets: sql`select stream_id, paid, refunded, created_at from tickets where user_id = ${userId}`,
    chat: sql`
      select stream_id, content, created_at from stream_messages where user_id = ${userId} order by id`,
    likes: sql`select stream_id from stream_likes where user_id = ${userId}`,
    views: sql`select stream_id from stream_views where watcher = ${String(userId)}`,
  }),

  async obstacles(db, userId) {
    // With the wallet off nobody can pay, so only refunds that are about to be made are waited for.
    if (!hasFeature(platform, "wallet") && (await isTrue(db, isInDebt(sql.val(userId))))) return [];
    const owesRefunds = sql<boolean>`exists (
      select from tickets join streams on streams.id = stream_id where streams.user_id = ${userId} and owed > 0)`;
    const text = t(
      "Some of your tickets are still being refunded. That ends within five minutes of your debt being paid.",
    );
    return (await isTrue(db, owesRefunds)) ? [{ text, path: pathIfOn(platform, "wallet", "/wallet") }] : [];
  },

  async consequences(db, userId) {
    const unfinished = await selectUnfinished(db).where("userId", "=", userId).execute();
    const replays = await countRows(db, sql`streams where user_id = ${userId} and replay_id is not null`);
    return [
      ...unfinished.map(consequenceOf),
      ...(replays
        ? [
            t(
              "We delete {replays, plural, one {your replay} other {your # replays}}, even for people who bought a ticket.",
              { replays },
            ),
          ]
        : []),
    ];
  },

  async erase(tx, userId) {
    await leaveAudiences(tx, userId);
    // Its end sets off the jobs that cut the broadcast and settle its tickets.
    for (const { id } of await selectUnfinished(tx).where("userId", "=", userId).execute()) {
      await endStream(platform, tx, id, "owner");
    }
    await discardRecordings(tx, userId);
    await emptyStreams(platform, tx, userId);
  },
});
