// A draft is a video's first rendition at half its frames. It stands in until the real one is made.
import { sql } from "kysely";
import type { Db } from "../../platform/database/index.ts";

export const DRAFT_NAME = "draft.mp4";

/** For a query on `media`: its draft has not been replaced yet. */
export const playsDraft = sql<boolean>`exists (
  select from media_files draft
  where draft.media_id = media.id and draft.name = ${DRAFT_NAME} and draft.role = 'rendition'
)`;

/** It is no longer listed, but open pages still hold its address. It goes with the original. */
export async function supersedeDraft(tx: Db, mediaId: number): Promise<void> {
  await tx
    .updateTable("mediaFiles")
    .set({ role: "superseded", width: null, height: null })
    .where((eb) => eb.and({ mediaId, name: DRAFT_NAME }))
    .execute();
}
