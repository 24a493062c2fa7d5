import type { Partnership } from "../../../../contract/api/creators-partnerships.ts";
import type { Party } from "../../../../contract/partnerships.ts";
import { t } from "../../../../contract/words.ts";
import { formatDateTime } from "../../../lib/format.ts";

/** Where the credits are, and what happens next. */
export function nextFor({ status, dueAt, post }: Partnership, party: Party): string {
  const due = dueAt ? formatDateTime(dueAt) : "";
  const isCreator = party === "creator";
  switch (status) {
    case "offered":
      return t("The credits are in escrow. {value} until {due}.", {
        value: isCreator ? t("Answer") : t("They can answer"),
        due,
      });
    case "accepted":
      return t("{value} by {due}, or the credits go back.", {
        value: isCreator ? t("Deliver a post") : t("Their post is due"),
        due,
      });
    case "delivered":
      if (!post)
        return t("The post is gone or hidden. Unless it is public, the credits go back by {due}.", { due });
      return t("It pays by itself on {due} if the post is still public, or sooner if {value} it.", {
        due,
        value: isCreator ? t("the sponsor releases") : t("you release"),
      });
    case "paid":
      return isCreator ? t("The credits were paid to you.") : t("The credits were paid to the creator.");
    default:
      return isCreator
        ? t("The credits went back to the sponsor.")
        : t("The credits went back to your wallet.");
  }
}
