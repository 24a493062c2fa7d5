import type { Frame } from "../../../../contract/api/site-look.ts";
import { msg } from "../../../../contract/words.ts";
import type { Api } from "../../../platform/http/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { shadesOf } from "../../../platform/site-look.ts";
import { changeLook } from "./change.ts";
import { listFrames } from "./frames.ts";
import { addInstallable } from "./installable.ts";

/** A suspension or a new winner shows within this time. A removed file is refused at once. */
const FRAMES_CACHE_MS = 2_000;

export function lookRoutes(api: Api, platform: Platform): void {
  const frames = platform.caches.create<"all", Frame[]>("api", msg("Frames of winners"), {
    max: 1,
    ttl: FRAMES_CACHE_MS,
    fetchMethod: () => listFrames(platform.db),
  });
  api.handle("GET /api/frames", async () => (platform.site.look.usesOwnClips ? frames.obtain("all") : []));
  api.handle("PUT /api/admin/look", ({ body, viewer }) => changeLook(platform, viewer.id, body));
  api.handle("GET /api/admin/look/shades", ({ query }) => shadesOf(query));
  addInstallable(api.server, platform);
}
