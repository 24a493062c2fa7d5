// A link is open to everyone. A sound is read with its post, so it has exactly that post's audience.

import { type Expression, sql } from "kysely";
import type { Privacy } from "../../../contract/privacy.ts";
import { msg } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { notFound } from "../../platform/errors.ts";
import { isSuspended } from "../accounts/index.ts";
import { isWithheld } from "../media/index.ts";
import { maySee, wantsToSee } from "../social/index.ts";
import { postSource } from "./post-source.ts";

const creator = sql.ref<number>("origin.userId");
export const trackPrivacy = sql<Privacy>`coalesce(origin.privacy, 'public')`;
export const artistName = sql<string>`coalesce(tracks.artist, adder.name)`;

const allTracks = (db: Db) =>
  db
    .selectFrom("tracks")
    .innerJoin("users as adder", "adder.id", "tracks.addedBy")
    .leftJoin(postSource().origins.as("origin"), "origin.id", "tracks.postId")
    .where(sql<boolean>`not tracks.removed and origin.removed is not true`);

export const openTracks = (db: Db, readerId: number | Expression<number> | undefined) =>
  allTracks(db).where(sql<boolean>`(origin.id is null or ${maySee(readerId, creator, trackPrivacy)})`);

/** For a query on tracks that the reader may open: whether they may mix it into a clip. */
export const isUsableBy = (readerId: number | undefined) => sql<boolean>`coalesce(
  origin.privacy = 'public' and (origin.shares_sound or ${creator} = ${readerId ?? 0})
  and not ${isSuspended(creator)} and not ${isWithheld(sql.ref("origin.mediaId"))},
  false
)`;

/** A clip's own sound is listed once someone else has used it, and for as long as they may. */
export const isListed = sql<boolean>`(tracks.is_listed and (origin.media_type is distinct from 'video' or origin.shares_sound))`;

/** The tracks that may be in the reader's lists. */
export const catalogue = (db: Db, readerId: number | undefined) =>
  allTracks(db).where(
    sql<boolean>`(origin.id is null or (origin.privacy = 'public' and ${wantsToSee(readerId, creator)}))`,
  );

/** For another module's query: this track's id if the reader may open it, or else null. */
export const trackIfOpen = (db: Db, readerId: Expression<number>, id: Expression<number>) =>
  openTracks(db, readerId).select("tracks.id").where("tracks.id", "=", id);

/** A track that the reader may open, locked until `tx` ends. */
export function lockTrack(tx: Db, id: number, readerId: number) {
  return openTracks(tx, readerId)
    .selectAll("tracks")
    .select(trackPrivacy.as("privacy"))
    .where("tracks.id", "=", id)
    .forNoKeyUpdate("tracks")
    .executeTakeFirstOrThrow(() => notFound(msg("That track doesn't exist.")));
}
