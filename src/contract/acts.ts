// A tournament's public log of what its organisers did by hand, and the checker of its signed form.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import * as z from "zod/mini";
import { count, hex, id, parseAs, RecountError } from "./ballots/shapes.ts";
import { hashOf, isSigned } from "./ballots/signing.ts";
import { SERIES_KINDS } from "./series.ts";
import { t } from "./words.ts";

export const LOG_FORMAT = "versus-log/1";

const onMatch = { stage: count, round: id, slot: count, userIds: z.array(id) };

/** What a moderator does about a qualifier's picks. */
export const PICK_RULINGS = ["picks_voided", "picks_restored", "ranking_released"] as const;
export type PickRuling = (typeof PICK_RULINGS)[number];

export const actSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.enum(["paused", "resumed", "judging_ended"]) }),
  z.strictObject({ kind: z.enum(PICK_RULINGS), isInvolved: z.boolean() }),
  z.strictObject({ kind: z.literal("terms_changed"), terms: z.array(z.string()) }),
  z.strictObject({
    kind: z.enum([
      "entrant_removed",
      "cohost_added",
      "cohost_removed",
      "judges_added",
      "judges_removed",
      "crew_renamed",
    ]),
    userIds: z.array(id),
  }),
  z.strictObject({
    kind: z.enum(["series_joined", "series_left"]),
    seriesId: id,
    seriesKind: z.enum(SERIES_KINDS),
  }),
  z.strictObject({ kind: z.enum(["match_reopened", "seed_advanced"]), ...onMatch }),
  z.strictObject({
    kind: z.enum(["result_entered", "result_corrected"]),
    ...onMatch,
    winnerUserId: z.nullable(id),
  }),
]);
export type Act = z.infer<typeof actSchema>;

const signedActSchema = z.strictObject({
  format: z.literal(LOG_FORMAT),
  site: z.string(),
  tournamentId: id,
  previousHash: z.nullable(hex(32)),
  at: z.string(),
  actorId: id,
  act: actSchema,
  reasonHash: hex(32),
  publicKey: hex(32),
  signature: hex(64),
});
export type SignedAct = z.infer<typeof signedActSchema>;

const logSchema = z.strictObject({
  format: z.literal(LOG_FORMAT),
  /** A reason is null once it has been erased or removed. */
  acts: z.array(z.extend(signedActSchema, { reason: z.nullable(z.string()) })),
});
export type SignedLog = z.infer<typeof logSchema>;

export const hashOfReason = (reason: string) => bytesToHex(sha256(utf8ToBytes(reason)));

export const startsLikeLog = (start: string) => /"format"\s*:\s*"versus-log\/|^\s*\{\s*"acts"/.test(start);

/** Returns the acts with their hashes, if each is signed and follows the one before. */
export function checkLog(json: unknown) {
  const { acts } = parseAs(logSchema, json, t("The log"));
  let previousHash: string | null = null;
  return acts.map(({ reason, ...signed }, index) => {
    const number = index + 1;
    if (
      !isSigned(signed) ||
      signed.publicKey !== acts[0]?.publicKey ||
      (reason !== null && hashOfReason(reason) !== signed.reasonHash)
    )
      throw new RecountError(t("Act {number} was changed after it was signed.", { number }));
    if (signed.previousHash !== previousHash)
      throw new RecountError(t("An act is missing before act {number}.", { number }));
    previousHash = hashOf(signed);
    return { ...signed, reason, hash: previousHash };
  });
}
