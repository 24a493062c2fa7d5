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
      // Later steps start deadlines and move credits, so a mute must not hide them.
      actorId: status === "offered" ? actorId : null,
      subject: `partnership:${id}`,
      source: `partnership-${status}:${id}`,
      title: `“${title}”`,
      detail: `${NEWS[status]} · ${formatDollars(amount)}`,
      path: partnershipsPath(party),
    });
  }
}
