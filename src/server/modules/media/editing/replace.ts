import { stat } from "node:fs/promises";
import { join } from "node:path";
import { type Db, transact } from "../../../platform/database/index.ts";
import { Refusal } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { fileKey, type MadeFile, retireFile, storeFiles } from "../files.ts";
import { findEditable } from "../grants.ts";
import { withRoom } from "../room.ts";
import type { MediaRow } from "../tables.ts";
import { signalOwner } from "../views.ts";

/** Serves a new poster or track of captions in place of the old. `change` runs in the same transaction, and may refuse. */
export async function replaceFile(
  platform: Platform,
  media: MediaRow,
  { folder, file }: { folder: string; file: MadeFile },
  change: (tx: Db) => Promise<unknown>,
): Promise<void> {
  const { id: mediaId, ownerId } = media;
  const { name, role, language } = file;
  const { size: bytes } = await stat(join(folder, name));
  await withRoom(platform, { ownerId, bytes }, async (release) => {
    const stored = await storeFiles(platform, mediaId, folder, [file]);
    try {
      await transact(platform.db, async (tx) => {
        await findEditable(tx, ownerId, mediaId);
        await retireFile(platform, tx, { mediaId, role, ...(language && { language }) });
        await change(tx);
        await tx.insertInto("mediaFiles").values(stored).execute();
        await release(tx);
        signalOwner(platform, tx, media);
      });
    } catch (error) {
      // After any other error the transaction may still have committed.
      if (error instanceof Refusal) await platform.storage.remove(fileKey(mediaId, name));
      throw error;
    }
  });
}
