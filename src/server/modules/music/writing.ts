import type { NewLink, TrackChanges } from "../../../contract/api/music.ts";
import { LINK_RULE, parseMusicLink } from "../../../contract/music-links.ts";
import type { Privacy } from "../../../contract/privacy.ts";
import { msg } from "../../../contract/words.ts";
import { recordStaffAction } from "../../platform/audit.ts";
import { type Db, transact } from "../../platform/database/index.ts";
import { badInput, conflict, forbidden } from "../../platform/errors.ts";
import { defineEvent } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Viewer } from "../../platform/viewer.ts";
import { assertOutranks } from "../accounts/index.ts";
import { claimMedia, dropGrant, setGrant } from "../media/index.ts";
import { notifyOwner } from "../notifications/index.ts";
import { lockTrack } from "./access.ts";
import { mayEdit } from "./views.ts";

export const trackRenamed = defineEvent<{ trackId: number }>("track renamed");

export const coverUse = (trackId: number) => `track:${trackId}`;

type Editor = Pick<Viewer, "id" | "role">;

interface Covered {
  id: number;
  postId: number | null;
  coverId: number | null;
}

/** A sound's cover has its post's audience. A link belongs to nobody, so no block hides its cover. */
export function grantCover(tx: Db, { id, postId, coverId }: Covered, privacy: Privacy): Promise<void> {
  return setGrant(tx, coverUse(id), {
    mediaIds: coverId ? [coverId] : [],
    audience: postId ? privacy : "everyone",
  });
}

/** Returns the track's id. The first to add a link names it. */
export async function addLink(db: Db, addedBy: number, { url, ...details }: NewLink): Promise<number> {
  const link = parseMusicLink(url);
  if (!link) throw badInput("bad_link", LINK_RULE).about("url");
  const { id, removed } = await db
    .insertInto("tracks")
    .values({ ...details, addedBy, source: link.source, linkKey: link.key, url: link.url })
    // This changes nothing, but unlike `doNothing` it returns the row.
    .onConflict((known) => known.columns(["source", "linkKey"]).doUpdateSet({ linkKey: link.key }))
    .returning(["id", "removed"])
    .executeTakeFirstOrThrow();
  if (removed) throw conflict("track_removed", msg("A moderator removed that track.")).about("url");
  return id;
}

const LOGGED_AS = { edited: "track_edited", deleted: "track_removed" } as const;

/** A change to someone else's track is a staff action: it is logged, and they are told. */
async function lockEditable(
  platform: Platform,
  tx: Db,
  id: number,
  viewer: Editor,
  did: keyof typeof LOGGED_AS,
) {
  const track = await lockTrack(tx, id, viewer.id);
  if (!mayEdit(viewer, track))
    throw forbidden("not_owner", msg("Only whoever added a track, or a moderator, can change it."));
  if (track.addedBy !== viewer.id) {
    await assertOutranks(tx, viewer, track.addedBy);
    const action = LOGGED_AS[did];
    await recordStaffAction(tx, { actorId: viewer.id, action, subject: `track:${id}`, detail: track.title });
    await notifyOwner(platform, tx, { did, kind: "track", id, ownerId: track.addedBy });
  }
  return track;
}

export function editTrack(platform: Platform, id: number, viewer: Editor, changes: TrackChanges) {
  const { db, jobs } = platform;
  const { coverId, ...details } = changes;
  return transact(db, async (tx) => {
    const before = await lockEditable(platform, tx, id, viewer, "edited");
    if (before.postId && Object.keys(details).length > 0)
      throw badInput(
        "sound_follows_post",
        msg("A sound takes its name and mood from its post. Edit the post instead."),
      );
    if (coverId && before.postId && before.addedBy !== viewer.id)
      throw forbidden("not_owner", msg("Only its creator can give a sound a cover."));
    if (coverId) await claimMedia(tx, viewer.id, coverId, ["image"]);
    const track = await tx
      .updateTable("tracks")
      .set({ ...details, coverId: coverId === undefined ? before.coverId : coverId })
      .where("id", "=", id)
      .returningAll()
      .executeTakeFirstOrThrow();
    await grantCover(tx, track, before.privacy);
    if (track.title !== before.title || track.artist !== before.artist)
      await jobs.announce(tx, trackRenamed, { trackId: id });
  });
}

export function removeLink(platform: Platform, id: number, viewer: Editor): Promise<void> {
  return transact(platform.db, async (tx) => {
    const { postId } = await lockEditable(platform, tx, id, viewer, "deleted");
    if (postId)
      throw badInput(
        "sound_follows_post",
        msg("A sound goes with its post. Delete the post, or make it private."),
      );
    await tx.deleteFrom("tracks").where("id", "=", id).execute();
    await dropGrant(tx, coverUse(id));
  });
}
