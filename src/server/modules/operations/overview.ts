import { sql } from "kysely";
import type { Overview } from "../../../contract/api/operations-upkeep.ts";
import { type Db, secondsFromNow } from "../../platform/database/index.ts";
import { hasFeature } from "../../platform/features.ts";
import type { Api } from "../../platform/http/index.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { battleCounts, openDisputeCount } from "../battles/index.ts";
import { heldResults } from "../integrity/index.ts";
import { appealsFor, casesFor } from "../moderation/index.ts";
import { failedJobs } from "./failed-jobs.ts";

const WEEK_SECONDS = 7 * 24 * 60 * 60;

const count = sql<number>`count(*)`.as("count");

async function countAll<Name extends string>(
  queries: Record<Name, { executeTakeFirstOrThrow(): Promise<{ count: number }> }>,
): Promise<Record<Name, number>> {
  const counts = {} as Record<Name, number>;
  for (const name in queries) counts[name] = (await queries[name].executeTakeFirstOrThrow()).count;
  return counts;
}

const accounts = (db: Db) => db.selectFrom("users").select(count).where("deletedAt", "is", null);

const moderatorQueues = (db: Db, viewer: Viewer) => ({
  reports: casesFor(db, viewer, "open").select(count),
  appeals: appealsFor(db, viewer).clearSelect().select(count),
  disputes: openDisputeCount(db),
  heldResults: heldResults(db, viewer).select(count),
});

const adminQueues = (db: Db) => ({
  signUps: accounts(db).where("admission", "=", "waiting"),
  feedback: db.selectFrom("feedback").select(count).where("done", "=", false),
  failedJobs: failedJobs(db).select(count),
});

const adQueue = (db: Db) => ({ ads: db.selectFrom("ads").select(count).where("status", "=", "pending") });

function countTotals(db: Db): Promise<Overview["totals"]> {
  const people = accounts(db).where(sql<boolean>`admission = 'admitted' and kind in ('person', 'sample')`);
  return countAll({
    people,
    newPeople: people.where("createdAt", ">", secondsFromNow(-WEEK_SECONDS)),
    posts: db.selectFrom("posts").select(count),
    ...battleCounts(db),
  });
}

export function overviewRoutes(api: Api, platform: Platform): void {
  const { db } = platform;
  api.handle("GET /api/admin/overview", async ({ viewer }) => ({
    waiting: {
      ...(await countAll(moderatorQueues(db, viewer))),
      ...(viewer.role === "admin" && (await countAll(adminQueues(db)))),
      ...(viewer.role === "admin" && hasFeature(platform, "ads") && (await countAll(adQueue(db)))),
    },
    totals: await countTotals(db),
  }));
}
