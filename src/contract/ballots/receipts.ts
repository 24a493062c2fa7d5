import { nameOf, type Recount } from "./recount.ts";
import { parseAs, RECEIPT_FORMAT, RecountError, type SignedReceipt, signedReceiptSchema } from "./shapes.ts";
import { isSigned } from "./signing.ts";

export const MAX_RECEIPT_FILE_BYTES = 64 * 1024;

/** A receipt as typed, in any case and with any spacing, or null if it can't be one. */
export function readReceiptCode(typed: string): string | null {
  const code = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, "")
    // Receipts never hold these letters, so they are digits that were misread.
    .replace(/O/g, "0")
    .replace(/[IL]/g, "1");
  return /^[0-9A-Z]{16}$/.test(code) ? code.replace(/(.{4})(?!$)/g, "$1-") : null;
}

const notAReceipt = (reason: string) => new RecountError(`This isn't a Versus receipt file. ${reason}`);

function parseJson(bytes: Uint8Array): unknown {
  if (bytes.length > MAX_RECEIPT_FILE_BYTES) throw notAReceipt("It is larger than 64 KB.");
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw notAReceipt("It isn't whole JSON in UTF-8: download it again.");
  }
}

/** The receipts in a downloaded file, which holds one or several. Each one's signature is checked. */
export function readReceiptFile(bytes: Uint8Array): SignedReceipt[] {
  const items = [parseJson(bytes)].flat();
  if (items.length === 0) throw notAReceipt("It holds no receipts.");
  return items.map((item) => {
    if (Object(item).format !== RECEIPT_FORMAT)
      throw notAReceipt(`Its "format" should be "${RECEIPT_FORMAT}".`);
    const signed = parseAs(signedReceiptSchema, item, "The receipt");
    if (isSigned(signed)) return signed;
    throw new RecountError(`Receipt ${signed.receipt} was changed after it was signed.`);
  });
}

/** A signed receipt, or only its code. */
export type Claim = SignedReceipt | { receipt: string };

export interface Finding {
  receipt: string;
  state: keyof typeof HEADLINES;
  headline: string;
  detail: string;
}

const HEADLINES = {
  counted: "Your vote is in the list",
  voided: "Your vote is listed as void",
  pending: "Your vote isn't published yet",
  foreign: "This receipt is for another list",
  changed: "Your vote was changed",
  missing: "This receipt isn't in the list",
};

function judge({ head, found }: Recount, claim: Claim): [Finding["state"], string] {
  const ballot = found.get(claim.receipt);
  const choice = (vote: { round: number; entryId: number }) =>
    `${nameOf(head, vote.entryId)} in round ${vote.round}`;

  if ("signature" in claim) {
    if (claim.publicKey !== head.publicKey) return ["foreign", `Another key signed it, at ${claim.site}.`];
    if (claim.battleId !== head.battleId) return ["foreign", `It is from battle ${claim.battleId}.`];
    if (!ballot && !head.result && claim.round > head.endedRounds) {
      return ["pending", `Round ${claim.round} had not ended when this list was signed.`];
    }
    if (!ballot) {
      const proof = "If this is the latest revision, the two files prove that it was dropped.";
      return ["missing", `The site signed a vote for ${choice(claim)}. ${proof}`];
    }
    if (ballot.entryId !== claim.entryId || ballot.round !== claim.round) {
      return ["changed", `The site signed a vote for ${choice(claim)}, but lists it for ${choice(ballot)}.`];
    }
  }
  if (!ballot)
    return ["missing", "Check the code and the battle. A vote is listed once its round has ended."];
  if (ballot.voidReason === null) return ["counted", `It counts for ${choice(ballot)}.`];
  return ["voided", `It was for ${choice(ballot)}. The moderator's reason: ${ballot.voidReason}`];
}

/** Holds a receipt against a recount that was asked to look for it. */
export function findVote(list: Recount, claim: Claim): Finding {
  const [state, detail] = judge(list, claim);
  return { receipt: claim.receipt, state, headline: HEADLINES[state], detail };
}
