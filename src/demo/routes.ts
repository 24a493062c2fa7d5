import { msg } from "../contract/words.ts";
import { findByUsername, loadMe } from "../server/modules/accounts/index.ts";
import { notFound } from "../server/platform/errors.ts";
import type { Api } from "../server/platform/http/index.ts";
import { addressOf } from "../server/platform/http/index.ts";
import type { Platform } from "../server/platform/platform.ts";
import { CAST } from "./content/cast.ts";
import { SIGN_IN_ACCOUNTS } from "./content/sign-in-accounts.ts";
import { startSession } from "./sessions.ts";

export function demoRoutes(api: Api, platform: Platform): void {
  api.handle("POST /api/demo/sign-in", async ({ body, request, reply }) => {
    const person = await findByUsername(platform.db, SIGN_IN_ACCOUNTS[body.as].username);
    if (!person) throw notFound(msg("That sample account doesn't exist."));
    const device = { ip: addressOf(request), userAgent: request.headers["user-agent"] };
    reply.header("set-cookie", await startSession(platform, person.id, device));
    return { user: await loadMe(platform.db, person.id) };
  });

  api.handle("GET /api/demo/avatars/:username", async ({ params, reply }) => {
    const sample = Object.values(CAST).find(({ username }) => username === params.username);
    if (!sample) throw notFound(msg("That sample account doesn't exist."));
    const { drawAvatar } = await import("./art/avatar.ts");
    const picture = await drawAvatar(sample.portrait);
    return reply.type("image/svg+xml").header("cache-control", "public, max-age=86400").send(picture);
  });
}
