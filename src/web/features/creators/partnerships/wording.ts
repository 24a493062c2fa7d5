import type { Partnership } from "../../../../contract/api/creators-partnerships.ts";
import type { Party } from "../../../../contract/partnerships.ts";
import { t } from "../../../../contract/words.ts";
import { formatDateTime } from "../../../lib/format.ts";

export const STATUS_LABELS: Record<Partnership["status"], string> = {
  offered: t("Offered"),
  accepted: t("Accepted"),
  delivered: t("Delivered"),
  paid: t("Paid"),
  declined: t("Declined"),
  withdrawn: t("Withdrawn"),
  expired: t("Expired"),
};

/** Where the credits are, and what happens next. */
export function nextFor({ status, dueAt, post }: Partnership, party: Party): string {
  const due = dueAt ? formatDateTime(dueAt) : "";
  const isCreator = party === "creator";
  switch (status) {
    case "offered":
      return isCreator
        ? t("The credits are in escrow. Answer until {due}.", { due })
        : t("The credits are in escrow. They can answer until {due}.", { due });
    case "accepted":
      return isCreator
        ? t("Deliver a post by {due}, or the credits go back.", { due })
        : t("Their post is due by {due}, or the credits go back.", { due });
    case "delivered":
      if (!post)
        return t("The post is gone or hidden. Unless it is public, the credits go back by {due}.", { due });
      return isCreator
        ? t("It pays by itself on {due} if the post is still public, or sooner if the sponsor releases it.", {
            due,
          })
        : t("It pays by itself on {due} if the post is still public, or sooner if you release it.", { due });
    case "paid":
      return isCreator ? t("The credits were paid to you.") : t("The credits were paid to the creator.");
    default:
      return isCreator
        ? t("The credits went back to the sponsor.")
        : t("The credits went back to your wallet.");
  }
}
