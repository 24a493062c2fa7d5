import { sql } from "kysely";
import type { Partnership, PartnershipQuery } from "../../../../contract/api/creators-partnerships.ts";
import { asc, type Db, desc, Lookup, readPage } from "../../../platform/database/index.ts";
import type { Platform } from "../../../platform/platform.ts";
import { withTitle } from "../../../platform/titles.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { loadPeople } from "../../accounts/index.ts";
import { spendOnlyIn } from "../../ledger/index.ts";
import { viewPosts } from "../../posts/index.ts";
import { isBlocked } from "../../social/index.ts";
import type { PartnershipRow } from "../tables.ts";

async function viewAll(
  platform: Platform,
  db: Db,
  rows: PartnershipRow[],
  viewer: Viewer,
): Promise<Partnership[]> {
  const userIds = rows.flatMap(({ sponsorId, creatorId }) => [sponsorId, creatorId]);
  const postIds = rows.flatMap(({ postId }) => postId ?? []);
  const [people, visiblePosts] = await Promise.all([loadPeople(db, userIds), viewPosts(db, postIds, viewer)]);
  const posts = new Lookup(visiblePosts);
  const spendOnly = new Map<number, number>();
  for (const { id, kind, dueAt } of rows)
    if (dueAt) spendOnly.set(id, await spendOnlyIn(platform, db, `partnership:${id}`, kind));
  return rows.map((row) => ({
    ...withTitle(row),
    spendOnly: spendOnly.get(row.id) ?? 0,
    sponsor: people.get(row.sponsorId),
    creator: people.get(row.creatorId),
    post: posts.find(row.postId),
    createdAt: row.createdAt.toISOString(),
    dueAt: row.dueAt?.toISOString() ?? null,
  }));
}

export async function viewPartnership(
  platform: Platform,
  db: Db,
  row: PartnershipRow,
  viewer: Viewer,
): Promise<Partnership> {
  return new Lookup(await viewAll(platform, db, [row], viewer)).get(row.id);
}

/** A block hides a sponsor's offers, except those that the creator has taken on. */
export async function listPartnerships(
  platform: Platform,
  viewer: Viewer,
  { as, ...page }: PartnershipQuery,
): Promise<Partnership[]> {
  const { db } = platform;
  const isWelcome = sql<boolean>`(
    status in ('accepted', 'delivered', 'paid') or not ${isBlocked(viewer.id, sql.ref("partnerships.sponsorId"))})`;
  const listed = db.selectFrom("partnerships").selectAll().where(`${as}Id`, "=", viewer.id).where(isWelcome);
  const rows = await readPage(listed, page, [asc(sql`due_at is null`), desc("id")]);
  return viewAll(platform, db, rows, viewer);
}
