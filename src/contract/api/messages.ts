import { z } from "zod";
import { BARRIERS, MESSAGE_LIMITS } from "../messages.ts";
import { msg } from "../words.ts";
import { personSchema } from "./accounts.ts";
import { battleSchema } from "./battle-shapes.ts";
import type { Call, Calls } from "./call.ts";
import { count, id, idText, line, paging, paragraphs, timestamp } from "./fields.ts";
import { postSchema } from "./posts.ts";

const attachmentRefSchema = z.object({ kind: z.enum(["battle", "post"]), id });
export type AttachmentRef = z.infer<typeof attachmentRefSchema>;

const attachmentSchema = z
  .discriminatedUnion("kind", [
    z.object({ kind: z.literal("battle"), battle: battleSchema.nullable() }),
    z.object({ kind: z.literal("post"), post: postSchema.nullable() }),
  ])
  .meta({ description: "The thing as the reader may see it now, or null in its place once it is gone." });
export type Attachment = z.infer<typeof attachmentSchema>;

const messageSchema = z
  .object({
    id,
    isMine: z.boolean(),
    content: z.string(),
    isRemoved: z.boolean(),
    attachment: attachmentSchema.nullable(),
    createdAt: timestamp,
  })
  .meta({ id: "Message" });
export type Message = z.infer<typeof messageSchema>;

const newMessageSchema = z.object({
  content: paragraphs(MESSAGE_LIMITS.length).default(""),
  attachment: attachmentRefSchema.optional(),
});
export type NewMessage = z.infer<typeof newMessageSchema>;

const summarySchema = z.object({
  id: id.meta({ description: "Of its latest message." }),
  person: personSchema,
  isMine: z.boolean(),
  preview: z.string(),
  unread: count,
  createdAt: timestamp,
});
export type ConversationSummary = z.infer<typeof summarySchema>;

const conversationSchema = z
  .object({
    person: personSchema,
    isRequest: z.boolean().meta({ description: "They wrote as a stranger, and you haven't accepted." }),
    unread: count,
    messagesLeft: count.nullable().meta({ description: "Until they accept. Null when there is no cap." }),
    barrier: z.enum(BARRIERS).nullable().meta({ description: "Why you can't send, if you can't." }),
  })
  .meta({ id: "Conversation" });
export type Conversation = z.infer<typeof conversationSchema>;

const page = z.object({ ...paging(30), before: idText.optional() });
export type MessagePage = z.infer<typeof page>;

const boxSchema = z.enum(["chats", "requests"]);
export type Box = z.infer<typeof boxSchema>;

const conversationCall = (summary: string) =>
  ({ summary, access: "user", params: z.object({ username: line(100) }) }) satisfies Call;

export const messageCalls = {
  "GET /api/conversations": {
    summary: "Your conversations or your requests, latest first",
    access: "user",
    query: page.extend({ box: boxSchema.default("chats") }),
    reply: z.array(summarySchema),
    provides: ["conversations"],
  },
  "GET /api/conversations/counts": {
    summary: "Your unread messages and, apart from them, your waiting requests",
    access: "user",
    reply: z.object({ unread: count, requests: count }),
    provides: ["conversations"],
  },
  "GET /api/conversations/with/:username": {
    ...conversationCall("Where you stand with someone, even before a first message"),
    reply: conversationSchema,
    provides: ["conversations"],
  },
  "GET /api/conversations/with/:username/messages": {
    ...conversationCall("The messages between you, newest first"),
    query: page,
    reply: z.array(messageSchema),
    provides: ["conversations"],
  },
  "POST /api/conversations/with/:username/messages": {
    ...conversationCall("Send a message. Replying to a request accepts it"),
    body: newMessageSchema,
    reply: messageSchema,
    creates: { what: msg("message") },
    invalidates: ["conversations"],
  },
  "POST /api/conversations/with/:username/read": {
    ...conversationCall("Mark messages read. The sender is not told"),
    whileSuspended: true,
    budget: "mark",
    body: z.object({ upTo: id }),
    invalidates: ["conversations"],
  },
  "POST /api/conversations/with/:username/accept": {
    ...conversationCall("Accept a message request"),
    invalidates: ["conversations"],
  },
  "POST /api/conversations/with/:username/decline": {
    ...conversationCall("Decline a request. The sender is not told"),
    invalidates: ["conversations"],
  },
} satisfies Calls;
