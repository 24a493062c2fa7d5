import type { Api } from "../../../platform/http/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { shadesOf } from "../../../platform/site-look.ts";
import { changeLook } from "./change.ts";
import { addInstallable } from "./installable.ts";

export function lookRoutes(api: Api, platform: Platform): void {
  api.handle("PUT /api/admin/look", ({ body, viewer }) => changeLook(platform, viewer.id, body));
  api.handle("GET /api/admin/look/shades", ({ query }) => shadesOf(query));
  addInstallable(api.server, platform);
}
