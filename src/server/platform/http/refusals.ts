// Turns every failure into `{code, message}` with the right status.
import type { FastifyError, FastifyReply, FastifyRequest, FastifySchemaCompiler } from "fastify";
import { z } from "zod";
import { ENGLISH } from "../../../contract/languages.ts";
import { currentLanguage, msg, t, verbatim, word } from "../../../contract/words.ts";
import { isAboutDeletedAccount, isDatabaseDown, isOutOfRoom } from "../database/connection.ts";
import { badInput, outOfRoom, Refusal, unavailable } from "../errors.ts";
import { BucketError } from "../storage/index.ts";
import { inLanguageOf } from "./language.ts";

/** Words for the faults that a schema has no message of its own for. */
function explain(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "invalid_type" && issue.input === undefined) return t("This is required.");
  if (issue.code === "invalid_value")
    return t("Choose one of: {choices}.", { choices: issue.values.join(", ") });
  // Zod's own words are more exact, but English.
  if (currentLanguage() === ENGLISH) return undefined;
  if (issue.code === "too_big")
    return t("That is over the limit of {limit}.", { limit: String(issue.maximum) });
  if (issue.code === "too_small")
    return t("That is under the minimum of {limit}.", { limit: String(issue.minimum) });
  return t("That isn't valid here.");
}

/** It is worded later, by the handler that knows who is asking. */
class Invalid extends Error {
  readonly word: () => Refusal;

  constructor(schema: z.ZodType, data: unknown, part: string) {
    super("bad input");
    this.word = () => {
      // Only a refusal pays for this second pass.
      const [issue] = schema.safeParse(data, { error: explain }).error?.issues ?? [];
      const field = issue?.path.join(".") || part;
      return badInput("bad_input", msg("{field}: {message}", { field, message: issue?.message ?? "" })).about(
        field,
      );
    };
  }
}

export const validate: FastifySchemaCompiler<z.ZodType> = ({ schema, httpPart }) => {
  let compiled: z.ZodType | undefined;
  return (data) => {
    compiled ??= z.compile(schema);
    const result = compiled.safeParse(data);
    return result.success ? { value: result.data } : { error: new Invalid(schema, data, String(httpPart)) };
  };
};

const CODES_BY_STATUS: Record<number, string> = {
  403: "forbidden",
  404: "not_found",
  413: "too_large",
  415: "wrong_type",
};

function toRefusal(error: FastifyError | Refusal): Refusal | null {
  if (error instanceof Refusal) return error;
  if (error instanceof Invalid) return error.word();
  const status = error.statusCode ?? 500;
  if (status < 500)
    return new Refusal(status, CODES_BY_STATUS[status] ?? "bad_input", verbatim(error.message));
  if (isAboutDeletedAccount(error))
    return new Refusal(404, "not_found", msg("That account has been deleted."));
  if (isDatabaseDown(error) || error instanceof BucketError)
    return unavailable("unavailable", msg("The site is busy. Try again shortly.")).retryAfter(2);
  return isOutOfRoom(error) ? outOfRoom() : null;
}

function send(error: FastifyError | Refusal, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = toRefusal(error);
  if (error instanceof BucketError || isOutOfRoom(error)) request.log.error(error.message);
  // A handler may have set these for the file that it then failed to send.
  reply.header("cache-control", "no-store").type("application/json");
  if (!refusal) {
    request.log.error({ err: error, route: request.routeOptions.url }, "request failed");
    reply.code(500).send({ code: "server_error", message: t("Something went wrong on our side.") });
    return;
  }
  const { status, code, reason, field, details, retryAfterSeconds } = refusal;
  if (retryAfterSeconds) reply.header("retry-after", retryAfterSeconds);
  reply.code(status).send({ code, message: word(reason), values: reason.values, field, ...details });
}

export const sendFailure: typeof send = (error, request, reply) =>
  inLanguageOf(request, () => send(error, request, reply));
