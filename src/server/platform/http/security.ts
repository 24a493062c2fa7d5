import type { FastifyInstance, FastifyRequest } from "fastify";
import { msg } from "../../../contract/words.ts";
import { forbidden } from "../errors.ts";
import type { Platform } from "../platform.ts";

const LOOPBACK_NAME = /^(https?:\/\/)(localhost|127\.0\.0\.1|\[::1\])(?=:|$)/;
const READ_METHODS = new Set(["GET", "HEAD", "OPTIONS"]);

/** Nothing but a page may load or run anything. */
const POLICY_FOR_DATA = "default-src 'none'; media-src 'self'; img-src 'self'; frame-ancestors 'none'";

/** The nonce admits the one style tag that dialogs add to lock scrolling, and the hash the one inline script. */
export function policyForPage(
  { nonce, scriptHash }: { nonce: string; scriptHash?: string },
  { storage }: Platform,
): string {
  const bucket = storage.links ? ` ${storage.links.origin}` : "";
  return [
    "default-src 'self'",
    `script-src 'self'${scriptHash ? ` 'sha256-${scriptHash}'` : ""}`,
    `style-src 'self' 'nonce-${nonce}'`,
    // Rendered HTML gives sizes and colours in `style` attributes, which can neither select nor run anything.
    "style-src-attr 'unsafe-inline'",
    `img-src 'self' data: blob:${bucket}`,
    `media-src 'self' blob:${bucket}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

const canonical = (origin: string) => origin.replace(LOOPBACK_NAME, "$1localhost");

function isOwnOrigin(origin: string, request: FastifyRequest, { publicUrl, settings }: Platform): boolean {
  if (origin === publicUrl || canonical(origin) === canonical(publicUrl)) return true;
  // With no PUBLIC_URL, a phone on the same network comes by one of the machine's own addresses.
  // Only numeric ones count: another site could point a name of its own at this machine.
  const host = request.headers.host ?? "";
  const isNumeric = /^([\d.]+|\[[\da-f:]+\])(:\d+)?$/i.test(host);
  return !settings.PUBLIC_URL && isNumeric && origin === `http://${host}`;
}

/** Every reply has these, so they are few: each one is a measurable part of a vote's cost. */
function headersForData({ publicUrl }: Platform) {
  return {
    "content-security-policy": POLICY_FOR_DATA,
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
    ...(publicUrl.startsWith("https:") && { "strict-transport-security": "max-age=31536000" }),
  };
}

export const HEADERS_FOR_PAGES = {
  "content-type": "text/html; charset=utf-8",
  // A page holds its visitor's data, which neither a proxy nor the Back button may bring back.
  "cache-control": "private, no-store",
  vary: "accept-encoding",
  "cross-origin-opener-policy": "same-origin",
  "referrer-policy": "same-origin",
};

export function addSecurity(server: FastifyInstance, platform: Platform): void {
  const headers = headersForData(platform);
  server.addHook("onRequest", (request, reply, done) => {
    reply.headers(headers);
    const { origin, upgrade } = request.headers;
    const canAct = !READ_METHODS.has(request.method) || upgrade;
    if (!canAct || !origin || isOwnOrigin(origin, request, platform)) return done();
    const message = msg("This site only takes requests from its own pages, at {publicUrl}.", {
      publicUrl: platform.publicUrl,
    });
    done(forbidden("foreign_origin", message));
  });
}
