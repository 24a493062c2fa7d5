import { formatDollars } from "../../../../contract/credits.ts";
import { PARTNERSHIPS_SIGNAL, type Party, partnershipsPath } from "../../../../contract/partnerships.ts";
import type { Db } from "../../../platform/database/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { notify } from "../../notifications/index.ts";
import type { PartnershipRow } from "../tables.ts";

const NEWS = {
  offered: "New offer",
  accepted: "Accepted",
  delivered: "Post delivered",
  paid: "Paid to the creator",
  declined: "Declined and refunded",
  withdrawn: "Withdrawn and refunded",
  expired: "Expired and refunded",
};

/** News that a sponsor can cause at will, which a block or a mute stops. The rest sets deadlines or pays. */
function isUnasked({ status }: PartnershipRow, party: Party): boolean {
  return party === "creator" && ["offered", "withdrawn", "expired"].includes(status);
}

/** Tells whoever didn't take the step: the other party, or both when time ran out. */
export async function tellParties(
  platform: Platform,
  tx: Db,
  partnership: PartnershipRow,
  actorId: number | null,
): Promise<void> {
  const { id, status, title, amount, sponsorId, creatorId } = partnership;
  const parties: [Party, number][] = [
    ["sponsor", sponsorId],
    ["creator", creatorId],
  ];
  for (const [party, userId] of parties) {
    platform.push.signal(tx, `user:${userId}`, PARTNERSHIPS_SIGNAL);
    if (userId === actorId) continue;
    await notify(platform, tx, {
      kind: status === "offered" ? "partnership_offer" : "partnership_step",
      to: [userId],
      actorId: isUnasked(partnership, party) ? sponsorId : null,
      subject: `partnership:${id}`,
      source: `partnership-${status}:${id}`,
      title: `“${title}”`,
      detail: `${NEWS[status]} · ${formatDollars(amount)}`,
      path: partnershipsPath(party),
    });
  }
}
