import { z } from "zod";
import type { Calls } from "./call.ts";

const itemSchema = z
  .object({
    name: z.enum(["https", "mail", "terms", "privacy", "disk", "backup"]),
    ok: z.boolean(),
    advice: z.string().meta({ description: "The remedy, or else how things stand." }),
    path: z.string().nullable().meta({ description: "The console's page for it, if it has one." }),
  })
  .meta({ id: "ChecklistItem" });
export type ChecklistItem = z.infer<typeof itemSchema>;

export const checklistCalls = {
  "GET /api/admin/readiness": {
    summary: "What still stands between the site and the public. For a load balancer, see `GET /api/ready`",
    access: "admin",
    reply: z.array(itemSchema),
    provides: ["checklist", "site", "backups"],
  },
  "POST /api/admin/readiness/test-letter": {
    summary: "Send yourself a letter now, and get the mail server's answer",
    access: "admin",
    budget: "webhookTest",
    reply: z.object({ to: z.string(), isAccepted: z.boolean(), answer: z.string() }),
    invalidates: ["checklist"],
  },
} satisfies Calls;
