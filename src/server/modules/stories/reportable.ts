import type { Db } from "../../platform/database/index.ts";
import type { Reportable } from "../../platform/reportable.ts";
import { selectStories } from "./access.ts";

async function setRemoved(tx: Db, id: number, removed: boolean): Promise<void> {
  await tx.updateTable("stories").set({ removed }).where("id", "=", id).execute();
}

export const reportableStory: Reportable = {
  isVisible: async (db, id, viewer) =>
    Boolean(await selectStories(db, viewer).select("id").where("id", "=", id).executeTakeFirst()),
  async describe(db, id) {
    const story = await db
      .selectFrom("stories")
      .selectAll()
      .where((eb) => eb.and({ id, removed: false }))
      .executeTakeFirst();
    return story && { authorId: story.userId, text: story.caption, mediaIds: [story.mediaId] };
  },
  remove: (tx, id) => setRemoved(tx, id, true),
  restore: (tx, id) => setRemoved(tx, id, false),
};
