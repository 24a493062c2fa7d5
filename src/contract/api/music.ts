import { z } from "zod";
import { MOODS } from "../moods.ts";
import { MUSIC_LIMITS as LIMITS, TRACK_SOURCES } from "../music.ts";
import { msg, t } from "../words.ts";
import { personSchema } from "./accounts.ts";
import type { Calls } from "./call.ts";
import { count, id, idParams, likeState, line, paging, userAction } from "./fields.ts";
import { moodFilter } from "./posts.ts";

export const trackSchema = z
  .object({
    id,
    title: z.string(),
    artist: z.string(),
    thumbnail: z.string().nullable(),
    url: z
      .string()
      .meta({ description: "Its page on its service or, from `versus`, a file that plays as audio." }),
    source: z.enum(TRACK_SOURCES),
    plays: count.meta({ description: "One for each person and day. Opening a link counts as playing it." }),
    duration: z.number().nullable().meta({ description: "In seconds. Unknown for a link." }),
    isLiked: z.boolean(),
    likes: count,
    posts: count.meta({ description: "The public posts that use it." }),
    mood: z.enum(MOODS).nullable(),
    postId: id.nullable().meta({ description: "The audio or video post that it is the sound of." }),
    creator: personSchema.nullable().meta({ description: "That post's author." }),
    isPublic: z.boolean().meta({ description: "Only a public track can be put on a post." }),
    isUsable: z.boolean().meta({ description: "You may mix it into a clip." }),
    mayEdit: z.boolean(),
    isMine: z.boolean(),
  })
  .meta({ id: "Track" });
export type Track = z.infer<typeof trackSchema>;

const detailsSchema = z.object({
  title: line(LIMITS.titleLength).min(1, { error: () => t("Give the track's title.") }),
  artist: line(LIMITS.artistLength).min(1, { error: () => t("Give the artist's name.") }),
  mood: z.enum(MOODS).nullish(),
});

const newLinkSchema = detailsSchema.extend({
  url: z.string().max(LIMITS.linkLength, {
    error: () =>
      t("Use at most {count, plural, one {{count} character} other {{count} characters}}.", {
        count: LIMITS.linkLength,
      }),
  }),
});
export type NewLink = z.infer<typeof newLinkSchema>;

const trackChangesSchema = detailsSchema.partial().extend({
  coverId: id.nullish().meta({ description: "A photo that you uploaded, or null for none." }),
});
export type TrackChanges = z.infer<typeof trackChangesSchema>;

const trackQuerySchema = z.object({
  q: line(LIMITS.linkLength).optional().meta({ description: "Words of a title or artist, or a link." }),
  mood: moodFilter,
  source: z
    .enum(TRACK_SOURCES)
    .optional()
    .meta({ description: "`versus` gives only those that you may mix into a clip." }),
  list: z.enum(["trending", "new", "liked"]).default("trending"),
  ...paging(20),
});
export type TrackQuery = z.infer<typeof trackQuerySchema>;

const tracks = z.array(trackSchema);

export const musicCalls = {
  "GET /api/music": {
    summary: "Browse or search the catalogue",
    access: "anyone",
    budget: "search",
    query: trackQuerySchema,
    reply: tracks,
    provides: ["music"],
  },
  "GET /api/music/trending": {
    summary: "Tracks by their use here in the last week",
    access: "anyone",
    budget: "search",
    query: z.object({ limit: paging(10).limit }),
    reply: tracks,
    provides: ["music"],
  },
  "GET /api/music/suggestions": {
    summary: "Ten tracks for a draft: by its words and mood, then by trend",
    access: "anyone",
    budget: "search",
    query: z.object({ text: line(LIMITS.draftLength).optional(), mood: moodFilter }),
    reply: tracks,
    provides: ["music"],
  },
  "POST /api/music": {
    summary: "Add a link. One that is already in the catalogue is returned as it stands",
    access: "user",
    body: newLinkSchema,
    reply: trackSchema,
    creates: { what: msg("track") },
    invalidates: ["music"],
  },
  "GET /api/music/:id": {
    summary: "One track",
    access: "anyone",
    params: idParams,
    reply: trackSchema,
    provides: ["music"],
  },
  "GET /api/music/:id/demand": {
    summary: "Whether a contest that has this track as its beat demands it of you",
    access: "anyone",
    params: idParams,
    reply: z.object({
      isDemanded: z.boolean(),
      isCreatorBlocked: z.boolean().meta({ description: "You must lift your block to use it." }),
    }),
    provides: ["music"],
  },
  "PATCH /api/music/:id": {
    ...userAction("Correct a link or change a cover, as whoever added the track or a moderator"),
    body: trackChangesSchema,
    reply: trackSchema,
    invalidates: ["music"],
  },
  "DELETE /api/music/:id": {
    ...userAction("Remove a link, as whoever added it or a moderator"),
    invalidates: ["music"],
  },
  "POST /api/music/:id/like": { ...userAction("Like a track"), reply: likeState, invalidates: [] },
  "DELETE /api/music/:id/like": { ...userAction("Take a like back"), reply: likeState, invalidates: [] },
  "POST /api/music/:id/play": {
    ...userAction("Count a play, once a day for each person"),
    budget: "mark",
    reply: z.object({ plays: count }),
    invalidates: [],
  },
} satisfies Calls;
