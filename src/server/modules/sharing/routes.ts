import { msg } from "../../../contract/words.ts";
import { inBatches } from "../../platform/batches.ts";
import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { viewBattle } from "../battles/index.ts";
import { type Scene, sceneOf, versionOf } from "./scene.ts";

const CACHE_BYTES = 32 * 1024 * 1024;
const MAX_WAITING = 100;

export function sharingRoutes(api: Api, platform: Platform): void {
  // One at a time, since drawing shares its threads with every file read and password check.
  const queueDrawing = inBatches({
    async run(scenes: Scene[]) {
      // The canvas is slow to load, and a site may never be asked for a picture.
      const { drawPicture } = await import("./picture.ts");
      return Promise.all(scenes.map((scene) => drawPicture(platform, scene)));
    },
    maxBatch: 1,
    maxWaiting: MAX_WAITING,
  });
  // Requests that arrive while a picture is being drawn share that one drawing.
  const pictures = platform.caches.create<string, Buffer, Scene>("static", msg("Link pictures"), {
    maxSize: CACHE_BYTES,
    sizeCalculation: (picture) => picture.length,
    fetchMethod: (_version, _stale, { context: scene }) => queueDrawing(scene),
  });

  api.handle("GET /api/battles/:id/picture.jpg", async ({ params, reply }) => {
    // Drawn as for a guest whoever asks, because caches pass it on to others.
    const scene = sceneOf(await viewBattle(platform.db, params.id, null));
    const picture = await pictures.obtain(versionOf(scene), scene);
    return reply.type("image/jpeg").header("cache-control", "public, max-age=300").send(picture);
  });
}
