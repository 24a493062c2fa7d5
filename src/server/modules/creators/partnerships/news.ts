import type { Party } from "../../../../contract/partnerships.ts";
import { PARTNERSHIPS_SIGNAL } from "../../../../contract/tags.ts";
import type { Db } from "../../../platform/database/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { notify } from "../../notifications/index.ts";
import type { PartnershipRow } from "../tables.ts";

/** News that a sponsor can cause at will, which a block or a mute stops. The rest sets deadlines or pays. */
function isUnasked({ status }: PartnershipRow, party: Party): boolean {
  return party === "creator" && ["offered", "withdrawn", "expired"].includes(status);
}

/** Tells whoever didn't take the step: the other party, or both when time ran out. */
export async function notifyParties(
  platform: Platform,
  tx: Db,
  partnership: PartnershipRow,
  actorId: number | null,
): Promise<void> {
  const { id, status, amount, sponsorId, creatorId } = partnership;
  const parties: [Party, number][] = [
    ["sponsor", sponsorId],
    ["creator", creatorId],
  ];
  for (const [party, userId] of parties) {
    platform.push.signal(tx, `user:${userId}`, PARTNERSHIPS_SIGNAL);
    if (userId === actorId) continue;
    await notify(platform, tx, {
      event: `deal_${status}`,
      to: [userId],
      actorId: isUnasked(partnership, party) ? sponsorId : null,
      subject: `partnership:${id}`,
      source: `partnership-${status}:${id}`,
      cents: amount,
      party,
    });
  }
}
