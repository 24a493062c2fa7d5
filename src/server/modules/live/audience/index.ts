import "./tables.ts";
import type { Db } from "../../../platform/database/index.ts";
import { scheduledJob } from "../../../platform/jobs/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { personBlocked } from "../../social/index.ts";
import { tipSent } from "../../tips/index.ts";
import { streamChanged } from "../life-cycle.ts";
import { verifyMarks } from "./marks.ts";
import { payOwedRefunds, refundAll, refundBlocked, refundTicketsJob } from "./refunds.ts";
import { settleTickets, verifyTickets } from "./tickets.ts";
import { showTip } from "./tips.ts";

export { audienceRoutes } from "./routes.ts";

export const audienceJobs = (platform: Platform) => [
  streamChanged.listen("live:settle-tickets", ({ streamId }) => settleTickets(platform, streamId)),
  refundTicketsJob.handle(({ streamId }) => refundAll(platform, streamId)),
  scheduledJob("live:pay-owed-refunds", "*/5 * * * *", () => payOwedRefunds(platform)),
  personBlocked.listen("live:refund-blocked", ({ blockerId, blockedId }) =>
    refundBlocked(platform, blockerId, blockedId),
  ),
  tipSent.listen("live:show-tip", (tip) => showTip(platform, tip)),
];

export const verifyAudience = async (db: Db) => [...(await verifyMarks(db)), ...(await verifyTickets(db))];
