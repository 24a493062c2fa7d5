// MediaMTX asks here before it allows anything. A broadcaster needs their stream's secret, and all else the site's.

import type { HookQuestion } from "../../../../contract/api/live.ts";
import { msg } from "../../../../contract/words.ts";
import type { Db } from "../../../platform/database/index.ts";
import { Refusal } from "../../../platform/errors.ts";
import type { Api } from "../../../platform/http/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { isSameSecret } from "../../../platform/secrets.ts";
import { type MediaServer, streamIdIn } from "./server.ts";

export async function mayBroadcast(db: Db, streamId: number, key: string): Promise<boolean> {
  const stream = await db
    .selectFrom("streams")
    .innerJoin("users", "users.id", "streams.userId")
    .select("streams.secret")
    .where("streams.id", "=", streamId)
    .where("streams.endedAt", "is", null)
    .where("users.suspendedAt", "is", null)
    .executeTakeFirst();
  return stream !== undefined && isSameSecret(key, stream.secret);
}

function passwordIn(authorization = ""): string {
  const credentials = Buffer.from(authorization.replace(/^Basic /i, ""), "base64").toString();
  return credentials.slice(credentials.indexOf(":") + 1);
}

export function hookRoute(api: Api, { db }: Platform, { secret }: MediaServer): void {
  async function allows({ action, path, query, password }: HookQuestion): Promise<boolean> {
    if (action !== "publish") return isSameSecret(password, secret);
    const streamId = streamIdIn(path);
    return streamId !== null && mayBroadcast(db, streamId, new URLSearchParams(query).get("key") ?? "");
  }

  api.handle("POST /api/live/hook", async ({ body, request }) => {
    const isMediaServer = isSameSecret(passwordIn(request.headers.authorization), secret);
    if (!isMediaServer || !(await allows(body)))
      throw new Refusal(401, "wrong_secret", msg("That secret is wrong."));
  });
}
