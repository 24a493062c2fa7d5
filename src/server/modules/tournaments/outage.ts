import { sql } from "kysely";
import { anyOf, type Db } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { type Outage, postponed } from "../../platform/uptime.ts";

/** Before its start a tournament's only deadline is for a qualifier's entries. */
export async function postponeTournaments({ push }: Platform, tx: Db, outage: Outage): Promise<void> {
  const { beganAt, seconds } = outage;
  const running = await tx
    .selectFrom("tournaments")
    .select(["id", "stages"])
    .where(sql<boolean>`status = 'running' or status = 'open' and stages->0->>'format' = 'qualifier'`)
    // A pause gives the time back as it ends.
    .where("pausedAt", "is", null)
    .orderBy("id")
    .forNoKeyUpdate()
    .execute();
  const postpone = (time: string | null) =>
    time && new Date(time) > beganAt ? new Date(Date.parse(time) + seconds * 1000).toISOString() : time;

  for (const { id, stages } of running) {
    await tx
      .updateTable("tournaments")
      .set((eb) => ({
        stages: JSON.stringify(
          stages.map((stage) => ({ ...stage, schedule: stage.schedule?.map(postpone) })),
        ),
        outageSeconds: eb("outageSeconds", "+", seconds),
      }))
      .where("id", "=", id)
      .execute();
    push.signal(tx, `tournament:${id}`);
  }
  await tx
    .updateTable("tournamentMatches")
    .set((eb) => ({
      // The time to send a clip counts from the pairing.
      pairedAt: sql`least(paired_at, ${beganAt}) + make_interval(secs => ${seconds})`,
      seedDecidesAt: postponed(eb.ref("seedDecidesAt"), outage),
    }))
    .where("tournamentId", "=", anyOf(running.map(({ id }) => id)))
    .where("decision", "is", null)
    .execute();
}
