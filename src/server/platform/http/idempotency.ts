// Makes a call that creates something safe to repeat. See "Retries" in docs/api.md.

import { createHash, createHmac } from "node:crypto";
import type { FastifyRequest } from "fastify";
import type { Creation } from "../../../contract/api/call.ts";
import { IDEMPOTENCY } from "../../../contract/idempotency.ts";
import { DAY_SECONDS } from "../../../contract/units.ts";
import { msg, word } from "../../../contract/words.ts";
import { type Db, now, secondsFromNow, transact } from "../database/index.ts";
import { badInput, conflict } from "../errors.ts";
import { type JobHandler, scheduledJob } from "../jobs/index.ts";
import type { Platform } from "../platform.ts";
import { seal, unseal } from "../seal.ts";
import { callerOf } from "./network.ts";

declare module "../database/tables.ts" {
  interface Tables {
    idempotencyKeys: {
      id: Buffer;
      userId: number | null;
      requestHash: string | null;
      reply: Buffer | null;
      expiresAt: Date | null;
    };
  }
}

declare const recorded: unique symbol;
/** A reply that went through `Once`. A handler that makes something can't return any other. */
export interface Recorded<Reply> {
  [recorded]: Reply;
}

/**
 * Runs `create` in one transaction with the record of its reply, or gives the reply of an earlier try.
 * A call whose body is a file gives that file's hash too.
 */
export type Once<Reply> = (create: (tx: Db) => Promise<Reply>, fileHash?: string) => Promise<Recorded<Reply>>;

function keyOf({ headers }: FastifyRequest, { needsKey }: Creation): string | undefined {
  const key = headers[IDEMPOTENCY.header];
  if (key === undefined) {
    if (needsKey)
      throw badInput("key_needed", msg("Send an Idempotency-Key header, so that a retry can't pay twice."));
    return undefined;
  }
  if (typeof key === "string" && key.length <= IDEMPOTENCY.keyLength && /^[ -~]+$/.test(key)) return key;
  throw badInput(
    "bad_idempotency_key",
    msg("An Idempotency-Key is 1 to {keyLength} ASCII characters.", { keyLength: IDEMPOTENCY.keyLength }),
  );
}

/** Dropping such a field like any other unknown one would run the call unprotected. */
export function refuseKeyInBody(body: unknown): void {
  const field = ["requestKey", "key"].find((name) => Object.hasOwn(Object(body), name));
  if (field)
    throw badInput(
      "key_in_body",
      msg("{field}: Send it as the header Idempotency-Key instead.", { field }),
    ).about(field);
}

/** One request of a call that creates something. */
export class Attempt {
  readonly #db: Db;
  readonly #creation: Creation;
  readonly #request: FastifyRequest;
  readonly #key?: { id: Buffer; secret: Buffer };

  constructor({ db, folder }: Platform, call: string, creation: Creation, request: FastifyRequest) {
    this.#db = db;
    this.#creation = creation;
    this.#request = request;
    const key = keyOf(request, creation);
    if (!key) return;
    const scoped = [callerOf(request), call, key].join("\n");
    const secret = createHmac("sha256", folder.secret).update(`idempotency:${scoped}`).digest();
    this.#key = { id: createHash("sha256").update(scoped).digest(), secret };
  }

  /** The reply to an earlier try, if there was one. It refuses if that try asked for something else. */
  async replay(db = this.#db, fileHash?: string): Promise<{ reply: unknown } | undefined> {
    if (!this.#key) return undefined;
    const { id, secret } = this.#key;
    const first = await db.selectFrom("idempotencyKeys").selectAll().where("id", "=", id).executeTakeFirst();
    if (!first) return undefined;
    const { reply } = first.reply ? JSON.parse(unseal(secret, first.reply)) : { reply: undefined };
    if (first.requestHash === this.#hash(secret, fileHash)) return { reply };
    const { what, page } = this.#creation;
    const path = reply?.id || !page?.includes(":id") ? page?.replace(":id", reply?.id) : undefined;
    const message = msg(
      "Your first try at this {what} arrived, so these changes weren't made. Sending it again makes another.",
      { what: word(what) },
    );
    throw conflict("key_reused", message).with({ first: reply, path });
  }

  /** `serialize` leaves out whatever the call's reply doesn't name. */
  once<Reply>(serialize: (reply: Reply) => unknown): Once<Reply> {
    return async (create, fileHash) => {
      const reply = await transact(this.#db, async (tx) => {
        if (!this.#key) return create(tx);
        const { id, secret } = this.#key;
        const expiresAt = this.#creation.pays ? null : secondsFromNow(IDEMPOTENCY.keptDays * DAY_SECONDS);
        // A try that overtakes the first waits here until that one has committed or failed.
        const isFirst = await tx
          .insertInto("idempotencyKeys")
          .values({
            id,
            userId: this.#request.viewer?.id,
            requestHash: this.#hash(secret, fileHash),
            expiresAt,
          })
          .onConflict((clash) => clash.column("id").doNothing())
          .returning("id")
          .executeTakeFirst();
        if (!isFirst) return (await this.replay(tx, fileHash))?.reply;
        const made = await create(tx);
        const sealed = seal(secret, JSON.stringify({ reply: serialize(made) }));
        await tx.updateTable("idempotencyKeys").set({ reply: sealed }).where("id", "=", id).execute();
        return made;
      });
      return reply as Recorded<Reply>;
    };
  }

  /** The body has been parsed, which puts its fields in the order of its schema. */
  #hash(secret: Buffer, fileHash?: string): string {
    const { params, body } = this.#request;
    return createHmac("sha256", secret)
      .update(JSON.stringify([params, fileHash ?? body ?? null]))
      .digest("base64url");
  }
}

export const keySweeper = (db: Db): JobHandler =>
  scheduledJob("idempotency:sweep", "41 * * * *", async () => {
    await db.deleteFrom("idempotencyKeys").where("expiresAt", "<", now).execute();
  });
