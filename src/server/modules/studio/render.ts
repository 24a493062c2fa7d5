// An edit list may name a track or a post. Here those become the uploads behind them.
import type { ParsedEditList } from "../../../contract/api/studio.ts";
import type { Db } from "../../platform/database/index.ts";
import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { startRender } from "../media/index.ts";
import { soundOfTrack } from "../music/index.ts";
import { clipOfPost, postUse } from "../posts/index.ts";

async function findSound(db: Db, userId: number, { sound }: ParsedEditList) {
  if (!sound) return undefined;
  return { ...sound, mediaId: sound.mediaId ?? (await soundOfTrack(db, userId, sound.trackId ?? 0)) };
}

async function findPartner(db: Db, userId: number, { duet }: ParsedEditList) {
  if (!duet) return undefined;
  const { mediaId } = await clipOfPost(db, userId, duet.postId);
  return { ...duet, mediaId, use: postUse(duet.postId) };
}

export function renderRoutes(api: Api, platform: Platform): void {
  const { db } = platform;
  api.handle("POST /api/media/render", async ({ body, viewer, once }) => {
    const [sound, duet] = [await findSound(db, viewer.id, body), await findPartner(db, viewer.id, body)];
    return startRender(platform, viewer.id, { ...body, sound, duet }, once);
  });
}
