import type { FastifyReply, FastifyRequest } from "fastify";
import type { Platform } from "../../platform/platform.ts";
import { passCookies } from "./auth.ts";
import { recordSignIn } from "./devices/known-devices.ts";
import { loadMe } from "./people.ts";

/** The last step of every way in: Better Auth has made the session, and the browser now gets it. */
export async function finishSignIn(
  platform: Platform,
  { headers, response }: { headers: Headers; response: { user: { id: string } } },
  exchange: { request: FastifyRequest; reply: FastifyReply },
  options?: { isSignUp: boolean },
) {
  const userId = Number(response.user.id);
  await recordSignIn(platform, userId, exchange, options);
  passCookies(headers, exchange.reply);
  return { user: await loadMe(platform.db, userId) };
}
