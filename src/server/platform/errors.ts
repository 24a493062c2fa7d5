import type { RefusalBody } from "../../contract/api/fields.ts";
import { type Message, msg, word } from "../../contract/words.ts";

/** An expected "no" to a request. Its `reason` is put in words for the user as the reply is sent. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: string;
  readonly reason: Message;
  field?: string;
  retryAfterSeconds?: number;
  details?: Pick<RefusalBody, "first" | "path">;

  constructor(status: number, code: string, reason: Message) {
    super(word(reason));
    this.reason = reason;
    this.status = status;
    this.code = code;
  }

  /** Names the input at fault, so that a form can show the message beside it. */
  about(field: string): this {
    this.field = field;
    return this;
  }

  with(details: Refusal["details"]): this {
    this.details = details;
    return this;
  }

  retryAfter(seconds: number): this {
    this.retryAfterSeconds = Math.max(1, Math.ceil(seconds));
    return this;
  }
}

export const badInput = (code: string, reason: Message) => new Refusal(400, code, reason);
export const signedOut = () => new Refusal(401, "signed_out", msg("Sign in to do that."));
export const forbidden = (code: string, reason: Message) => new Refusal(403, code, reason);
/** Also for what exists but is not the caller's to see. */
export const notFound = (reason: Message) => new Refusal(404, "not_found", reason);
export const conflict = (code: string, reason: Message) => new Refusal(409, code, reason);
export const unavailable = (code: string, reason: Message) => new Refusal(503, code, reason);
export const overloaded = () =>
  unavailable("overloaded", msg("The site is busy. Try again shortly.")).retryAfter(1);

export const outOfRoom = () =>
  unavailable("disk_full", msg("The site has run out of disk space. Try again later.")).retryAfter(60);

/** A fault that the operator can mend. The command prints its one sentence, with no stack. */
export class OperatorError extends Error {}

export function errorCode(error: unknown): string | undefined {
  const hasCode = error instanceof Error && "code" in error;
  return hasCode ? String(error.code) : undefined;
}
