// What notifications, comments and link previews say of a post.

import { sql } from "kysely";
import { idIn } from "../../../contract/api/fields.ts";
import { cleanLine, excerpt } from "../../../contract/text.ts";
import { msg, t } from "../../../contract/words.ts";
import { anyOf, type Db } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import type { Preview } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import type { SubjectRules } from "../comments/index.ts";
import { findMentioned, notify } from "../notifications/index.ts";
import { maySee } from "../social/index.ts";
import { selectPost } from "./access.ts";
import type { PostRow } from "./tables.ts";
import { viewPosts } from "./views.ts";

const TITLE_LENGTH = 40;

export function describePost({ id, content }: Pick<PostRow, "id" | "content">) {
  return {
    title: `“${excerpt(cleanLine(content), TITLE_LENGTH)}”`,
    path: `/post/${id}`,
  } as const;
}

/** Only those who may read the post are told, and each only once however often it is edited. */
export async function notifyMentioned(platform: Platform, tx: Db, post: PostRow): Promise<void> {
  const readers = await tx
    .selectFrom("users")
    .select("id")
    .where("id", "=", anyOf(await findMentioned(tx, post.content)))
    .where(maySee(sql.ref("users.id"), post.userId, post.privacy))
    .execute();
  await notify(platform, tx, {
    event: "mention",
    subject: `post:${post.id}`,
    actorId: post.userId,
    to: readers.map(({ id }) => id),
  });
}

const postById = (db: Db, id: number) => db.selectFrom("posts").selectAll().where("id", "=", id);
const gone = () => notFound(msg("That post doesn't exist."));

export const postComments: SubjectRules = {
  isVisible: async (db, id, viewer) => Boolean(await selectPost(db, id, viewer).executeTakeFirst()),
  async describe(db, id) {
    const post = await postById(db, id).executeTakeFirstOrThrow(gone);
    return { ...describePost(post), ownerIds: [post.userId], curatorId: post.userId };
  },
  curatorOf: (id) => sql`(select user_id from posts where posts.id = ${id})`,
  hold: (tx, id) => postById(tx, id).forKeyShare().executeTakeFirstOrThrow(gone),
};

export async function previewPost(db: Db, idText?: string): Promise<Preview | null> {
  const id = idIn(idText);
  const [post] = id ? await viewPosts(db, [id], null) : [];
  if (!post) return null;
  const { user, content, media, sponsor } = post;
  const label = sponsor ? `${t("Paid partnership with @{username}.", { username: sponsor.username })} ` : "";
  return {
    title: `${user.displayName} (@${user.username})`,
    description: label + cleanLine(content),
    image: media?.posterUrl ?? undefined,
  };
}
