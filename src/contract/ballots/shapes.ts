// The documents that a site signs. The browser checks them too, so these use zod's small build.
import * as z from "zod/mini";
import { CANCEL_REASONS, OUTCOMES, SIDES } from "../battles.ts";

export const LIST_FORMAT = "versus-ballots/1";
export const RECEIPT_FORMAT = "versus-receipt/1";

/** Far above any real battle's, so that a foreign file can't make a recount grow. */
export const MAX_ROUNDS = 100;

/** What is wrong with a list, a receipt or a key, in a sentence for the person who is checking it. */
export class RecountError extends Error {}

const id = z.int().check(z.gte(1));
const count = z.int().check(z.gte(0));
const rounds = count.check(z.lte(MAX_ROUNDS));
const hex = (bytes: number) => z.string().check(z.regex(new RegExp(`^[0-9a-f]{${bytes * 2}}$`)));
const receipt = z.string().check(z.regex(/^[0-9A-Z]{4}(-[0-9A-Z]{4}){3}$/));

const signed = { site: z.string(), battleId: id, publicKey: hex(32), signature: hex(64) };

export const ballotSchema = z.strictObject({
  receipt,
  round: rounds.check(z.gte(1)),
  entryId: id,
  voidReason: z.nullable(z.string()),
});
export type Ballot = z.infer<typeof ballotSchema>;

const entrant = z.strictObject({
  entryId: id,
  side: z.enum(SIDES),
  username: z.string(),
  forfeited: z.boolean(),
});

const result = z.strictObject({
  outcome: z.nullable(z.enum(OUTCOMES)),
  winnerEntryId: z.nullable(id),
  cancelReason: z.nullable(z.enum(CANCEL_REASONS)),
});
export type ListResult = z.infer<typeof result>;

/** Everything in a list but its ballots, for which `ballotsHash` stands. */
export const headSchema = z.strictObject({
  format: z.literal(LIST_FORMAT),
  ...signed,
  title: z.string(),
  revision: id,
  previousHash: z.nullable(hex(32)),
  totalRounds: rounds,
  endedRounds: rounds,
  entrants: z.array(entrant).check(z.length(2)),
  judges: z.array(z.strictObject({ username: z.string(), entryId: z.nullable(id) })),
  tally: z.array(z.strictObject({ left: count, right: count })),
  result: z.nullable(result),
  ballotsHash: hex(32),
});
export type ListHead = z.infer<typeof headSchema>;

export const signedReceiptSchema = z.strictObject({
  format: z.literal(RECEIPT_FORMAT),
  ...signed,
  receipt,
  round: id,
  entryId: id,
});
export type SignedReceipt = z.infer<typeof signedReceiptSchema>;

/** `subject` starts the sentence that names the first field at fault. */
export function parseAs<Value>(schema: z.ZodMiniType<Value>, value: unknown, subject: string): Value {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  if (issue?.code === "unrecognized_keys") {
    throw new RecountError(`${subject} has a field that doesn't belong: ${JSON.stringify(issue.keys[0])}.`);
  }
  const field = issue?.path.join(".");
  throw new RecountError(field ? `${subject} has no valid "${field}".` : `${subject} isn't a JSON object.`);
}
