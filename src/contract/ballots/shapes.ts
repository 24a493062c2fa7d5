// The documents that a site signs. The browser checks them too, so these use zod's small build.
import * as z from "zod/mini";
import { CANCEL_REASONS, OUTCOMES, SIDES } from "../battles.ts";
import { t } from "../words.ts";

export const LIST_FORMAT = "versus-ballots/2";
/** It signs the title and the usernames too. Such lists are still served and checked, but no longer made. */
export const NAMED_LIST_FORMAT = "versus-ballots/1";
export const RECEIPT_FORMAT = "versus-receipt/1";

/** Far above any real battle's, so that a foreign file can't make a recount grow. */
export const MAX_ROUNDS = 100;

/** What is wrong with a list, a receipt or a key, in a sentence for the person who is checking it. */
export class RecountError extends Error {}

export const id = z.int().check(z.gte(1));
export const count = z.int().check(z.gte(0));
const rounds = count.check(z.lte(MAX_ROUNDS));
export const hex = (bytes: number) => z.string().check(z.regex(new RegExp(`^[0-9a-f]{${bytes * 2}}$`)));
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

const judge = z.strictObject({ username: z.string(), entryId: z.nullable(id) });

const namedHeadSchema = z.strictObject({
  format: z.literal(NAMED_LIST_FORMAT),
  ...signed,
  title: z.string(),
  revision: id,
  previousHash: z.nullable(hex(32)),
  totalRounds: rounds,
  endedRounds: rounds,
  entrants: z.array(entrant).check(z.length(2)),
  judges: z.array(judge),
  tally: z.array(z.strictObject({ left: count, right: count })),
  result: z.nullable(result),
  ballotsHash: hex(32),
});

const currentHeadSchema = z.extend(namedHeadSchema, {
  format: z.literal(LIST_FORMAT),
  entrants: z.array(z.extend(entrant, { userId: id })).check(z.length(2)),
  judges: z.array(z.extend(judge, { userId: id })),
  overruled: z.optional(z.strictObject({ winnerEntryId: z.nullable(id), actHash: hex(32) })),
  crowdIsJudge: z.optional(z.literal(true)),
});
type CurrentHead = z.infer<typeof currentHeadSchema>;

/** Everything in a list but its ballots, for which `ballotsHash` stands. */
export const headSchema = z.discriminatedUnion("format", [currentHeadSchema, namedHeadSchema]);
export type ListHead = z.infer<typeof headSchema>;

/** People are signed as account numbers. Names and the title only label a list, so erasing them breaks no chain. */
function withoutLabels({ title: _title, entrants, judges, ...rest }: CurrentHead) {
  return {
    ...rest,
    entrants: entrants.map(({ username: _username, ...entrant }) => entrant),
    judges: judges.map(({ username: _username, ...judge }) => judge),
  };
}
export type UnlabelledHead = ReturnType<typeof withoutLabels>;

/** The part of a head that its signature and its hash cover. */
export const signedPartOf = (head: ListHead) => (head.format === LIST_FORMAT ? withoutLabels(head) : head);
export type SignedHead = ReturnType<typeof signedPartOf>;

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
    throw new RecountError(
      t("{subject} has a field that doesn't belong: {field}.", {
        subject,
        field: JSON.stringify(issue.keys[0]),
      }),
    );
  }
  const field = issue?.path.join(".");
  throw new RecountError(
    field
      ? t('{subject} has no valid "{field}".', { subject, field })
      : t("{subject} isn't a JSON object.", { subject }),
  );
}
