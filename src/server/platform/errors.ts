import type { RefusalBody } from "../../contract/api/fields.ts";

/** An expected "no" to a request. Its message is shown to the user. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: string;
  field?: string;
  retryAfterSeconds?: number;
  details?: Pick<RefusalBody, "first" | "path">;

  constructor(status: number, code: string, message: string) {
    super(message);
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

export const badInput = (message: string, code = "bad_input") => new Refusal(400, code, message);
export const signedOut = () => new Refusal(401, "signed_out", "Sign in to do that.");
export const forbidden = (message: string, code = "forbidden") => new Refusal(403, code, message);
/** Also for what exists but is not the caller's to see. */
export const notFound = (thing: string) => new Refusal(404, "not_found", `That ${thing} doesn't exist.`);
export const conflict = (code: string, message: string) => new Refusal(409, code, message);
export const unavailable = (code: string, message: string) => new Refusal(503, code, message);
export const overloaded = () =>
  unavailable("overloaded", "The site is busy. Try again shortly.").retryAfter(1);

export const outOfRoom = () =>
  unavailable("disk_full", "The site has run out of disk space. Try again later.").retryAfter(60);

/** A fault that the operator can mend. The command prints its one sentence, with no stack. */
export class OperatorError extends Error {}

export function errorCode(error: unknown): string | undefined {
  const hasCode = error instanceof Error && "code" in error;
  return hasCode ? String(error.code) : undefined;
}
