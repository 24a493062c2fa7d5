import { SIDES, type Side, type Split } from "../battles.ts";
import { decideVerdict, splitOfPicks } from "../verdict.ts";
import { t } from "../words.ts";
import { type Ballot, type ListHead, type ListResult, RecountError } from "./shapes.ts";
import { createBallotHasher } from "./signing.ts";

export const entrantOf = <Entrant extends { entryId: number }>(
  { entrants }: { entrants: Entrant[] },
  entryId: number | null,
) => entrants.find((entrant) => entrant.entryId === entryId);

/** Hashes and counts ballots as they pass, before it is known whose entries they name. */
export class BallotCount {
  listed = 0;
  voided = 0;
  readonly #hasher = createBallotHasher();
  readonly #votesByEntry = new Map<number, number[]>();
  #lastReceipt = "";
  #lastRound = 0;

  add(ballot: Ballot): void {
    const { receipt, round, entryId, voidReason } = ballot;
    if (receipt === this.#lastReceipt)
      throw new RecountError(t("Receipt {receipt} is listed twice.", { receipt }));
    if (receipt < this.#lastReceipt)
      throw new RecountError(t("Receipt {receipt} is out of order.", { receipt }));
    this.#lastReceipt = receipt;
    this.#lastRound = Math.max(this.#lastRound, round);
    this.#hasher.add(ballot);
    this.listed++;

    const votes = this.#votesByEntry.get(entryId) ?? [];
    this.#votesByEntry.set(entryId, votes);
    if (this.#votesByEntry.size > SIDES.length) {
      throw new RecountError(t("The ballots name more than two entries."));
    }
    if (voidReason === null) votes[round] = (votes[round] ?? 0) + 1;
    else this.voided++;
  }

  /** Ends the count. */
  hash(): string {
    return this.#hasher.finish();
  }

  tally(list: { endedRounds: number; entrants: { entryId: number; side: Side }[] }): Split[] {
    if (this.#lastRound > list.endedRounds) {
      throw new RecountError(
        t("A ballot is for round {lastRound}, which had not ended.", { lastRound: this.#lastRound }),
      );
    }
    const tally = Array.from({ length: list.endedRounds }, () => ({ left: 0, right: 0 }));
    for (const [entryId, votes] of this.#votesByEntry) {
      const entrant = entrantOf(list, entryId);
      if (!entrant)
        throw new RecountError(
          t("A ballot is for entry {entryId}, which isn't in this battle.", { entryId }),
        );
      for (const [index, split] of tally.entries()) split[entrant.side] += votes[index + 1] ?? 0;
    }
    return tally;
  }
}

/** The result that a list's tally, picks and forfeits lead to, or null while a round is still to end. */
export function resultThatFollows(head: ListHead): ListResult | null {
  const none = { outcome: null, winnerEntryId: null, cancelReason: null };
  const cancelReason = head.result?.cancelReason;
  // Someone called the battle off, which no count can confirm or refute.
  if (cancelReason === "host" || cancelReason === "moderator" || cancelReason === "organiser")
    return { ...none, cancelReason };

  const [first, second] = head.entrants.filter((entrant) => !entrant.forfeited);
  if (!first) return { ...none, cancelReason: "both_forfeited" };
  if (!second) return { ...none, outcome: "forfeit", winnerEntryId: first.entryId };
  if (head.endedRounds < head.totalRounds) return null;

  const entries = head.entrants.map(({ entryId, side }) => ({ id: entryId, side }));
  const verdict = decideVerdict(head.tally, splitOfPicks(head.judges, entries), "crowdIsJudge" in head);
  if (verdict === "no_votes") return { ...none, cancelReason: verdict };
  if (verdict === "draw") return { ...none, outcome: verdict };
  return { ...none, outcome: "win", winnerEntryId: (first.side === verdict ? first : second).entryId };
}
