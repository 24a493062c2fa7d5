import { z } from "zod";
import { FEEDBACK_LIMITS } from "../feedback.ts";
import { msg, t } from "../words.ts";
import { personSchema } from "./accounts.ts";
import type { Calls } from "./call.ts";
import { id, idParams, idText, line, paging, paragraphs, timestamp } from "./fields.ts";

const feedbackSchema = z.object({
  id,
  user: personSchema.nullable().meta({ description: "Null for a guest." }),
  content: z.string(),
  page: z.string(),
  done: z.boolean(),
  createdAt: timestamp,
});
export type Feedback = z.infer<typeof feedbackSchema>;

export const feedbackCalls = {
  "POST /api/feedback": {
    summary: "Send feedback to whoever runs the site",
    access: "anyone",
    body: z.object({
      content: paragraphs(FEEDBACK_LIMITS.length).min(1, { error: () => t("Write something first.") }),
      page: line(FEEDBACK_LIMITS.pageLength)
        .startsWith("/", { error: () => t("Give a path on this site.") })
        .default("/"),
    }),
    creates: { what: msg("feedback") },
    invalidates: ["feedback"],
  },
  "GET /api/feedback": {
    summary: "What people have sent, newest first",
    access: "admin",
    query: z.object({
      show: z.enum(["open", "done"]).optional(),
      ...paging(30),
      before: idText.optional(),
    }),
    reply: z.array(feedbackSchema),
    provides: ["feedback"],
  },
  "PATCH /api/feedback/:id": {
    summary: "Mark feedback done, or open it again",
    access: "admin",
    params: idParams,
    body: z.object({ done: z.boolean() }),
    invalidates: ["feedback"],
  },
} satisfies Calls;
