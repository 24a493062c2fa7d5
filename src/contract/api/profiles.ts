import { z } from "zod";
import { ACCOUNT_LIMITS } from "../accounts.ts";
import { CATEGORIES } from "../arenas.ts";
import { SOCIAL_LIMITS } from "../social.ts";
import { CONTENT } from "../tags.ts";
import { displayName, personSchema } from "./accounts.ts";
import type { Call, Calls } from "./call.ts";
import { count, id, idParams, line, paging, paragraphs, timestamp } from "./fields.ts";

const relationSchema = z
  .object({
    isFollowing: z.boolean(),
    followsYou: z.boolean(),
    isFriend: z.boolean(),
    request: z
      .object({ id, isYours: z.boolean() })
      .nullable()
      .meta({ description: "A friend request that is waiting." }),
    isBlocked: z.boolean().meta({ description: "By you." }),
    isMuted: z.boolean(),
    mutualFriends: count,
  })
  .meta({ description: "Where you stand with them. For a guest, all of it is false, null or 0." });

export const userSchema = personSchema
  .extend({
    ...relationSchema.shape,
    bio: z.string(),
    followers: count,
    following: count,
    category: z.enum(CATEGORIES).nullable().meta({ description: "Where they battle most." }),
    createdAt: timestamp,
    email: z.string().optional().meta({ description: "Only in your own." }),
  })
  .meta({ id: "User" });
export type User = z.infer<typeof userSchema>;

const profileSchema = userSchema
  .extend({ posts: count, record: z.object({ wins: count, losses: count, draws: count }) })
  .meta({ id: "Profile" });
export type Profile = z.infer<typeof profileSchema>;

const friendSchema = userSchema
  .extend({
    isOnline: z.boolean(),
    lastSeen: timestamp.nullable(),
    birthday: z.string().meta({ description: "MM-DD. The year is for its owner alone." }),
    recentActivity: z.string().nullable(),
    lastPost: z
      .object({ id, content: z.string(), publishedAt: timestamp })
      .nullable()
      .meta({ description: "Their newest post of those that your feed may show." }),
  })
  .meta({ id: "Friend" });
export type Friend = z.infer<typeof friendSchema>;

const friendRequestSchema = z.object({ id, user: userSchema, requestedAt: timestamp });
export type FriendRequest = z.infer<typeof friendRequestSchema>;

const nameFilter = line(ACCOUNT_LIMITS.nameLength)
  .optional()
  .meta({ description: "Part of a name or username." });

const friendFilterSchema = z.object({
  only: z.enum(["online", "birthdays"]).optional(),
  q: nameFilter,
  ...paging(30),
});
export type FriendFilter = z.infer<typeof friendFilterSchema>;

const requestFilterSchema = z.object({
  direction: z.enum(["received", "sent"]).default("received"),
  q: nameFilter,
  ...paging(30),
});
export type RequestFilter = z.infer<typeof requestFilterSchema>;

const profileChangesSchema = z.object({
  displayName: displayName.optional(),
  bio: paragraphs(SOCIAL_LIMITS.bioLength).optional(),
  avatarMediaId: id.nullish().meta({ description: "A ready photo of yours, or null for no avatar." }),
  language: z
    .string()
    .max(20)
    .nullish()
    .meta({ description: "One of the site's `languages`, or null for your browser's." }),
});
export type ProfileChanges = z.infer<typeof profileChangesSchema>;

const userList = { query: z.object(paging(30)), reply: z.array(userSchema) };
const peopleCall = (summary: string) =>
  ({ summary, access: "anyone", params: idParams, ...userList }) satisfies Call;

export const profileCalls = {
  "GET /api/users": { summary: "People, newest first", access: "anyone", ...userList, provides: ["people"] },
  "GET /api/users/:id": {
    summary: "A profile",
    access: "anyone",
    params: idParams,
    reply: profileSchema,
    provides: ["people", "posts", "security"],
  },
  "GET /api/users/username/:username": {
    summary: "A profile, by username in any case",
    access: "anyone",
    params: z.object({ username: line(100) }),
    reply: profileSchema,
    provides: ["people", "posts", "security"],
  },
  "GET /api/users/:id/followers": {
    ...peopleCall("Who follows someone, newest first"),
    provides: ["people"],
  },
  "GET /api/users/:id/following": {
    ...peopleCall("Whom someone follows, newest first"),
    provides: ["people"],
  },
  "GET /api/users/:id/suggested": {
    ...peopleCall("People to follow. They are chosen for whoever is signed in, whatever the id"),
    provides: ["people"],
  },
  "PATCH /api/me": {
    summary: "Edit your profile",
    access: "user",
    body: profileChangesSchema,
    reply: profileSchema,
    invalidates: CONTENT,
  },
  "GET /api/me/blocked": {
    summary: "Whom you have blocked",
    access: "user",
    ...userList,
    provides: ["people"],
  },
  "GET /api/me/muted": { summary: "Whom you have muted", access: "user", ...userList, provides: ["people"] },
  "GET /api/friends": {
    summary: "Your friends",
    access: "user",
    query: friendFilterSchema,
    reply: z.array(friendSchema),
    provides: ["friends"],
  },
  "GET /api/friends/counts": {
    summary: "How many there are on each tab of Friends",
    access: "user",
    reply: z.object({ friends: count, online: count, requests: count, birthdays: count }),
    provides: ["friends"],
  },
  "GET /api/friends/requests": {
    summary: "Friend requests that are waiting, newest first",
    access: "user",
    query: requestFilterSchema,
    reply: z.array(friendRequestSchema),
    provides: ["friends"],
  },
} satisfies Calls;
