// The credits behind a partnership.

import { sql } from "kysely";
import { isOpen, type Party, partnershipsPath } from "../../../../contract/partnerships.ts";
import type { Db } from "../../../platform/database/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { quoteTitle } from "../../../platform/titles.ts";
import { hold, refund, release, verifyEscrows } from "../../ledger/index.ts";
import type { PartnershipRow } from "../tables.ts";

/** Moves the credits as the status that the partnership has just reached demands. */
export async function moveCredits(
  platform: Platform,
  tx: Db,
  partnership: PartnershipRow,
  at: Date,
): Promise<void> {
  const { id, status, kind, amount, sponsorId, creatorId } = partnership;
  const escrow = `partnership:${id}` as const;
  const moveFor = (party: Party, step: "hold" | "settle") => ({
    key: `${escrow}:${step}`,
    memo: quoteTitle(partnership),
    link: partnershipsPath(party),
    escrow,
    at,
  });

  if (status === "offered") {
    await hold(platform, tx, { ...moveFor("sponsor", "hold"), kind, from: sponsorId, amount });
  } else if (status === "paid") {
    await release(platform, tx, { ...moveFor("creator", "settle"), kind, to: creatorId, amount });
  } else if (!isOpen(status)) {
    await refund(platform, tx, moveFor("sponsor", "settle"));
  }
}

export function verifyPartnerships(db: Db): Promise<string[]> {
  const due = sql`select 'partnership:' || id as escrow, amount from partnerships where due_at is not null`;
  return verifyEscrows(db, "partnership", due);
}
