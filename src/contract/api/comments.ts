import { z } from "zod";
import { COMMENT_LENGTH } from "../comments.ts";
import { msg, t } from "../words.ts";
import { personSchema } from "./accounts.ts";
import type { Call, Calls } from "./call.ts";
import { count, id, idParams, idText, likeState, paging, paragraphs, timestamp } from "./fields.ts";

const commentSchema = z
  .object({
    id,
    userId: id,
    user: personSchema,
    content: z.string(),
    likes: count,
    isLiked: z.boolean(),
    parentId: id.nullable(),
    replies: count,
    canDelete: z.boolean(),
    isHidden: z.boolean().meta({ description: "Only its author and the battle's host see it." }),
    canHide: z.boolean(),
    createdAt: timestamp,
  })
  .meta({ id: "Comment" });
export type Comment = z.infer<typeof commentSchema>;

const listComments = {
  summary: "Comments, newest first, or with `parentId` the replies to one, oldest first",
  access: "anyone",
  params: idParams,
  query: z.object({ ...paging(30), before: idText.optional(), parentId: idText.optional() }),
  reply: z.array(commentSchema),
} satisfies Call;

const addComment = {
  summary: "Add a comment",
  access: "user",
  params: idParams,
  body: z.object({
    content: paragraphs(COMMENT_LENGTH).min(1, { error: () => t("Write something first.") }),
    replyTo: id.nullish().meta({ description: "The comment that this answers." }),
    userId: id.nullish(),
  }),
  reply: commentSchema,
} satisfies Call;

export const commentCalls = {
  "GET /api/battles/:id/comments": { ...listComments, followsTopic: "battle", provides: ["comments:id"] },
  "POST /api/battles/:id/comments": {
    ...addComment,
    creates: { what: msg("comment") },
    invalidates: ["comments:id"],
  },
  "GET /api/posts/:id/comments": { ...listComments, provides: ["comments:id"] },
  "POST /api/posts/:id/comments": {
    ...addComment,
    creates: { what: msg("comment") },
    invalidates: ["comments:id", "post:id"],
  },
  "DELETE /api/comments/:id": {
    summary: "Delete a comment and its replies, as its author, the post's author or a moderator",
    access: "user",
    params: idParams,
    invalidates: ["comments"],
  },
  "POST /api/comments/:id/like": {
    summary: "Like a comment",
    access: "user",
    params: idParams,
    reply: likeState,
    invalidates: ["comments"],
  },
  "DELETE /api/comments/:id/like": {
    summary: "Take a like back",
    access: "user",
    params: idParams,
    reply: likeState,
    invalidates: ["comments"],
  },
  "POST /api/comments/:id/hidden": {
    summary: "Hide a comment and its replies, as the battle's host",
    access: "user",
    params: idParams,
    invalidates: ["comments"],
  },
  "DELETE /api/comments/:id/hidden": {
    summary: "Show a hidden comment again",
    access: "user",
    params: idParams,
    invalidates: ["comments"],
  },
} satisfies Calls;
