// Signed requests to one S3 bucket. Addresses are path style, which every S3 service understands.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { AwsV4Signer } from "aws4fetch";
import { errorCode, OperatorError } from "../errors.ts";
import type { Settings } from "../settings.ts";

const RETRY_DELAYS_MS = [100, 500];
const ANSWER_LIMIT_MS = 15_000;
const UPLOAD_LIMIT_MS = 300_000;

export class BucketError extends OperatorError {
  constructor(cause: string) {
    super(`Versus can't use its bucket (${cause}): check the S3 settings.`);
  }
}

interface BucketRequest {
  query?: Record<string, string>;
  headers?: Record<string, string>;
  body?: Blob;
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

/** The text of each element of that name. */
export function textsIn(xml: string, element: string): string[] {
  const matches = xml.matchAll(new RegExp(`<${element}>([^<]*)</${element}>`, "g"));
  return [...matches].map(([, text = ""]) =>
    text.replace(/&(\w+);/g, (whole, name) => ENTITIES[name] ?? whole),
  );
}

const isPassingFault = ({ status }: Response) => status >= 500 || status === 429;

export class Bucket {
  readonly #name: string;
  readonly #endpoint: string;
  /** Where browsers reach the service. */
  readonly publicEndpoint: string;
  readonly #signing;

  /** The settings are known to be complete once one of them is given. */
  constructor({ S3_ENDPOINT = "", S3_BUCKET = "", ...settings }: Settings) {
    this.#name = S3_BUCKET;
    this.#endpoint = S3_ENDPOINT;
    this.publicEndpoint = settings.S3_PUBLIC_ENDPOINT ?? S3_ENDPOINT;
    this.#signing = {
      service: "s3",
      region: settings.S3_REGION,
      accessKeyId: settings.S3_ACCESS_KEY_ID ?? "",
      secretAccessKey: settings.S3_SECRET_ACCESS_KEY ?? "",
      cache: new Map<string, ArrayBuffer>(),
    };
  }

  /** A successful reply. Every request that we make is safe to repeat, so passing faults are retried. */
  async ask(method: string, key: string, request: BucketRequest = {}): Promise<Response> {
    const response = await this.#sendWithRetries(method, key, request);
    const isAbsent = response.status === 404 && (method === "HEAD" || method === "DELETE");
    if (response.ok || isAbsent) return response;
    const [code = ""] = textsIn(await response.text(), "Code");
    throw new BucketError(`${response.status} ${code}`.trim());
  }

  /** An address at which anyone may read one object, from `signedAt` for `seconds`. */
  async link(key: string, signedAt: Date, seconds: number, query: Record<string, string>): Promise<string> {
    const url = this.#address(this.publicEndpoint, key, { ...query, "X-Amz-Expires": String(seconds) });
    const datetime = signedAt.toISOString().replace(/[:-]|\.\d+/g, "");
    const signed = await new AwsV4Signer({ ...this.#signing, url, datetime, signQuery: true }).sign();
    // Not every service reads a plus in a query as a space.
    return signed.url.href.replaceAll("+", "%20");
  }

  #address(endpoint: string, key: string, query: BucketRequest["query"]): string {
    const url = new URL(`${endpoint}/${this.#name}/${key.split("/").map(encodeURIComponent).join("/")}`);
    url.search = new URLSearchParams(query).toString();
    return url.href;
  }

  async #sendWithRetries(method: string, key: string, request: BucketRequest): Promise<Response> {
    for (const delay of RETRY_DELAYS_MS) {
      const response = await this.#send(method, key, request).catch(() => null);
      if (response && !isPassingFault(response)) return response;
      await response?.body?.cancel();
      await sleep(delay);
    }
    return this.#send(method, key, request).catch((error: Error) => {
      throw new BucketError(errorCode(error.cause) ?? error.message);
    });
  }

  async #send(method: string, key: string, { query, headers, body }: BucketRequest): Promise<Response> {
    const url = this.#address(this.#endpoint, key, query);
    const signed = await new AwsV4Signer({ ...this.#signing, method, url, headers }).sign();
    // The limit ends with the reply's headers, since a slow viewer sets the pace of its body.
    const patience = new AbortController();
    const giveUp = () => patience.abort(new Error("no answer"));
    const timer = setTimeout(giveUp, body ? UPLOAD_LIMIT_MS : ANSWER_LIMIT_MS);
    try {
      const { signal } = patience;
      return await fetch(url, { method, headers: signed.headers, body, signal, redirect: "error" });
    } finally {
      clearTimeout(timer);
    }
  }
}

/** Tries everything that the site needs of its bucket, on an object that it then removes. */
export async function checkBucket(settings: Settings): Promise<void> {
  const bucket = new Bucket(settings);
  const key = `check-${randomUUID()}`;
  // Listing comes first, because some services make a missing bucket on the first write.
  await (await bucket.ask("GET", "", { query: { "list-type": "2", "max-keys": "1" } })).text();
  await (await bucket.ask("PUT", key, { body: new Blob([key]) })).text();
  try {
    await (await bucket.ask("GET", key)).text();
    const unsigned = await fetch(`${settings.S3_ENDPOINT}/${settings.S3_BUCKET}/${key}`, { method: "HEAD" });
    if (unsigned.ok) throw new OperatorError("anyone can read the bucket, private media included: close it");
  } finally {
    await bucket.ask("DELETE", key);
  }
}
