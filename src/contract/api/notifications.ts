import { z } from "zod";
import { NOTIFICATION_KIND_NAMES } from "../notification-kinds.ts";
import { personSchema } from "./accounts.ts";
import type { Call, Calls } from "./call.ts";
import { count, id, idParams, idText, paging, timestamp } from "./fields.ts";

const kind = z.enum(NOTIFICATION_KIND_NAMES);

const notificationSchema = z
  .object({
    id: id.meta({ description: "Of the newest in the group." }),
    kind,
    actors: z.array(personSchema).meta({ description: "The latest few of the people behind it." }),
    actorCount: count,
    title: z.string().meta({ description: "The name of its subject or, if it names none, its sentence." }),
    detail: z.string(),
    path: z.string().meta({ description: "The page that it leads to." }),
    isRead: z.boolean(),
    createdAt: timestamp,
  })
  .meta({ id: "Notification" });
export type Notification = z.infer<typeof notificationSchema>;

const settingSchema = z.object({
  kind,
  inbox: z.boolean(),
  email: z.boolean().nullable().meta({ description: "Null for a kind that is never emailed." }),
});
export type NotificationSetting = z.infer<typeof settingSchema>;

const pushSubscriptionSchema = z.object({
  endpoint: z
    .url({ protocol: /^https?$/ })
    .max(2_000)
    .regex(/^[!-~]+$/),
  keys: z.object({ p256dh: z.base64url().length(87), auth: z.base64url().length(22) }),
});
export type PushSubscriptionBody = z.infer<typeof pushSubscriptionSchema>;

const unsubscribeQuery = z.object({ token: z.string().max(200) });

export const followCall = (summary: string) =>
  ({
    summary,
    access: "user",
    params: idParams,
    reply: z.object({ isFollowing: z.boolean() }),
  }) satisfies Call;

export const notificationCalls = {
  "GET /api/notifications": {
    summary: "Your notifications in groups, newest first",
    access: "user",
    query: z.object({ ...paging(30), before: idText.optional() }),
    reply: z.array(notificationSchema),
    provides: ["notifications"],
  },
  "GET /api/notifications/unread": {
    summary: "How many groups are unread, up to 1,000",
    access: "user",
    reply: z.object({ count }),
    provides: ["notifications"],
  },
  "POST /api/notifications/read": {
    summary: "Mark everything read, up to the newest that you were shown",
    access: "user",
    whileSuspended: true,
    budget: "mark",
    body: z.object({ upTo: id }),
    invalidates: ["notifications"],
  },
  "POST /api/notifications/:id/read": {
    summary: "Mark one group read",
    access: "user",
    whileSuspended: true,
    budget: "mark",
    params: idParams,
    invalidates: ["notifications"],
  },
  "GET /api/notification-settings": {
    summary: "Which kinds you get, and where",
    access: "user",
    reply: z.array(settingSchema),
    provides: ["notificationSettings"],
  },
  "PATCH /api/notification-settings/:kind": {
    summary: "Turn a kind on or off",
    access: "user",
    params: z.object({ kind }),
    body: z.object({ inbox: z.boolean().optional(), email: z.boolean().optional() }),
    invalidates: ["notificationSettings"],
  },
  "GET /api/push-subscription": {
    summary: "The site's Web Push key, and where this login's notifications are pushed",
    access: "user",
    reply: z.object({ siteKey: z.string(), endpoint: z.string().nullable() }),
    provides: ["notificationSettings"],
  },
  "PUT /api/push-subscription": {
    summary: "Push notifications to this browser, until this login ends",
    access: "user",
    body: pushSubscriptionSchema,
    invalidates: ["notificationSettings"],
  },
  "DELETE /api/push-subscription": {
    summary: "Stop pushing to this browser",
    access: "user",
    invalidates: ["notificationSettings"],
  },
  "GET /api/unsubscribe": {
    summary: "Leads to the page that offers to unsubscribe. It changes nothing",
    access: "anyone",
    query: unsubscribeQuery,
    produces: "text/html",
  },
  "POST /api/unsubscribe": {
    summary: "Stop one kind of email, by the token in a letter (RFC 8058)",
    access: "anyone",
    whileSuspended: true,
    // A mail provider sends everyone's from a few addresses.
    budget: "mark",
    query: unsubscribeQuery,
    consumes: "application/x-www-form-urlencoded",
    reply: z.object({ kind }),
    invalidates: ["notificationSettings"],
  },
} satisfies Calls;

const battleFollowCall = (summary: string) => ({
  ...followCall(summary),
  reply: z.object({
    isFollowing: z.boolean().meta({ description: "Voting follows a battle too." }),
    isMuted: z.boolean().meta({ description: "You have stopped its news, which a later vote doesn't undo." }),
  }),
});

export const battleFollowCalls = {
  "GET /api/battles/:id/follow": {
    ...battleFollowCall("Whether you follow a battle"),
    provides: ["battle:id", "notificationSettings"],
  },
  "POST /api/battles/:id/follow": {
    ...battleFollowCall("Hear of a battle's start, rounds and result"),
    invalidates: ["notificationSettings"],
  },
  "DELETE /api/battles/:id/follow": {
    ...battleFollowCall("Stop the news of a battle that you follow or voted in"),
    invalidates: ["notificationSettings"],
  },
} satisfies Calls;
