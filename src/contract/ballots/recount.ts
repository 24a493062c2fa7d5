// The one verifier, which `versus recount` and the "Check this result" page both run.
import canonicalize from "canonicalize";
import { CANCEL_REASON_TEXTS } from "../battles.ts";
import { t, word } from "../words.ts";
import { BallotCount, entrantOf, resultThatFollows } from "./count.ts";
import { readList } from "./read-list.ts";
import { type Ballot, type ListHead, RecountError, signedPartOf } from "./shapes.ts";
import { hashOf, isSigned } from "./signing.ts";

export interface Recount {
  head: ListHead;
  hash: string;
  listed: number;
  voided: number;
  /** The ballots that were asked for, by receipt. */
  found: Map<string, Ballot>;
}

const isSame = (a: unknown, b: unknown) => canonicalize(a) === canonicalize(b);

/** Returns only if the signature, the ballots, the tally and the result all agree. */
export async function recount(chunks: AsyncIterable<Uint8Array>, receipts: string[] = []): Promise<Recount> {
  const wanted = new Set(receipts);
  const found = new Map<string, Ballot>();
  const count = new BallotCount();
  const head = await readList(chunks, (ballot) => {
    count.add(ballot);
    if (wanted.has(ballot.receipt)) found.set(ballot.receipt, ballot);
  });

  const signed = signedPartOf(head);
  if (!isSigned(signed)) {
    throw new RecountError(t("The signature doesn't match: the list was changed after it was signed."));
  }
  if (count.hash() !== head.ballotsHash) {
    throw new RecountError(
      t("These aren't the ballots that were signed: one was changed, added or removed."),
    );
  }
  if (!isSame(count.tally(head), head.tally)) {
    throw new RecountError(t("The site signed a tally that its ballots don't add up to."));
  }
  if (!isSame(resultThatFollows(head), head.result)) {
    throw new RecountError(t("The site signed a result that doesn't follow from its tally."));
  }
  return { head, hash: hashOf(signed), listed: count.listed, voided: count.voided, found };
}

export function checkKey({ head }: { head: { publicKey: string } }, publicKey: string): void {
  if (head.publicKey === publicKey) return;
  throw new RecountError(
    t("The list is signed with the key {publicKey}, not with {publicKey2}.", {
      publicKey: head.publicKey,
      publicKey2: publicKey,
    }),
  );
}

export function checkFollows({ head }: Recount, earlier: Recount): void {
  if (head.previousHash === earlier.hash && head.publicKey === earlier.head.publicKey) return;
  throw new RecountError(
    t(
      "Revision {revision} doesn't directly follow the earlier list, which is revision {earlier} of battle {battleId}.",
      { revision: head.revision, earlier: earlier.head.revision, battleId: earlier.head.battleId },
    ),
  );
}

export const nameOf = (head: ListHead, entryId: number | null) =>
  `@${entrantOf(head, entryId)?.username ?? t("entry {entryId}", { entryId: String(entryId) })}`;

function describeCount(head: ListHead): string {
  const { result, endedRounds, totalRounds } = head;
  if (!result)
    return t("Voting isn't over. Rounds ended: {endedRounds} of {totalRounds}.", {
      endedRounds,
      totalRounds,
    });
  if (result.cancelReason)
    return t("Cancelled. {reason}", { reason: word(CANCEL_REASON_TEXTS[result.cancelReason]) });
  if (result.outcome === "draw") return t("A draw.");
  const name = nameOf(head, result.winnerEntryId);
  return result.outcome === "forfeit" ? t("{name} wins by forfeit.", { name }) : t("{name} wins.", { name });
}

export function describeResult(head: ListHead): string {
  const [result, overruled] = [describeCount(head), "overruled" in head && head.overruled];
  if (!overruled) return result;
  return overruled.winnerEntryId
    ? t("{result} An organiser then gave the match to {name}.", {
        result,
        name: nameOf(head, overruled.winnerEntryId),
      })
    : t("{result} An organiser then made the match a draw.", { result });
}
