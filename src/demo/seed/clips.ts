// A clip is ready to use as soon as it has a poster. Its video follows from a job.

import { type Db, transact } from "../../server/platform/database/index.ts";
import { defineJob, type JobContext } from "../../server/platform/jobs/index.ts";
import { type Platform, within } from "../../server/platform/platform.ts";
import { CLIP_SIZE, type ClipScript, clipSeconds } from "../art/clip-script.ts";
import { renderClip } from "../art/render-clip.ts";
import type { SampleClip } from "../content/clips.ts";
import { inParallel } from "./in-parallel.ts";
import { castId } from "./people.ts";
import { addReadyVideo, supplyReadyVideo } from "./ready-media.ts";

interface Order {
  mediaId: number;
  script: ClipScript;
  /** Above 0, so that a real upload waits for no more than the clip under way. */
  priority: number;
}

export const renderClipJob = defineJob<Order>("demo:render-clip", { lane: "heavy" });

const queueRender = (db: Db, order: Order) =>
  renderClipJob.queue(db, order, { key: String(order.mediaId), priority: order.priority });

/** Drawing every clip takes minutes, and a visitor can open any of them first. */
export const drawNext = (db: Db, mediaId: number) => renderClipJob.hurry(db, String(mediaId));

async function addClip(platform: Platform, name: string, { owner, ...script }: SampleClip, priority: number) {
  // Loaded only when there is something to draw, which keeps later starts quick.
  const { drawPoster } = await import("../art/scene.ts");
  const poster = await drawPoster(script.scene);
  await transact(platform.db, async (tx) => {
    const video = { ...CLIP_SIZE, poster, durationSeconds: clipSeconds(script.tune) };
    const mediaId = await addReadyVideo(within(platform, tx), {
      ...video,
      ownerId: await castId(tx, owner),
    });
    await tx.insertInto("demoClips").values({ name, mediaId }).execute();
    await queueRender(tx, { mediaId, script, priority });
  });
}

/** Adds those that are missing. It draws in this process, so call it only before the site listens. */
export async function seedClips(platform: Platform, clips: Record<string, SampleClip>): Promise<void> {
  const rows = await platform.db.selectFrom("demoClips").select("name").execute();
  const missing = Object.entries(clips).filter(([name]) => !rows.some((row) => row.name === name));
  await inParallel(missing, ([name, clip], index) => addClip(platform, name, clip, rows.length + index + 1));
}

export function findClip(db: Db, name: string) {
  return db
    .selectFrom("demoClips")
    .innerJoin("media", "media.id", "demoClips.mediaId")
    .select(["mediaId", "ownerId"])
    .where("name", "=", name)
    .executeTakeFirstOrThrow();
}

/** Ctrl-C reaches the renderer directly, a moment before the site begins to stop. */
const wasInterrupted = (error: unknown) =>
  error instanceof Error && "signal" in error && error.signal === "SIGINT";

export async function supplyClip(platform: Platform, order: Order, { signal }: JobContext): Promise<void> {
  try {
    await supplyReadyVideo(platform, order.mediaId, (path) => renderClip(order.script, path, signal));
  } catch (error) {
    if (!signal.aborted && !wasInterrupted(error)) throw error;
    // A stop is no failure: the clip keeps its place in the queue, with no error logged and no back-off.
    await queueRender(platform.db, order);
  }
}
