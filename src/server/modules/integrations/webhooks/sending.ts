// One attempt at one delivery, signed as https://www.standardwebhooks.com specifies.
import { createHmac } from "node:crypto";
import { once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { type DeliveryFault, WEBHOOK_LIMITS } from "../../../../contract/integrations.ts";
import { VERSION } from "../../../platform/package.ts";
import type { Platform } from "../../../platform/platform.ts";
import { keyedHash } from "../../../platform/secrets.ts";
import type { WebhookRow } from "../tables.ts";
import { type Resolve, vetAddress } from "./addresses.ts";

export interface Sender {
  platform: Platform;
  resolve: Resolve;
}

export interface Answer {
  responseStatus: number | null;
  fault: DeliveryFault | null;
  retryAfterSeconds?: number;
}

const keyOf = ({ folder }: Platform, { salt }: WebhookRow) =>
  Buffer.from(keyedHash(folder, `webhook:${salt}`), "base64url");

export const secretOf = (platform: Platform, webhook: WebhookRow) =>
  `whsec_${keyOf(platform, webhook).toString("base64")}`;

export const checkAddress = ({ platform, resolve }: Sender, url: URL) =>
  vetAddress(url, platform.settings.WEBHOOK_ORIGINS ?? [], resolve);

export const isTaken = ({ responseStatus }: Answer) =>
  responseStatus !== null && responseStatus >= 200 && responseStatus < 300;

function headersFor(platform: Platform, webhook: WebhookRow, id: string, body: string) {
  // By the real clock, which is the one that the receiver compares it with.
  const timestamp = Math.floor(Date.now() / 1000);
  const signature = createHmac("sha256", keyOf(platform, webhook))
    .update(`${id}.${timestamp}.${body}`)
    .digest("base64");
  return {
    "content-type": "application/json",
    "user-agent": `Versus/${VERSION}`,
    "webhook-id": id,
    "webhook-timestamp": timestamp,
    "webhook-signature": `v1,${signature}`,
  };
}

/** A redirect is a failure, and is never followed. What the receiver answers is never read. */
export async function send(
  sender: Sender,
  webhook: WebhookRow,
  id: string,
  body: string,
  stop?: AbortSignal,
): Promise<Answer> {
  const url = new URL(webhook.url);
  const vetted = await checkAddress(sender, url);
  if ("fault" in vetted) return { responseStatus: null, ...vetted };
  const timeout = AbortSignal.timeout(WEBHOOK_LIMITS.timeoutSeconds * 1000);
  const request = (url.protocol === "https:" ? https : http).request(url, {
    method: "POST",
    headers: headersFor(sender.platform, webhook, id, body),
    agent: false,
    lookup: (_hostname, _options, done) => done(null, vetted.addresses),
    signal: AbortSignal.any([timeout, ...(stop ? [stop] : [])]),
  });
  try {
    const [response] = (await once(request.end(body), "response")) as [IncomingMessage];
    return {
      responseStatus: response.statusCode ?? null,
      fault: null,
      retryAfterSeconds: Number(response.headers["retry-after"]) || undefined,
    };
  } catch {
    stop?.throwIfAborted();
    return { responseStatus: null, fault: timeout.aborted ? "timed_out" : "unreachable" };
  } finally {
    request.on("error", () => {}).destroy();
  }
}
