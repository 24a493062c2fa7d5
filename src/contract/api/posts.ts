import { z } from "zod";
import { cleanTag } from "../hashtags.ts";
import { MEDIA_KINDS } from "../media.ts";
import { MOODS } from "../moods.ts";
import { ANSWERERS, FEED_REASONS, POST_LIMITS as LIMITS } from "../posts.ts";
import { PRIVACIES } from "../privacy.ts";
import { msg, t } from "../words.ts";
import { personSchema } from "./accounts.ts";
import type { Call, Calls } from "./call.ts";
import { count, id, idParams, idText, line, paging, paragraphs, timestamp, userAction } from "./fields.ts";
import { mediaSchema } from "./media.ts";

const choicesSchema = z.object({
  answerableBy: z.enum(ANSWERERS).meta({ description: "Who may battle its clip, or duet with it." }),
  sharesSound: z.boolean().meta({ description: "Whether others may mix its sound into their clips." }),
});
export type PostChoices = z.infer<typeof choicesSchema>;

export const postSchema = z
  .object({
    id,
    userId: id,
    user: personSchema,
    sponsor: personSchema
      .nullable()
      .meta({ description: "Set on a paid partnership, which must be labelled." }),
    content: z.string(),
    mood: z.enum(MOODS),
    hashtags: z.array(z.string()).meta({ description: "Those sent and those in the text, without #." }),
    musicTrack: z.string().nullable(),
    trackId: id.nullable().meta({ description: "The track that `musicTrack` names, if you may open it." }),
    soundId: id.nullable().meta({ description: "The track that its own sound is." }),
    ...choicesSchema.shape,
    mayAnswer: z.boolean().meta({ description: "You may battle it or duet with it, once signed in." }),
    mayUseSound: z.boolean().meta({ description: "You may mix `soundId` into a clip, once signed in." }),
    duet: z
      .object({
        original: z
          .object({ id, user: personSchema })
          .nullable()
          .meta({ description: "The post that it answers, if you may open that." }),
        isHidden: z.boolean().meta({ description: "That clip was taken back, so this post has no `media`." }),
      })
      .nullable(),
    isAiGenerated: z.boolean(),
    privacy: z.enum(PRIVACIES),
    status: z
      .enum(["processing", "published", "failed"])
      .meta({ description: "Only its author sees one that isn't published." }),
    media: mediaSchema.nullable(),
    mediaUrl: z.string().nullable(),
    mediaType: z.enum(MEDIA_KINDS).nullable(),
    likes: count,
    comments: count,
    shares: count,
    isLiked: z.boolean(),
    isSaved: z.boolean(),
    isFollowing: z.boolean().meta({ description: "Whether you follow its author." }),
    createdAt: timestamp,
    editedAt: timestamp.nullable(),
    reasons: z
      .array(z.enum(FEED_REASONS))
      .optional()
      .meta({ description: "In For You: why it is there, strongest first." }),
  })
  .meta({ id: "Post" });
export type Post = z.infer<typeof postSchema>;

const TAG_RULE = {
  error: () =>
    t("A hashtag is one word of up to {hashtagLength} letters, digits and underscores.", {
      hashtagLength: LIMITS.hashtagLength,
    }),
};

const editableSchema = z.object({
  content: paragraphs(LIMITS.textLength).min(1, { error: () => t("Please add some content to your post.") }),
  mood: z.enum(MOODS).optional(),
  hashtags: z
    .array(z.string())
    .max(LIMITS.hashtags, {
      error: () =>
        t("Use at most {hashtags, plural, one {# hashtag} other {# hashtags}}.", {
          hashtags: LIMITS.hashtags,
        }),
    })
    .refine((tags) => tags.every(cleanTag), TAG_RULE)
    .optional(),
  musicTrack: line(LIMITS.musicTrackLength).nullish(),
  trackId: id.nullish().meta({ description: "A track of the catalogue, which then supplies `musicTrack`." }),
  isAiGenerated: z.boolean().optional(),
  privacy: z.enum(PRIVACIES).optional(),
  ...choicesSchema.partial().shape,
});
export type PostChanges = Partial<z.infer<typeof editableSchema>>;

const newPostSchema = editableSchema.extend({
  mediaId: id.nullish().meta({ description: "It may still be processing: the post then publishes itself." }),
  mediaUrl: z
    .string()
    .max(500)
    .nullish()
    .meta({ description: "The address of your own upload, instead of `mediaId`." }),
  mediaType: z.enum(MEDIA_KINDS).nullish(),
  userId: id.nullish(),
});
export type NewPost = z.infer<typeof newPostSchema>;

export const moodFilter = z
  .enum([...MOODS, "all"])
  .optional()
  .transform((mood) => (mood === "all" ? undefined : mood));

const postFilter = { mood: moodFilter, mediaType: z.enum(MEDIA_KINDS).optional() };
const newestFirst = {
  ...paging(20),
  before: idText.optional().meta({ description: "Continue after this post." }),
};

const postQuerySchema = z.object({
  ...postFilter,
  ...newestFirst,
  feed: z.enum(["latest", "following"]).default("latest"),
  tag: line(LIMITS.hashtagLength + 1).optional(),
  track: idText.optional().meta({ description: "Only those that use this track." }),
});
export type PostQuery = z.infer<typeof postQuerySchema>;

const idList = z
  .string()
  .regex(/^(\d{1,9}(,\d{1,9})*)?$/, { error: () => t("Give ids with commas between them.") });

const forYouQuerySchema = z.object({
  ...postFilter,
  limit: paging(10).limit,
  feeling: z.enum(MOODS).optional().meta({ description: "Favours this mood, without filtering." }),
  seen: idList
    .optional()
    .transform((text) => (text ? text.split(",").map(Number).slice(-LIMITS.seenPosts) : []))
    .meta({ description: "The ids that you have been given so far, with commas between them." }),
});
export type ForYouQuery = z.infer<typeof forYouQuerySchema>;

const posts = z.array(postSchema);

const likeCall = (summary: string) =>
  ({
    ...userAction(summary),
    body: z.object({ userId: id.nullish() }),
    reply: z.object({ likes: count, isLiked: z.boolean() }),
  }) satisfies Call;

export const postCalls = {
  "GET /api/posts": {
    summary: "Posts, newest first",
    access: "anyone",
    query: postQuerySchema,
    reply: posts,
    provides: ["posts"],
  },
  "GET /api/posts/current": {
    summary: "Those of these posts that still belong in your feeds, as they are now",
    access: "anyone",
    query: z.object({
      ids: idList
        .transform((text) => (text ? text.split(",").map(Number) : []))
        .refine((ids) => ids.length <= LIMITS.checkedPosts, {
          error: () =>
            t("Give at most {checkedPosts, plural, one {# id} other {# ids}}.", {
              checkedPosts: LIMITS.checkedPosts,
            }),
        }),
    }),
    reply: posts,
    provides: ["posts"],
  },
  "POST /api/posts": {
    summary: "Share a post",
    access: "user",
    body: newPostSchema,
    reply: postSchema,
    creates: { what: msg("post"), page: "/post/:id" },
    invalidates: ["posts", "music", "storage"],
  },
  "GET /api/posts/:id": {
    summary: "One post",
    access: "anyone",
    params: idParams,
    reply: postSchema,
    provides: ["post:id"],
  },
  "PATCH /api/posts/:id": {
    ...userAction("Edit your post"),
    body: editableSchema.partial(),
    reply: postSchema,
    invalidates: ["posts", "post:id", "music", "storage"],
  },
  "DELETE /api/posts/:id": {
    ...userAction("Delete a post, as its author or a moderator"),
    invalidates: ["posts", "post:id", "music", "storage"],
  },
  "POST /api/posts/:id/like": { ...likeCall("Like a post"), invalidates: [] },
  "DELETE /api/posts/:id/like": { ...likeCall("Take a like back"), invalidates: [] },
  "POST /api/posts/:id/save": {
    ...userAction("Save a post, which only you can see that you did"),
    invalidates: [],
  },
  "DELETE /api/posts/:id/save": { ...userAction("Remove a post from your saved ones"), invalidates: [] },
  "POST /api/posts/:id/share": {
    ...userAction("Count a share, once for each person"),
    reply: z.object({ shares: count }),
    invalidates: [],
  },
  "POST /api/posts/:id/view": {
    ...userAction("Say that you saw a post, and how much of its clip"),
    budget: "mark",
    body: z.object({ completion: z.number().min(0).max(1).optional() }),
    invalidates: [],
  },
  "POST /api/posts/:id/not-interested": {
    ...userAction("Keep a post out of For You, and show less of its author there"),
    invalidates: [],
  },
  "DELETE /api/posts/:id/not-interested": { ...userAction("Undo that"), invalidates: [] },
  "GET /api/users/:id/posts": {
    summary: "Someone's posts, newest first. Your own include those that aren't published",
    access: "anyone",
    params: idParams,
    query: z.object({ ...postFilter, ...newestFirst }),
    reply: posts,
    provides: ["posts"],
  },
  "GET /api/users/:id/liked": {
    summary: "Posts that someone liked",
    access: "anyone",
    params: idParams,
    query: z.object(paging(20)),
    reply: posts,
    provides: ["posts"],
  },
  "GET /api/users/:id/replies": {
    summary: "Someone's comments on posts, newest first",
    access: "anyone",
    params: idParams,
    query: z.object(newestFirst),
    reply: z.array(z.object({ id, content: z.string(), createdAt: timestamp, post: postSchema })),
    provides: ["posts"],
  },
  "GET /api/me/post-choices": {
    summary: "What a new post of yours allows unless it says otherwise, which is what you last chose",
    access: "user",
    reply: choicesSchema,
    provides: ["posts"],
  },
  "GET /api/me/saved": {
    summary: "Posts that you saved",
    access: "user",
    query: z.object(paging(20)),
    reply: posts,
    provides: ["posts"],
  },
} satisfies Calls;

export const feedCalls = {
  "GET /api/posts/for-you": {
    summary: "Posts ranked for you",
    access: "anyone",
    query: forYouQuerySchema,
    reply: posts,
    provides: ["posts"],
  },
} satisfies Calls;
