import { z } from "zod";
import { STORY_LIMITS as LIMITS, STORY_PRIVACIES } from "../stories.ts";
import { msg } from "../words.ts";
import { personSchema } from "./accounts.ts";
import type { Calls } from "./call.ts";
import { count, id, idParams, line, paging, timestamp } from "./fields.ts";
import { mediaSchema } from "./media.ts";

const storySchema = z
  .object({
    id,
    userId: id,
    user: personSchema,
    media: mediaSchema.meta({ description: "Only its author sees a story whose file isn't ready." }),
    caption: z.string(),
    privacy: z.enum(STORY_PRIVACIES),
    isSeen: z.boolean(),
    views: count.nullable().meta({ description: "Null for all but its author." }),
    createdAt: timestamp,
    expiresAt: timestamp,
  })
  .meta({ id: "Story" });
export type Story = z.infer<typeof storySchema>;

const newStorySchema = z.object({
  mediaId: id.meta({
    description: `A photo, or a video of up to ${LIMITS.videoSeconds} seconds. It may still be processing.`,
  }),
  caption: line(LIMITS.captionLength).optional(),
  privacy: z.enum(STORY_PRIVACIES).optional(),
});
export type NewStory = z.infer<typeof newStorySchema>;

export const storyCalls = {
  "GET /api/stories": {
    summary:
      "Live stories by person: yours, then those unseen, friends and people you follow first. Paging counts people",
    access: "anyone",
    query: z.object(paging(50)),
    reply: z.array(storySchema),
    provides: ["stories"],
  },
  "GET /api/users/:id/stories": {
    summary: "One person's live stories, oldest first",
    access: "anyone",
    params: idParams,
    reply: z.array(storySchema),
    provides: ["stories"],
  },
  "POST /api/stories": {
    summary: `Share a story for ${LIMITS.hours} hours. Sending the same file again updates that story`,
    access: "user",
    body: newStorySchema,
    reply: storySchema,
    creates: { what: msg("story"), page: "/" },
    invalidates: ["stories"],
  },
  "DELETE /api/stories/:id": {
    summary: "Delete a story, as its author or a moderator",
    access: "user",
    params: idParams,
    invalidates: ["stories"],
  },
  "POST /api/stories/:id/view": {
    summary: "Mark a story as seen",
    access: "user",
    budget: "mark",
    params: idParams,
    invalidates: [],
  },
  "GET /api/stories/:id/viewers": {
    summary: "Who has seen your story, latest first",
    access: "user",
    params: idParams,
    query: z.object(paging(30)),
    reply: z.array(z.object({ user: personSchema, viewedAt: timestamp })),
    provides: ["stories"],
  },
} satisfies Calls;
