import type { ProfileChanges } from "../../../contract/api/profiles.ts";
import { msg } from "../../../contract/words.ts";
import { type Db, transact } from "../../platform/database/index.ts";
import { conflict } from "../../platform/errors.ts";
import { setPublicFace } from "../accounts/index.ts";
import { claimMedia, dropGrant, setGrant } from "../media/index.ts";

/** Sharp on a dense screen at the largest size that an avatar is shown. */
const AVATAR_PIXELS = 256;

/** Returns the avatar's address. It shows beside a battle's clips too, which no block may touch. */
async function takeAsAvatar(tx: Db, userId: number, mediaId: number | null): Promise<string | null> {
  const use = `avatar:${userId}`;
  if (mediaId === null) {
    await dropGrant(tx, use);
    return null;
  }
  const { status, variants, url } = await claimMedia(tx, userId, mediaId, ["image"]);
  if (status !== "ready")
    throw conflict("media_processing", msg("Wait until your photo is ready, then save."));
  await setGrant(tx, use, { mediaIds: [mediaId], audience: "everyone" });
  return variants.find(({ width, height }) => Math.min(width, height) >= AVATAR_PIXELS)?.url ?? url;
}

export function editProfile(
  db: Db,
  userId: number,
  { displayName, bio, avatarMediaId }: ProfileChanges,
): Promise<void> {
  return transact(db, async (tx) => {
    const avatar = avatarMediaId === undefined ? undefined : await takeAsAvatar(tx, userId, avatarMediaId);
    await setPublicFace(tx, userId, { displayName, avatar });
    if (bio === undefined) return;
    await tx
      .insertInto("profiles")
      .values({ userId, bio })
      .onConflict((existing) => existing.column("userId").doUpdateSet({ bio }))
      .execute();
  });
}
