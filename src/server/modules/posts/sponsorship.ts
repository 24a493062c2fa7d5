import { type Message, msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { badInput } from "../../platform/errors.ts";
import { lockPost } from "./access.ts";
import type { PostRow } from "./tables.ts";

interface Deal {
  authorId: number;
  sponsorId: number;
  /** Older posts don't qualify. */
  since: Date;
}

function faultOf({ userId, privacy, publishedAt, sponsorId }: PostRow, deal: Deal): Message | null {
  if (userId !== deal.authorId) return msg("Choose a post of your own.");
  if (!publishedAt || privacy !== "public") return msg("Choose a post that is public.");
  if (sponsorId) return msg("That post already belongs to a partnership.");
  return publishedAt < deal.since ? msg("Choose a post made since the offer.") : null;
}

/** Labels a post as a paid partnership. No edit takes the label off. */
export async function labelAsSponsored(tx: Db, id: number, deal: Deal): Promise<void> {
  const fault = faultOf(await lockPost(tx, id, { id: deal.authorId }), deal);
  if (fault) throw badInput("bad_sponsorship", fault).about("postId");
  await tx.updateTable("posts").set({ sponsorId: deal.sponsorId }).where("id", "=", id).execute();
}
