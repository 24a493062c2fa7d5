import { SAME_VOTER } from "../battles.ts";
import { msg, t, word } from "../words.ts";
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

const notAReceipt = (reason: string) =>
  new RecountError(t("This isn't a Versus receipt file. {reason}", { reason }));

function parseJson(bytes: Uint8Array): unknown {
  if (bytes.length > MAX_RECEIPT_FILE_BYTES) throw notAReceipt(t("It is larger than 64 KB."));
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw notAReceipt(t("It isn't whole JSON in UTF-8: download it again."));
  }
}

/** The receipts in a downloaded file, which holds one or several. Each one's signature is checked. */
export function readReceiptFile(bytes: Uint8Array): SignedReceipt[] {
  const items = [parseJson(bytes)].flat();
  if (items.length === 0) throw notAReceipt(t("It holds no receipts."));
  return items.map((item) => {
    if (Object(item).format !== RECEIPT_FORMAT)
      throw notAReceipt(t('Its "format" should be "{receiptFormat}".', { receiptFormat: RECEIPT_FORMAT }));
    const signed = parseAs(signedReceiptSchema, item, t("The receipt"));
    if (isSigned(signed)) return signed;
    throw new RecountError(
      t("Receipt {receipt} was changed after it was signed.", { receipt: signed.receipt }),
    );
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
  counted: msg("Your vote is in the list"),
  voided: msg("Your vote is listed as void"),
  pending: msg("Your vote isn't published yet"),
  foreign: msg("This receipt is for another list"),
  changed: msg("Your vote was changed"),
  missing: msg("This receipt isn't in the list"),
};

function judge({ head, found }: Recount, claim: Claim): [Finding["state"], string] {
  const ballot = found.get(claim.receipt);
  const choice = ({ round, entryId }: { round: number; entryId: number }) => ({
    name: nameOf(head, entryId),
    round,
  });

  if ("signature" in claim) {
    if (claim.publicKey !== head.publicKey)
      return ["foreign", t("Another key signed it, at {site}.", { site: claim.site })];
    if (claim.battleId !== head.battleId)
      return ["foreign", t("It is from battle {battleId}.", { battleId: claim.battleId })];
    if (!ballot && !head.result && claim.round > head.endedRounds) {
      return ["pending", t("Round {round} had not ended when this list was signed.", { round: claim.round })];
    }
    if (!ballot) {
      return [
        "missing",
        t(
          "The site signed a vote for {name} in round {round}. If this is the latest revision, the two files prove that it was dropped.",
          choice(claim),
        ),
      ];
    }
    if (ballot.entryId !== claim.entryId || ballot.round !== claim.round) {
      const listed = { listedName: nameOf(head, ballot.entryId), listedRound: ballot.round };
      return [
        "changed",
        t(
          "The site signed a vote for {name} in round {round}, but lists it for {listedName} in round {listedRound}.",
          { ...choice(claim), ...listed },
        ),
      ];
    }
  }
  if (!ballot)
    return ["missing", t("Check the code and the battle. A vote is listed once its round has ended.")];
  if (ballot.voidReason === null)
    return ["counted", t("It counts for {name} in round {round}.", choice(ballot))];
  if (ballot.voidReason === SAME_VOTER)
    return [
      "voided",
      t(
        "It was for {name} in round {round}. Its guest then signed in as someone who had voted already, or has a part in the battle.",
        choice(ballot),
      ),
    ];
  return [
    "voided",
    t("It was for {name} in round {round}. The moderator's reason: {reason}", {
      ...choice(ballot),
      reason: ballot.voidReason,
    }),
  ];
}

/** Holds a receipt against a recount that was asked to look for it. */
export function findVote(list: Recount, claim: Claim): Finding {
  const [state, detail] = judge(list, claim);
  return { receipt: claim.receipt, state, headline: word(HEADLINES[state]), detail };
}
