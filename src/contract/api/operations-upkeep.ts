import { z } from "zod";
import type { Calls } from "./call.ts";
import { count, paging, timestamp } from "./fields.ts";

const overviewSchema = z.object({
  waiting: z
    .object({
      reports: count,
      appeals: count,
      disputes: count,
      heldResults: count,
      signUps: count,
      ads: count,
      feedback: count,
      failedJobs: count,
    })
    .partial()
    .meta({ description: "Only the queues that your role can work on." }),
  totals: z.object({
    people: count,
    newPeople: count.meta({ description: "In the last seven days." }),
    posts: count,
    battles: count,
    liveBattles: count,
    votes: count,
  }),
});
export type Overview = z.infer<typeof overviewSchema>;

const failedJobSchema = z
  .object({
    id: z.int(),
    name: z.string(),
    error: z.string(),
    attempts: count,
    maxAttempts: count,
    queuedAt: timestamp,
    nextTryAt: timestamp.nullable().meta({ description: "Null once it has used up its tries." }),
  })
  .meta({ id: "FailedJob" });
export type FailedJob = z.infer<typeof failedJobSchema>;

/** Jobs outnumber everything else, so their ids are 64-bit. */
const jobParams = z.object({ id: z.coerce.number<number>().int().min(1) });

export const upkeepCalls = {
  "GET /api/admin/overview": {
    summary: "What waits for staff, and the site's totals",
    access: "moderator",
    reply: overviewSchema,
    provides: ["overview", "reports", "appeals", "members", "ads", "feedback", "jobs"],
  },
  "GET /api/admin/jobs": {
    summary: "Jobs whose last try failed: those with no tries left first, then the newest",
    access: "admin",
    query: z.object(paging(30)),
    reply: z.array(failedJobSchema),
    provides: ["jobs"],
  },
  "POST /api/admin/jobs/:id/retry": {
    summary: "Run a failed job now, with all its tries again",
    access: "admin",
    params: jobParams,
    invalidates: ["jobs"],
  },
  "DELETE /api/admin/jobs/:id": {
    summary: "Discard a job that has used up its tries. 409 `still_trying` before that",
    access: "admin",
    params: jobParams,
    invalidates: ["jobs"],
  },
} satisfies Calls;
