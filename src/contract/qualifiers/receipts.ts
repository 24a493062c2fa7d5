import type { CrowdEvidence } from "./by-crowd.ts";
import type { QualifierRecord } from "./record.ts";

interface ListedPick {
  winnerId: number;
  loserId: number;
  /** Null if it counts. */
  voidReason: string | null;
}

/** The picks that a checked record lists under these receipts. */
export function findPicks(record: QualifierRecord, receipts: string[]): Map<string, ListedPick> {
  const [wanted, found] = [new Set(receipts), new Map<string, ListedPick>()];
  if (record.rankedBy !== "crowd") return found;
  const { picks, voided = [] } = record.evidence as CrowdEvidence;
  for (const [winnerId, loserId, , , receipt] of picks)
    if (wanted.has(receipt)) found.set(receipt, { winnerId, loserId, voidReason: null });
  for (const { reason, picks } of voided)
    for (const [winnerId, loserId, receipt] of picks)
      if (wanted.has(receipt)) found.set(receipt, { winnerId, loserId, voidReason: reason });
  return found;
}
