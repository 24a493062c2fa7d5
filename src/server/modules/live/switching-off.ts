import { hasFeature } from "../../platform/features.ts";
import type { Platform } from "../../platform/platform.ts";
import { battleFacts, cancelUnlessEnded } from "../battles/index.ts";
import { endStream } from "./life-cycle.ts";
import { selectUnfinished } from "./streams.ts";

/** Battles go first, or whoever's stream was ended first would forfeit. */
export async function endAllStreams(platform: Platform): Promise<void> {
  const { db } = platform;
  await platform.site.reload();
  if (hasFeature(platform, "live")) return;
  const battles = await db
    .selectFrom(battleFacts.as("battle"))
    .select("id")
    .where("streamed", "=", true)
    .where("status", "not in", ["review", "completed", "cancelled"])
    .execute();
  for (const { id } of battles) await cancelUnlessEnded(platform, db, id);
  for (const { id } of await selectUnfinished(db).execute())
    await endStream(platform, db, id, "switched_off");
}
