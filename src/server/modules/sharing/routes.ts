import type { FastifyReply } from "fastify";
import { currentLanguage, msg } from "../../../contract/words.ts";
import { inBatches } from "../../platform/batches.ts";
import type { Api } from "../../platform/http/index.ts";
import { inLanguage } from "../../platform/languages.ts";
import type { Platform } from "../../platform/platform.ts";
import { inSiteLanguage } from "../../platform/site-settings.ts";
import { type CurrentArenas, viewArena } from "../arenas/index.ts";
import { viewBattle } from "../battles/index.ts";
import { viewTournament } from "../tournaments/index.ts";
import { boardOf } from "./board.ts";
import type { BoardScene } from "./board-picture.ts";
import { brandOf } from "./brand.ts";
import { celebrationRoutes } from "./celebrations.ts";
import { embedRoutes } from "./embed-routes.ts";
import { type Scene, sceneOf, versionOf } from "./scene.ts";
import { shortLinkRoutes } from "./short-links.ts";
import type { Card } from "./upright/card.ts";
import { cardRoutes } from "./upright/routes.ts";
import { videoRoutes } from "./video/routes.ts";

type Subject = Scene | BoardScene | Card;

const CACHE_BYTES = 32 * 1024 * 1024;
const MAX_WAITING = 100;

export function sharingRoutes(api: Api, platform: Platform, arenas: CurrentArenas): void {
  const { db } = platform;
  // The canvas is slow to load, and a site may never be asked for a picture.
  async function draw(scene: Subject): Promise<Buffer> {
    if ("board" in scene) return (await import("./board-picture.ts")).drawBoard(platform, scene);
    if ("headline" in scene)
      return inLanguage(scene.language, async () =>
        (await import("./upright/draw-card.ts")).drawCard(platform, scene),
      );
    return (await import("./picture.ts")).drawPicture(platform, scene);
  }
  // One at a time, since drawing shares its threads with every file read and password check.
  const queueDrawing = inBatches({
    run: (scenes: Subject[]) => inSiteLanguage(platform, () => Promise.all(scenes.map(draw))),
    maxBatch: 1,
    maxWaiting: MAX_WAITING,
  });
  // Requests that arrive while a picture is being drawn share that one drawing.
  const pictures = platform.caches.create<string, Buffer, Subject>("static", msg("Link pictures"), {
    maxSize: CACHE_BYTES,
    sizeCalculation: (picture) => picture.length,
    fetchMethod: (_version, _stale, { context: scene }) => queueDrawing(scene),
  });
  async function sendPicture(reply: FastifyReply, scene: Scene | BoardScene) {
    const picture = await pictures.obtain(currentLanguage() + versionOf(scene), scene);
    return reply.type("image/jpeg").header("cache-control", "public, max-age=300").send(picture);
  }

  // Both are drawn as for a guest, in the site's language, whoever asks, because caches pass them on to others.
  api.handle("GET /api/battles/:id/picture.jpg", ({ params, reply }) =>
    inSiteLanguage(platform, async () => {
      const battle = await viewBattle(db, params.id, null);
      return sendPicture(reply, sceneOf(battle, await viewArena(db, battle.arena), brandOf(platform)));
    }),
  );
  api.handle("GET /api/tournaments/:id/picture.jpg", ({ params, query: { stage, shape }, reply }) =>
    inSiteLanguage(platform, async () => {
      const tournament = await viewTournament(db, params.id, null);
      const board = boardOf(tournament, (await arenas.get(tournament.arena)).name, stage);
      return sendPicture(reply, { board, shape, brand: brandOf(platform) });
    }),
  );
  cardRoutes(api, platform, (card) => pictures.obtain(versionOf(card), card));
  videoRoutes(api, platform);
  celebrationRoutes(api, platform);
  shortLinkRoutes(api);
  embedRoutes(api, platform, arenas);
}
