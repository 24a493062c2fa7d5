import { sql } from "kysely";
import { createStory } from "../../server/modules/stories/index.ts";
import { type Db, now, transact } from "../../server/platform/database/index.ts";
import { type SampleStory, STORIES } from "../content/stories.ts";
import { findClip } from "./clips.ts";

/** Each is dated back by its own amount, so that they never all end together. */
async function addStory(tx: Db, { file, minutesAgo, caption, alt }: SampleStory): Promise<void> {
  const { mediaId, ownerId } = await findClip(tx, file);
  if (alt) await tx.updateTable("media").set({ altText: alt }).where("id", "=", mediaId).execute();
  const id = await createStory(tx, ownerId, { mediaId, caption });
  const age = sql`make_interval(mins => ${minutesAgo})`;
  await sql`update stories set created_at = created_at - ${age}, expires_at = expires_at - ${age} where id = ${id}`.execute(
    tx,
  );
}

/** Shares again each sample story that is not live. */
export function renewStories(db: Db): Promise<void> {
  return transact(db, async (tx) => {
    const live = await tx
      .selectFrom("stories")
      .innerJoin("demoClips", "demoClips.mediaId", "stories.mediaId")
      .select("name")
      .where("expiresAt", ">", now)
      .execute();
    const ended = STORIES.filter(({ file }) => !live.some(({ name }) => name === file));
    for (const story of ended) await addStory(tx, story);
  });
}
