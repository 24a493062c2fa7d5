import { z } from "zod";
import { EARNING_TYPES } from "../credits.ts";
import type { Calls } from "./call.ts";
import { count, id, paging, timestamp } from "./fields.ts";

const spendOnly = count.meta({ description: "The part that can be spent here but not cashed out." });

const summarySchema = z.object({
  totalEarnings: count,
  thisMonth: count.meta({ description: "Since the first of the month, in UTC." }),
  spendOnly,
  platformFee: count.meta({ description: "On the part that can be cashed out." }),
  netEarnings: count,
  pendingPayouts: count.meta({ description: "Asked for and not yet sent, after the fee." }),
  completedPayouts: count.meta({ description: "Sent and not taken back, after the fee." }),
  byType: z.array(z.object({ type: z.enum(EARNING_TYPES), amount: count })),
});
export type EarningsSummary = z.infer<typeof summarySchema>;

const transactionSchema = z
  .object({
    id,
    type: z.enum(EARNING_TYPES),
    description: z.string(),
    amount: count,
    spendOnly,
    date: timestamp,
    status: z
      .enum(["paid", "pending"])
      .meta({ description: "Paid once none of it waits to be cashed out. The oldest go first." }),
  })
  .meta({ id: "Earning" });
export type Earning = z.infer<typeof transactionSchema>;

const barSchema = z.object({ start: z.string().meta({ format: "date" }), amount: count });
export type ChartBar = z.infer<typeof barSchema>;

export const earningCalls = {
  "GET /api/influencers/earnings": {
    summary: "What you have earned, in credits",
    access: "user",
    reply: summarySchema,
    provides: ["wallet"],
  },
  "GET /api/influencers/earnings/chart": {
    summary: "Your earnings in each recent day, week or month of UTC, oldest first",
    access: "user",
    query: z.object({ by: z.enum(["day", "week", "month"]).default("day") }),
    reply: z.array(barSchema),
    provides: ["wallet"],
  },
  "GET /api/influencers/earnings/transactions": {
    summary: "Your earnings one by one, newest first",
    access: "user",
    query: z.object({ type: z.enum(EARNING_TYPES).optional(), ...paging(20) }),
    reply: z.array(transactionSchema),
    provides: ["wallet"],
  },
  "GET /api/influencers/earnings/transactions.csv": {
    summary: "The same, as a spreadsheet",
    access: "user",
    budget: "write",
    produces: "text/csv",
  },
} satisfies Calls;
