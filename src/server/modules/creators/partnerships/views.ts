import { sql } from "kysely";
import type { Partnership, PartnershipQuery } from "../../../../contract/api/partnerships.ts";
import { asc, type Db, desc, Lookup, readPage } from "../../../platform/database/index.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { loadPeople } from "../../accounts/index.ts";
import { viewPosts } from "../../posts/index.ts";
import { isBlocked } from "../../social/index.ts";
import type { PartnershipRow } from "../tables.ts";

async function viewAll(db: Db, rows: PartnershipRow[], viewer: Viewer): Promise<Partnership[]> {
  const userIds = rows.flatMap(({ sponsorId, creatorId }) => [sponsorId, creatorId]);
  const postIds = rows.flatMap(({ postId }) => postId ?? []);
  const [people, visiblePosts] = await Promise.all([loadPeople(db, userIds), viewPosts(db, postIds, viewer)]);
  const posts = new Lookup(visiblePosts);
  return rows.map((row) => ({
    ...row,
    sponsor: people.get(row.sponsorId),
    creator: people.get(row.creatorId),
    post: posts.find(row.postId),
    createdAt: row.createdAt.toISOString(),
    dueAt: row.dueAt?.toISOString() ?? null,
  }));
}

export async function viewPartnership(db: Db, row: PartnershipRow, viewer: Viewer): Promise<Partnership> {
  return new Lookup(await viewAll(db, [row], viewer)).get(row.id);
}

/** A block hides a sponsor's offers, except those that the creator has taken on. */
export async function listPartnerships(
  db: Db,
  viewer: Viewer,
  { as, ...page }: PartnershipQuery,
): Promise<Partnership[]> {
  const isWelcome = sql<boolean>`(
    status in ('accepted', 'delivered', 'paid') or not ${isBlocked(viewer.id, sql.ref("partnerships.sponsorId"))})`;
  const listed = db.selectFrom("partnerships").selectAll().where(`${as}Id`, "=", viewer.id).where(isWelcome);
  const rows = await readPage(listed, page, [asc(sql`due_at is null`), desc("id")]);
  return viewAll(db, rows, viewer);
}
