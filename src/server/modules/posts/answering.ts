// Who may battle a post's clip, or duet with it.
import { type Expression, sql } from "kysely";
import { msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { conflict, forbidden, notFound } from "../../platform/errors.ts";
import { defineEvent } from "../../platform/jobs/index.ts";
import { isSuspended } from "../accounts/index.ts";
import { isWithheld } from "../media/index.ts";
import { areFriends } from "../social/index.ts";
import { selectPost } from "./access.ts";

/** These posts were deleted, removed or shown to fewer people. */
export const postsWithdrawn = defineEvent<{ postIds: number[] }>("posts withdrawn");

const author = sql.ref<number>("posts.userId");

/** A duet is left out, since part of it isn't its author's to offer. */
const isOnShow = sql<boolean>`(
  posts.media_type is not distinct from 'video' and posts.privacy = 'public' and posts.published_at is not null
  and posts.duet_of_id is null and not ${isWithheld(sql.ref("posts.mediaId"))} and not ${isSuspended(author)}
)`;

const admits = (readerId: number | Expression<number>) => sql<boolean>`case posts.answerable_by
  when 'everyone' then true when 'friends' then ${areFriends(readerId, author)} else false
end`;

/** For a query on posts that the reader may open. */
export const mayAnswer = (readerId: Expression<number>) =>
  sql<boolean>`(${author} <> ${readerId} and ${admits(readerId)} and ${isOnShow})`;

/** In a transaction, the post can't change until that ends. */
const findPost = (db: Db, readerId: number, id: number) =>
  selectPost(db, id, { id: readerId })
    .select([isOnShow.as("isOnShow"), admits(readerId).as("isAdmitted")])
    .$if(db.isTransaction, (query) => query.forShare())
    .executeTakeFirst();

/** The upload of a post that was answered, while it is on show to whoever answered it. */
export async function clipOnShow(db: Db, readerId: number, id: number): Promise<number | null> {
  const post = await findPost(db, readerId, id);
  return post?.isOnShow ? post.mediaId : null;
}

/** The clip of a post that the reader may answer, or of their own. */
export async function clipOfPost(db: Db, readerId: number, id: number) {
  const post = await findPost(db, readerId, id);
  if (!post) throw notFound(msg("That post doesn't exist."));
  if (post.duetOfId)
    throw conflict("not_answerable", msg("A duet can't be answered. Answer the original clip."));
  if (!post.isOnShow || !post.mediaId)
    throw conflict("not_answerable", msg("Only a public video can be answered."));
  if (post.isAdmitted || post.userId === readerId) return { mediaId: post.mediaId, authorId: post.userId };
  throw forbidden(
    "answers_closed",
    post.answerableBy === "friends"
      ? msg("Only its author's friends can answer this clip.")
      : msg("Its author has turned answers off."),
  );
}
