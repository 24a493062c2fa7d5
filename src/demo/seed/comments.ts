import { sql } from "kysely";
import { type Db, secondsFromNow } from "../../server/platform/database/index.ts";
import type { CastName } from "../content/cast.ts";
import { audience, castId } from "./people.ts";

export interface SampleComment {
  author: CastName;
  content: string;
  likes: number;
  secondsAgo: number;
  replies?: SampleComment[];
}

/** Give them oldest first, since comments are listed by id. Returns their ids. */
export async function addComments(
  tx: Db,
  subject: { subjectKind: "battle" | "post"; subjectId: number; parentId?: number },
  comments: SampleComment[],
): Promise<number[]> {
  const ids: number[] = [];
  for (const { author, content, likes, secondsAgo, replies = [] } of comments) {
    const userId = await castId(tx, author);
    const { id } = await tx
      .insertInto("comments")
      .values({ ...subject, userId, content, likes, createdAt: secondsFromNow(-secondsAgo) })
      .returning("id")
      .executeTakeFirstOrThrow();
    await sql`insert into comment_likes (comment_id, user_id) select ${id}, id from ${audience(likes)} fans`.execute(
      tx,
    );
    await addComments(tx, { ...subject, parentId: id }, replies);
    ids.push(id);
  }
  return ids;
}
