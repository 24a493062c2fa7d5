import type { Db } from "../../platform/database/index.ts";
import { joinLines, type Reportable } from "../../platform/reportable.ts";
import { setPublicFace } from "../accounts/index.ts";
import { mediaIdIn, setGrant } from "../media/index.ts";
import { editProfile } from "./editing.ts";

interface Face {
  name: string;
  image: string | null;
  bio: string | null;
}

const selectFace = (db: Db, id: number) =>
  db
    .selectFrom("users")
    .leftJoin("profiles", "profiles.userId", "users.id")
    .select(["username", "name", "image", "bio"])
    .where("users.id", "=", id);

function mediaIdsOf({ image }: Face): number[] {
  const mediaId = image && mediaIdIn(image);
  return mediaId ? [mediaId] : [];
}

/** Removing a profile clears its name, bio and photo. The account stays. */
export const reportableProfile: Reportable<Face> = {
  // Or someone could escape a report by blocking their victim. Guests see every profile anyway.
  isVisible: async (db, id) => Boolean(await selectFace(db, id).executeTakeFirst()),
  async describe(db, id) {
    const face = await selectFace(db, id).executeTakeFirst();
    if (!face) return undefined;
    return {
      authorId: id,
      text: joinLines(face.name, `@${face.username}`, face.bio),
      mediaIds: mediaIdsOf(face),
      path: `/profile/${face.username}`,
    };
  },
  async remove(tx, id) {
    const { username, ...face } = await selectFace(tx, id).executeTakeFirstOrThrow();
    await editProfile(tx, id, { displayName: username, bio: "", avatarMediaId: null });
    return face;
  },
  /** Whatever they have filled in again since then stays. */
  async restore(tx, id, before) {
    const current = await selectFace(tx, id).executeTakeFirstOrThrow();
    const displayName = current.name === current.username ? before.name : undefined;
    await editProfile(tx, id, { displayName, bio: current.bio || before.bio || "" });
    if (current.image) return;
    await setPublicFace(tx, id, { avatar: before.image });
    await setGrant(tx, `avatar:${id}`, { mediaIds: mediaIdsOf(before), audience: "everyone" });
  },
};
