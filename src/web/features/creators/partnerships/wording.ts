import type { Partnership } from "../../../../contract/api/creators-partnerships.ts";
import type { Party } from "../../../../contract/partnerships.ts";
import { formatDateTime } from "../../../lib/format.ts";

/** Where the credits are, and what happens next. */
export function nextFor({ status, dueAt, post }: Partnership, party: Party): string {
  const due = dueAt && formatDateTime(dueAt);
  const isCreator = party === "creator";
  switch (status) {
    case "offered":
      return `The credits are in escrow. ${isCreator ? "Answer" : "They can answer"} until ${due}.`;
    case "accepted":
      return `${isCreator ? "Deliver a post" : "Their post is due"} by ${due}, or the credits go back.`;
    case "delivered":
      if (!post) return `The post is gone or hidden. Unless it is public, the credits go back by ${due}.`;
      return `It pays by itself on ${due} if the post is still public, or sooner if ${isCreator ? "the sponsor releases" : "you release"} it.`;
    case "paid":
      return isCreator ? "The credits were paid to you." : "The credits were paid to the creator.";
    default:
      return isCreator ? "The credits went back to the sponsor." : "The credits went back to your wallet.";
  }
}
