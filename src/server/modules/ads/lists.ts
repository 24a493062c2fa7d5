import { sql } from "kysely";
import { AD_LIMITS, type AdStatus, isOpenAd } from "../../../contract/ads.ts";
import type { Ad, AdDay, Campaign } from "../../../contract/api/ads.ts";
import type { Page } from "../../../contract/api/fields.ts";
import { msg } from "../../../contract/words.ts";
import { anyOf, asc, type Db, desc, Lookup, now, readPage } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { withTitle } from "../../platform/titles.ts";
import { isSuspended, loadPeople } from "../accounts/index.ts";
import { loadMedia } from "../media/index.ts";
import { wantsToSee } from "../social/index.ts";
import type { AdRow } from "./tables.ts";
import { type AdViewer, markOf, readDay } from "./viewers.ts";

const ownerIsSuspended = isSuspended(sql.ref("ads.userId"));

const selectAds = (db: Db) => db.selectFrom("ads").selectAll().select(ownerIsSuspended.as("isSuspended"));

type Row = AdRow & { isSuspended: boolean };

function stopperOf(ad: Row): Campaign["stoppedBy"] {
  if (!isOpenAd(ad)) return null;
  if (ad.removed) return "removal";
  return ad.isSuspended ? "suspension" : null;
}

/** The reply's schema drops the columns that it doesn't name. */
async function toCampaigns(db: Db, rows: Row[]): Promise<Campaign[]> {
  const userIds = rows.map(({ userId }) => userId);
  const mediaIds = rows.flatMap(({ mediaId }) => mediaId ?? []);
  const [people, media] = await Promise.all([loadPeople(db, userIds), loadMedia(db, mediaIds)]);
  return rows.map((row) => ({
    ...withTitle(row),
    user: people.get(row.userId),
    stoppedBy: stopperOf(row),
    media: isOpenAd(row) && !row.removed ? media.find(row.mediaId) : null,
    createdAt: row.createdAt.toISOString(),
  }));
}

function toAd(campaign: Campaign, isLiked: boolean): Ad {
  const { kind, url = null, posterUrl = null } = campaign.media ?? {};
  const shared = { ...campaign, mediaUrl: url, isLiked };
  return kind === "video"
    ? { ...shared, mediaType: "video", videoUrl: url, imageUrl: posterUrl }
    : { ...shared, mediaType: "image", videoUrl: null, imageUrl: url };
}

/** Shuffled by the hour: every ad gets its turn at the top, and a refresh moves nothing on the page. */
export async function activeAds(platform: Platform, viewer: AdViewer): Promise<Ad[]> {
  const { db } = platform;
  const rows = await selectAds(db)
    .where("status", "=", "active")
    .where((eb) => eb.not(ownerIsSuspended))
    .where(wantsToSee(viewer.userId, sql.ref("ads.userId")))
    .orderBy(sql`md5(id || ':' || (select date_trunc('hour', ${now})::text))`)
    .limit(AD_LIMITS.served)
    .execute();
  if (rows.length === 0) return [];

  const like = markOf(platform, viewer, "like", await readDay(db));
  const liked = await db
    .selectFrom("adMarks")
    .select("adId")
    .where("adId", "=", anyOf(rows.map(({ id }) => id)))
    .where((eb) => eb.and(like))
    .execute();
  const likedIds = new Set(liked.map(({ adId }) => adId));
  return (await toCampaigns(db, rows)).map((campaign) => toAd(campaign, likedIds.has(campaign.id)));
}

export async function loadCampaign(db: Db, id: number): Promise<Campaign> {
  const rows = await selectAds(db).where("id", "=", id).execute();
  return new Lookup(await toCampaigns(db, rows)).get(id);
}

export async function campaignsBy(db: Db, userId: number, page: Page): Promise<Campaign[]> {
  const own = selectAds(db).where("userId", "=", userId);
  return toCampaigns(db, await readPage(own, page, [desc("id")]));
}

export async function campaignsIn(db: Db, status: AdStatus, page: Page): Promise<Campaign[]> {
  const queue = selectAds(db).where("status", "=", status);
  return toCampaigns(db, await readPage(queue, page, [asc("id")]));
}

export async function loadReport(db: Db, id: number, userId: number): Promise<AdDay[]> {
  await selectAds(db)
    .where((eb) => eb.and({ id, userId }))
    .executeTakeFirstOrThrow(() => notFound(msg("That ad doesn't exist.")));
  return db
    .selectFrom("adDays")
    .selectAll()
    .where("adId", "=", id)
    .orderBy("day", "desc")
    .limit(AD_LIMITS.reportDays)
    .execute();
}
