import { sql } from "kysely";
import { ARENA_TOPIC, STREAMED } from "../../../contract/battles.ts";
import { anyOf, type Db, secondsFromNow } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { type Outage, postponed } from "../../platform/uptime.ts";

/** The last moment that a battle is waiting for, in a query on `battles`. */
const lastDeadline = sql<Date | null>`case status
  when 'live' then round_ends_at
  when 'review' then greatest(review_ends_at, held_until, (
    select max(holds_until) from disputes join entries on entries.id = entry_id where battle_id = battles.id
  ))
  else greatest(starts_at, lapses_at, (
    select max(grace_ends_at) from entries where battle_id = battles.id and starts_at is not null
  ))
end`;

/** A battle's job still runs at the old deadline, and then sets itself for the new. */
export async function postponeBattles({ push }: Platform, tx: Db, outage: Outage): Promise<void> {
  const overlapped = await tx
    .selectFrom("battles")
    .select("id")
    .where("endedAt", "is", null)
    .where(lastDeadline, ">", outage.beganAt)
    .orderBy("id")
    .forNoKeyUpdate()
    .execute();
  const ids = anyOf(overlapped.map(({ id }) => id));

  await tx
    .updateTable("battles")
    .set((eb) => ({
      startsAt: postponed(eb.ref("startsAt"), outage),
      earliestStart: postponed(eb.ref("earliestStart"), outage),
      lapsesAt: postponed(eb.ref("lapsesAt"), outage),
      roundEndsAt: postponed(eb.ref("roundEndsAt"), outage),
      reviewEndsAt: postponed(eb.ref("reviewEndsAt"), outage),
      heldUntil: postponed(eb.ref("heldUntil"), outage),
      outageSeconds: eb("outageSeconds", "+", outage.seconds),
    }))
    .where("id", "=", ids)
    .execute();
  await tx
    .updateTable("disputes")
    .set((eb) => ({ holdsUntil: postponed(eb.ref("holdsUntil"), outage) }))
    .where("entryId", "in", tx.selectFrom("entries").select("id").where("battleId", "=", ids))
    .execute();
  // A stream that the outage itself cut off gets one whole grace, and no more.
  const wholeGrace = secondsFromNow(STREAMED.graceSeconds);
  await tx
    .updateTable("entries")
    .set((eb) => ({ graceEndsAt: sql`least(${postponed(eb.ref("graceEndsAt"), outage)}, ${wholeGrace})` }))
    .where("battleId", "=", ids)
    .where("graceEndsAt", "is not", null)
    .execute();

  for (const { id } of overlapped) push.signal(tx, `battle:${id}`);
  push.signal(tx, ARENA_TOPIC);
}
