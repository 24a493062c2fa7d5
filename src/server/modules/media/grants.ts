import { type ExpressionBuilder, sql } from "kysely";
import type { Media } from "../../../contract/api/media.ts";
import { type Db, now } from "../../platform/database/index.ts";
import type { Tables } from "../../platform/database/tables.ts";
import { badInput, conflict, notFound } from "../../platform/errors.ts";
import type { Viewer } from "../../platform/viewer.ts";
import type { Audience } from "./tables.ts";
import { toMedia } from "./views.ts";

interface Grant {
  mediaIds: number[];
  audience: Audience;
  expiresAt?: Date;
}

/** Says which files a use, such as `entry:12`, holds and who may see them, in place of what it held. */
export async function setGrant(tx: Db, use: string, { mediaIds, audience, expiresAt }: Grant): Promise<void> {
  await dropGrant(tx, use);
  const rows = [...new Set(mediaIds)].map((mediaId) => ({ use, mediaId, audience, expiresAt }));
  if (rows.length > 0) await tx.insertInto("mediaGrants").values(rows).execute();
}

export async function dropGrant(tx: Db, use: string): Promise<void> {
  await tx.deleteFrom("mediaGrants").where("use", "=", use).execute();
}

/** The access rule for a query on `media`: its owner, and whomever a grant allows. */
export function visibleTo(viewer: Viewer | null) {
  return (eb: ExpressionBuilder<Tables, "media">) =>
    eb.or([
      eb("media.ownerId", "=", viewer?.id ?? 0),
      eb.exists(
        eb
          .selectFrom("mediaGrants")
          .whereRef("mediaGrants.mediaId", "=", "media.id")
          .where("audience", "=", "public")
          .where(sql<boolean>`coalesce(expires_at > ${now}, true)`),
      ),
    ]);
}

/** An upload that its owner is about to use. It is held until `tx` ends, so write the grant in `tx`. */
export async function claimMedia(
  tx: Db,
  ownerId: number,
  mediaId: number,
  kinds: Media["kind"][],
): Promise<Media> {
  const row = await tx
    .selectFrom("media")
    .selectAll()
    .where("id", "=", mediaId)
    .where("ownerId", "=", ownerId)
    .forShare()
    .executeTakeFirst();
  if (!row) throw notFound("upload").about("mediaId");
  if (row.status === "failed")
    throw conflict("media_failed", `That upload failed. ${row.error}`).about("mediaId");
  if (!kinds.includes(row.kind)) {
    throw badInput(`That upload is ${row.kind}, and this needs ${kinds.join(" or ")}.`, "wrong_kind").about(
      "mediaId",
    );
  }
  return toMedia(row);
}
