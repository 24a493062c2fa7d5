import type { z } from "zod";
import type { Role } from "../accounts.ts";
import type { BudgetName } from "../budgets.ts";
import type { Tag } from "../tags.ts";
import type { Message } from "../words.ts";

/** What a call makes. Such a call takes an `Idempotency-Key`. */
export interface Creation {
  /** What people call it. */
  what: Message;
  /** The page that shows it. `:id` stands for the reply's. */
  page?: string;
  /** It moves credits, so its keys never expire. */
  pays?: true;
  /** It is refused without a key. */
  needsKey?: true;
}

/** One API call. It gives the server its validation, OpenAPI its entry, and the web client its types. */
export interface Call {
  summary: string;
  access: "anyone" | Role;
  /** `read` for GET and `write` for the rest, unless named. */
  budget?: BudgetName;
  /** What a guest spends instead, where a whole venue makes the call from one address. */
  guestBudget?: BudgetName;
  /** A suspended account may read, and make no other call unless it has this flag. */
  whileSuspended?: true;
  /** Open to an account that waits for approval, or was declined. */
  beforeAdmission?: true;
  /** For a read that is the same for all guests, and changes only with a signal on this kind of topic and `:id`. */
  followsTopic?: string;
  creates?: Creation;
  /** For a read of JSON: what makes its answer stale. */
  provides?: readonly Tag[];
  /** For a write: what the caller's screens must fetch again, beyond what they learn from its reply. */
  invalidates?: readonly Tag[];
  params?: z.ZodType;
  query?: z.ZodType;
  body?: z.ZodType;
  /** The JSON reply. Fields that it doesn't name are never sent. With no `reply` or `produces`: 204. */
  reply?: z.ZodType;
  /** The media type of a reply that is not JSON. */
  produces?: string;
  /** The media type of a body that is not JSON. */
  consumes?: string;
}

export type Method = "GET" | "HEAD" | "POST" | "PUT" | "PATCH" | "DELETE" | "OPTIONS";

/** Calls by method and path, such as `GET /api/battles/:id`. */
export type Calls = Record<`${"HEAD" | "OPTIONS"} /${string}`, Call> &
  Record<`GET /${string}`, Call & ({ provides: readonly Tag[] } | { reply?: undefined })> &
  Record<`${"POST" | "PUT" | "PATCH" | "DELETE"} /${string}`, Call & { invalidates: readonly Tag[] }>;

type Part = "params" | "query" | "body" | "reply";

/** A part of a call as the client writes it. */
export type Sent<C, P extends Part> = C extends Record<P, infer S> ? z.input<S> : undefined;

/** A part of a call once validated. */
export type Parsed<C, P extends Part> = C extends Record<P, infer S> ? z.output<S> : undefined;
