import { z } from "zod";
import { VOTE_TYPES } from "../battles.ts";
import { CHAT_LIMITS } from "../live-audience.ts";
import { msg, t } from "../words.ts";
import { personSchema } from "./accounts.ts";
import type { Calls } from "./call.ts";
import { count, idParams, line, timestamp } from "./fields.ts";
import { streamSchema } from "./live.ts";
import { tipCalls } from "./tips.ts";

const serialText = z.coerce.number<number>().int().min(0);
const tipCall = tipCalls["POST /api/tips"];

const messageSchema = z
  .object({
    id: count,
    user: personSchema,
    content: z.string(),
    tip: count.nullable().meta({ description: "The credits that came with it." }),
    canRemove: z.boolean(),
    createdAt: timestamp,
  })
  .meta({ id: "ChatMessage" });
export type ChatMessage = z.infer<typeof messageSchema>;

const chatSchema = z.object({
  messages: z.array(messageSchema),
  removedIds: z.array(count),
  cursor: count.meta({ description: "Send it as `after` on the next `chat` signal." }),
});
export type ChatChanges = z.infer<typeof chatSchema>;

const SLOW_RULE = {
  error: () =>
    t("Use from 0 to {longestSlowSeconds, plural, one {# second} other {# seconds}}.", {
      longestSlowSeconds: CHAT_LIMITS.longestSlowSeconds,
    }),
};
const streamCall = (summary: string) => ({ summary, access: "user", params: idParams }) as const;

export const liveAudienceCalls = {
  "GET /api/live/:id/chat": {
    ...streamCall("A stream's chat, oldest first, or what changed in it after a cursor"),
    access: "anyone",
    query: z.object({ after: serialText.default(0) }),
    reply: chatSchema,
    provides: ["chat:id"],
  },
  "POST /api/live/:id/chat": {
    ...streamCall("Write in the chat"),
    budget: "chat",
    body: z.object({
      content: line(CHAT_LIMITS.messageLength).min(1, { error: () => t("Write a message first.") }),
    }),
    reply: z.object({ id: count }),
    creates: { what: msg("message") },
    invalidates: ["chat:id"],
  },
  "DELETE /api/live/:id/chat/:messageId": {
    ...streamCall("Author, streamer or moderator: remove a message"),
    budget: "chatRemoval",
    params: idParams.extend({ messageId: serialText }),
    invalidates: ["chat:id"],
  },
  "PUT /api/live/:id/slow-mode": {
    ...streamCall("Owner: set the wait between one person's messages"),
    body: z.object({
      seconds: z.int(SLOW_RULE).min(0, SLOW_RULE).max(CHAT_LIMITS.longestSlowSeconds, SLOW_RULE),
    }),
    invalidates: ["stream:id"],
  },
  "POST /api/live/:id/reactions": {
    ...streamCall("Float an emoji on everyone's screen"),
    access: "anyone",
    budget: "reaction",
    body: z.object({ type: z.enum(VOTE_TYPES) }),
    invalidates: [],
  },
  "POST /api/live/:id/like": { ...streamCall("Like a stream"), invalidates: ["stream:id", "streams"] },
  "DELETE /api/live/:id/like": { ...streamCall("Take a like back"), invalidates: ["stream:id", "streams"] },
  "POST /api/live/:id/view": {
    ...streamCall("Say that you watched. Each person counts once"),
    access: "anyone",
    budget: "mark",
    invalidates: [],
  },
  "POST /api/live/:id/tips": {
    ...streamCall("Tip the streamer, in view of the audience"),
    body: tipCall.body.pick({ amount: true, message: true }),
    reply: tipCall.reply,
    creates: { what: msg("tip"), page: "/wallet", pays: true, needsKey: true },
    invalidates: ["wallet"],
  },
  "POST /api/live/:id/ticket": {
    ...streamCall("Buy a ticket. Asking again costs nothing"),
    reply: streamSchema,
    invalidates: ["stream:id", "streams", "chat:id", "wallet"],
  },
} satisfies Calls;
