// Which credits a move takes, and where they land.
import { TRANSFER_KINDS, type TransferKind } from "../../../contract/credits.ts";
import type { Share } from "./accounts.ts";
import type { Pocket, UserPocket } from "./tables.ts";

/** Gifts go first, which leaves bought credits in place for as long as their purchase may be refunded. */
export const SPENDING_ORDER: Pocket[] = ["treasury", "gifted", "bought", "earned"];

export const total = (shares: Share[]) => shares.reduce((sum, share) => sum + share.amount, 0);

export function balanceOf(shares: Share[], ...pockets: Pocket[]): number {
  return total(shares.filter((share) => pockets.includes(share.account.pocket)));
}

/** Up to `amount`, from the named pockets in their order. */
export function draw(available: Share[], order: Pocket[], amount: number): Share[] {
  const drawn: Share[] = [];
  for (const pocket of order) {
    for (const share of available.filter(({ account }) => account.pocket === pocket)) {
      const part = Math.min(share.amount, amount - total(drawn));
      if (part > 0) drawn.push({ account: share.account, amount: part });
    }
  }
  return drawn;
}

/** With paid contests off, nothing that was won or granted may become cash, however often it changes hands. */
export function landingPocket(kind: TransferKind, source: Pocket, paidContests: boolean): UserPocket {
  const { earning, won } = TRANSFER_KINDS[kind];
  if (!earning) return "gifted";
  if (paidContests) return "earned";
  const wasPaidFor = source === "bought" || source === "earned";
  return wasPaidFor && !won ? "earned" : "gifted";
}
