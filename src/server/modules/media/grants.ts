// Who may see an upload, and what keeps it from being swept.

import { type Expression, type ExpressionBuilder, sql } from "kysely";
import { hasRole } from "../../../contract/accounts.ts";
import { msg } from "../../../contract/words.ts";
import { anyOf, type Db, now } from "../../platform/database/index.ts";
import type { Tables } from "../../platform/database/tables.ts";
import { conflict, notFound } from "../../platform/errors.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { maySee } from "../social/index.ts";
import { isRecalled } from "./borrowing.ts";
import type { Audience, MediaRow } from "./tables.ts";
import { isWithheld } from "./withholding.ts";

type OnMedia = ExpressionBuilder<Tables, "media">;

interface Grant {
  mediaIds: number[];
  audience: Audience;
  /** Those who may see them besides the audience. */
  viewerIds?: number[];
  expiresAt?: Date;
  /** While it lasts, nothing that viewers see of these uploads can change. */
  frozen?: boolean;
  /** For `withheld`: when the files are deleted. Without it they are kept for as long as it lasts. */
  eraseAt?: Date;
  /** For the site's own pictures: while it lasts, deleting the uploader's account leaves them. */
  outlivesOwner?: boolean;
}

/** Says which files a use, such as `entry:12`, holds and who may see them, in place of what it held. */
export async function setGrant(tx: Db, use: string, grant: Grant): Promise<void> {
  const { mediaIds, audience, expiresAt = null, frozen = false, eraseAt = null, viewerIds = null } = grant;
  await dropGrant(tx, use);
  if (mediaIds.length === 0) return;
  const terms = {
    audience,
    expiresAt,
    frozen,
    eraseAt,
    viewerIds,
    outlivesOwner: grant.outlivesOwner ?? false,
  };
  await tx
    .insertInto("mediaGrants")
    .values([...new Set(mediaIds)].map((mediaId) => ({ use, mediaId, ...terms })))
    .onConflict((clash) => clash.columns(["use", "mediaId"]).doUpdateSet(terms))
    .execute();
}

/** Changes who may see what these uses hold. */
export async function changeGrants(
  tx: Db,
  uses: string[],
  terms: Required<Pick<Grant, "audience" | "viewerIds" | "frozen">>,
): Promise<void> {
  await tx.updateTable("mediaGrants").set(terms).where("use", "=", anyOf(uses)).execute();
}

/** The rows stay, expired, because the sweep counts its grace period from the end of the last use. */
export async function dropGrant(tx: Db, ...uses: string[]): Promise<void> {
  await tx
    .updateTable("mediaGrants")
    .set({ expiresAt: sql`least(expires_at, ${now})` })
    .where("use", "=", anyOf(uses))
    .execute();
}

/** What holds an upload now. */
export const listUses = (db: Db, mediaId: number) =>
  db
    .selectFrom("mediaGrants")
    .select(["use", "audience"])
    .where("mediaId", "=", mediaId)
    .where(sql<boolean>`coalesce(expires_at > ${now}, true)`)
    .execute();

export async function unfreezeGrant(tx: Db, use: string): Promise<void> {
  await tx.updateTable("mediaGrants").set({ frozen: false }).where("use", "=", use).execute();
}

export const grantsLastingPast = (eb: OnMedia, time: Expression<Date>) =>
  eb
    .selectFrom("mediaGrants")
    .whereRef("mediaGrants.mediaId", "=", "media.id")
    .where(sql<boolean>`coalesce(expires_at > ${time}, true)`);

export const usedAfter = (time: Expression<Date>) => (eb: OnMedia) => eb.exists(grantsLastingPast(eb, time));

/** A report keeps it. */
export const isReported = (eb: OnMedia) =>
  eb.exists(grantsLastingPast(eb, now).where("audience", "=", "moderators"));

export const outlivesOwner = (eb: OnMedia) =>
  eb.exists(grantsLastingPast(eb, now).where("outlivesOwner", "=", true));

/** Only such a file may go into a shared cache, where nobody is asked who they are. */
export const publicAfter = (time: Expression<Date>) => (eb: OnMedia) =>
  eb.and([eb.exists(grantsLastingPast(eb, time).where("audience", "=", "everyone")), eb.not(isWithheld())]);

/** The access rule for a query on `media`: its owner, and whomever a grant allows. */
export function visibleTo(viewer: { id: number | Expression<number>; role: Viewer["role"] } | null) {
  const openTo: Audience[] = viewer?.role === "admin" ? ["everyone", "admins"] : ["everyone"];
  const isInAudience = maySee(viewer?.id, sql.ref("media.ownerId"), sql.ref("audience"));
  const allows = sql<boolean>`(audience = any(${sql.lit(`{${openTo}}`)}) or ${isInAudience} or ${viewer?.id ?? 0} = any(viewer_ids))`;
  return (eb: OnMedia) => {
    const grants = grantsLastingPast(eb, now);
    const isGranted = eb.and([eb.exists(grants.where(allows)), eb.not(isRecalled())]);
    const isAllowed = eb.or([eb("media.ownerId", "=", viewer?.id ?? 0), isGranted]);
    const isServed = eb.and([isAllowed, eb.not(isWithheld())]);
    if (!viewer || !hasRole(viewer.role, "moderator")) return isServed;
    return eb.or([isServed, eb.and([isReported(eb), eb("media.ownerId", "<>", viewer.id)])]);
  };
}

export const selectOwned = (db: Db, ownerId: number, id: number) =>
  db
    .selectFrom("media")
    .selectAll()
    .where((eb) => eb.and({ id, ownerId }));

/** An upload that its owner is about to change. In a transaction, it is locked until that ends. */
export function findOwned(db: Db, ownerId: number, mediaId: number): Promise<MediaRow> {
  return selectOwned(db, ownerId, mediaId)
    .where((eb) => eb.not(isWithheld()))
    .$if(db.isTransaction, (query) => query.forUpdate())
    .executeTakeFirstOrThrow(() => notFound(msg("That upload doesn't exist.")));
}

/** Like `findOwned`, for a change that viewers would see. What is being judged must stay as it was seen. */
export async function findEditable(tx: Db, ownerId: number, mediaId: number): Promise<MediaRow> {
  const media = await findOwned(tx, ownerId, mediaId);
  const frozen = await tx
    .selectFrom("media")
    .select("id")
    .where("id", "=", mediaId)
    .where((eb) => eb.exists(grantsLastingPast(eb, now).where("frozen", "=", true)))
    .executeTakeFirst();
  if (frozen) {
    throw conflict(
      "media_frozen",
      msg("That upload is in a contest or an ad, so it can't change until that is over."),
    );
  }
  return media;
}
