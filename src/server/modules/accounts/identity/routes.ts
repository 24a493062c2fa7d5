import type { Api } from "../../../platform/http/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { OwnerCheck } from "../factors/owner-check.ts";
import { loadMe } from "../people.ts";
import { changeEmail } from "./email.ts";
import { changeUsername } from "./username.ts";

export function identityRoutes(api: Api, platform: Platform, checkOwner: OwnerCheck): void {
  api.handle("PUT /api/me/email", async ({ viewer, body, request }) => {
    await checkOwner(viewer.id, body, request);
    return changeEmail(platform, viewer.id, body.email);
  });

  api.handle("PUT /api/me/username", async ({ viewer, body, request }) => {
    await checkOwner(viewer.id, body, request);
    await changeUsername(platform, viewer.id, body.username);
    return loadMe(platform.db, viewer.id);
  });
}
