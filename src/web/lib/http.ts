import type { Sent } from "../../contract/api/call.ts";
import type { RefusalBody } from "../../contract/api/fields.ts";
import type { CallName, calls } from "../../contract/api/index.ts";
import { IDEMPOTENCY } from "../../contract/idempotency.ts";
import { NEXT_CURSOR_HEADER } from "../../contract/paging.ts";
import { SITE_TIME_HEADER } from "../../contract/push.ts";
import type { ReadApi } from "../../contract/rendering.ts";
import { t } from "../../contract/words.ts";
import { setSiteTime } from "./site-clock.ts";

type CallOf<Name extends CallName> = (typeof calls)[Name];

export type Reply<Name extends CallName> = Sent<CallOf<Name>, "reply">;

export interface Input<Name extends CallName> {
  params?: Sent<CallOf<Name>, "params">;
  query?: Sent<CallOf<Name>, "query">;
  body?: Sent<CallOf<Name>, "body">;
}

const TIMEOUT_MS = 20_000;

function parseRefusal(text: string): Partial<RefusalBody> {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/** A reply that was not a success. */
export class ApiError extends Error {
  readonly status: number;
  readonly code?: string;
  readonly field?: string;
  /** With `key_reused`: the reply to the first try, and the page that shows what it made. */
  readonly first?: unknown;
  readonly path?: string;
  /** The cause, in words for the user. */
  readonly reason: string;

  constructor(status: number, text: string) {
    super(`${status}: ${text}`);
    const {
      code,
      field,
      first,
      path,
      message = t("The site isn't answering properly. Try again shortly."),
    } = parseRefusal(text);
    this.status = status;
    this.code = code;
    this.field = field;
    this.first = first;
    this.path = path;
    this.reason = field ? message.replace(`${field}: `, "") : message;
  }
}

export const hasCode = (error: unknown, code: string) => error instanceof ApiError && error.code === code;

export const isNotFound = (error: unknown) => error instanceof ApiError && error.status === 404;

export function reasonOf(error: unknown): string {
  return error instanceof ApiError ? error.reason : t("We couldn't reach the site. Check your connection.");
}

export function urlOf<Name extends CallName>(name: Name, { params, query }: Input<Name> = {}): string {
  const values: Record<string, unknown> = params ?? {};
  const path = name
    .slice(name.indexOf(" ") + 1)
    .replace(/:(\w+)/g, (_, key) => encodeURIComponent(String(values[key])));
  const given = Object.entries(query ?? {}).filter(([, value]) => value !== undefined && value !== null);
  const search = new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
  return search ? `${path}?${search}` : path;
}

function encode(body: unknown, idempotencyKey?: string): RequestInit {
  const headers: Record<string, string> = idempotencyKey ? { [IDEMPOTENCY.header]: idempotencyKey } : {};
  if (body === undefined || body instanceof FormData) return { headers, body };
  return { headers: { ...headers, "content-type": "application/json" }, body: JSON.stringify(body) };
}

async function send(method: string, url: string, body?: unknown, idempotencyKey?: string): Promise<Response> {
  const response = await fetch(url, {
    method,
    credentials: "include",
    signal: AbortSignal.timeout(TIMEOUT_MS),
    ...encode(body, idempotencyKey),
  });
  const siteTime = response.headers.get(SITE_TIME_HEADER);
  if (siteTime) setSiteTime(Number(siteTime));
  return response;
}

export async function succeeded(answer: Response | Promise<Response>): Promise<Response> {
  const response = await answer;
  if (!response.ok) throw new ApiError(response.status, (await response.text()) || response.statusText);
  return response;
}

const bodyOf = (response: Response): unknown => (response.status === 204 ? undefined : response.json());

export const request = async (...call: Parameters<typeof send>) => bodyOf(await succeeded(send(...call)));

/** A query's `meta`. On the server it holds the request's own way to the API. */
export interface Reading {
  read?: ReadApi;
}

const get = (url: string, meta?: Reading) => succeeded(meta?.read?.(url) ?? send("GET", url));

export const requestData = async (url: string, meta?: Reading) => bodyOf(await get(url, meta));

export interface ListPage<Item> {
  items: Item[];
  /** The next page's cursor, unless this is the last. */
  next?: string;
}

export async function requestPage<Item>(url: string, meta?: Reading): Promise<ListPage<Item>> {
  const response = await get(url, meta);
  return { items: await response.json(), next: response.headers.get(NEXT_CURSOR_HEADER) ?? undefined };
}
