// The videos that have been asked for. Each can be made again, so few are kept and no backup holds them.
import { groupBy } from "../../../../contract/group-by.ts";
import { VIDEO_LIMITS } from "../../../../contract/sharing.ts";
import { type Db, secondsFromNow } from "../../../platform/database/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { DISPOSABLE } from "../../../platform/storage/index.ts";
import { viewBattles } from "../../battles/index.ts";
import { versionOf } from "../scene.ts";
import { loadSite } from "../upright/card.ts";
import { storyboardOf, whyNoVideo } from "./storyboard.ts";

export interface VideoId {
  battleId: number;
  version: string;
}

export const keyOf = ({ battleId, version }: VideoId) =>
  `${DISPOSABLE}battle-videos/${battleId}-${version}.mp4`;

export const updateVideo = (db: Db, { battleId, version }: VideoId) =>
  db.updateTable("battleVideos").where((eb) => eb.and({ battleId, version }));

export async function dropVideo({ db, storage }: Platform, { battleId, version }: VideoId): Promise<void> {
  await storage.remove(keyOf({ battleId, version }));
  await db
    .deleteFrom("battleVideos")
    .where((eb) => eb.and({ battleId, version }))
    .execute();
}

/** Drops a battle's earlier videos, and the oldest of the rest once there are too many. */
export async function makeRoomFor(platform: Platform, { battleId, version }: VideoId): Promise<void> {
  const others = await platform.db
    .selectFrom("battleVideos")
    .selectAll()
    .where("status", "=", "ready")
    .where("version", "<>", version)
    .orderBy("changedAt", "desc")
    .execute();
  const kept = others.filter((video) => video.battleId !== battleId).slice(0, VIDEO_LIMITS.kept - 1);
  for (const video of others) if (!kept.includes(video)) await dropVideo(platform, video);
}

/** Drops the old ones, and those that show what is no longer so, such as a removed clip. Nothing serves those meanwhile. */
export async function sweepVideos(platform: Platform): Promise<void> {
  const { db } = platform;
  const videos = await db
    .selectFrom("battleVideos")
    .selectAll()
    .select((eb) => eb("changedAt", "<", secondsFromNow(-VIDEO_LIMITS.keptHours * 60 * 60)).as("isOld"))
    .execute();
  if (videos.length === 0) return;
  const byBattle = groupBy(videos, ({ battleId }) => battleId);
  const site = await loadSite(platform);
  for (const battle of await viewBattles(db, [...byBattle.keys()], null)) {
    const current = !whyNoVideo(battle) && versionOf(storyboardOf(battle, site));
    for (const video of byBattle.get(battle.id) ?? [])
      if (video.isOld || video.version !== current) await dropVideo(platform, video);
  }
}
