import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import type { VideoProgress } from "../../../../contract/api/sharing.ts";
import { VIDEO_LIMITS } from "../../../../contract/sharing.ts";
import { msg } from "../../../../contract/words.ts";
import { acquireLock, type Db, now, secondsFromNow, transact } from "../../../platform/database/index.ts";
import { outOfRoom, unavailable } from "../../../platform/errors.ts";
import { type Api, sendFile } from "../../../platform/http/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { inSiteLanguage } from "../../../platform/site-settings.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { viewBattle } from "../../battles/index.ts";
import { diskLeft, pendingFileRequested } from "../../media/index.ts";
import { versionOf } from "../scene.ts";
import { loadSite } from "../upright/card.ts";
import { makeVideoJob } from "./make.ts";
import { keyOf, type VideoId } from "./store.ts";
import { storyboardOf, whyNoVideo } from "./storyboard.ts";

const ASK_AGAIN_SECONDS = 2;
const BUSY_SECONDS = 60;
const REST_SECONDS = VIDEO_LIMITS.restMinutes * 60;
/** One that has waited this long has lost its job. */
const lostBefore = secondsFromNow(-60 * 60);

const findVideo = (db: Db, id: VideoId) =>
  db
    .selectFrom("battleVideos")
    .select(["status", "progress"])
    .where((eb) => eb.and(id))
    .where((eb) =>
      eb.or([
        eb("status", "=", "ready"),
        eb("status", "=", "waiting").and("changedAt", ">", lostBefore),
        eb("status", "=", "failed").and("changedAt", ">", secondsFromNow(-REST_SECONDS)),
      ]),
    )
    .executeTakeFirst();

async function assertPlaceInQueue(db: Db, { battleId }: VideoId, viewer: Viewer | null): Promise<void> {
  const waiting = await db
    .selectFrom("battleVideos")
    .select("battleId")
    .distinct()
    .where("status", "=", "waiting")
    .where("changedAt", ">", lostBefore)
    .where("battleId", "<>", battleId)
    .execute();
  if (waiting.length < VIDEO_LIMITS.waiting / (viewer ? 1 : 2)) return;
  const reason = msg("Many videos are being made just now. Try again in a minute.");
  throw unavailable("videos_busy", reason).retryAfter(BUSY_SECONDS);
}

/** Its entrants go first, and guests last. */
function priorityOf({ entries }: Battle, viewer: Viewer | null): number {
  if (!viewer) return 2;
  return entries.some(({ userId }) => userId === viewer.id) ? 0 : 1;
}

async function order(platform: Platform, battle: Battle, id: VideoId, viewer: Viewer | null): Promise<void> {
  const { db } = platform;
  // Also before the lock, so that those who are turned away never wait for it.
  await assertPlaceInQueue(db, id, viewer);
  if ((await diskLeft(platform, db)) <= 0) throw outOfRoom();
  await transact(db, async (tx) => {
    await acquireLock(tx, "battle videos");
    if ((await findVideo(tx, id))?.status === "waiting") return;
    await assertPlaceInQueue(tx, id, viewer);
    const waiting = { status: "waiting" as const, progress: 0, changedAt: now };
    await tx
      .insertInto("battleVideos")
      .values({ ...id, ...waiting })
      .onConflict((clash) => clash.columns(["battleId", "version"]).doUpdateSet(waiting))
      .execute();
    await makeVideoJob.queue(tx, id, { key: id.version, priority: priorityOf(battle, viewer) });
  });
}

export function videoRoutes(api: Api, platform: Platform): void {
  const { db, storage } = platform;

  // As for a guest and in the site's language, whoever asks, so there is one video and it holds nothing sealed.
  const plan = (battleId: number) =>
    inSiteLanguage(platform, async () => {
      const battle = await viewBattle(db, battleId, null);
      const refusal = whyNoVideo(battle);
      if (refusal) throw refusal;
      return { battle, storyboard: storyboardOf(battle, await loadSite(platform)) };
    });

  api.handle("GET /api/battles/:id/video.mp4", async ({ params, viewer, request, reply }) => {
    const { battle, storyboard } = await platform.crowd.read(`battle:${params.id}`, "video", () =>
      plan(params.id),
    );
    const id = { battleId: battle.id, version: versionOf(storyboard) };
    const video = await findVideo(db, id);

    // A restored site has the rows and not the files.
    if (video?.status === "ready" && (await storage.size(keyOf(id))) !== null) {
      const file = { key: keyOf(id), type: "video/mp4", cacheControl: "no-cache", version: id.version };
      return sendFile(storage, file, request, reply);
    }
    if (video?.status === "failed") {
      const reason = msg("This battle's video couldn't be made. Try again later.");
      throw unavailable("video_failed", reason).retryAfter(REST_SECONDS);
    }
    const unmade = storyboard.turns.filter(({ sharpness }) => sharpness === 0);
    for (const { mediaId } of unmade) await platform.jobs.announce(db, pendingFileRequested, { mediaId });
    const isWaiting = video?.status === "waiting";
    if (!isWaiting && unmade.length === 0) await order(platform, battle, id, viewer);
    const progress: VideoProgress = { progress: isWaiting ? video.progress : 0 };
    return reply.code(202).header("retry-after", ASK_AGAIN_SECONDS).send(progress);
  });
}
