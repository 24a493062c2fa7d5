// Putting an upload to use.
import type { Media } from "../../../contract/api/media.ts";
import { eitherOf, msg, t } from "../../../contract/words.ts";
import type { Db } from "../../platform/database/index.ts";
import { badInput, conflict, notFound } from "../../platform/errors.ts";
import { isRecalled } from "./borrowing.ts";
import { errorOf, FAILURES } from "./failures.ts";
import { selectOwned } from "./grants.ts";
import { queueImprovement } from "./processing/improve.ts";
import { viewMedia } from "./views.ts";
import { isWithheld } from "./withholding.ts";

const nameKind = (kind: Media["kind"]) =>
  t("{kind, select, video {video} image {image} other {audio}}", { kind });

/** One that was sent only to be edited now needs the renditions that it was spared. */
async function finishSource(tx: Db, ownerId: number, id: number): Promise<void> {
  const source = await tx
    .updateTable("media")
    .set({ isForEditing: false })
    .where((eb) => eb.and({ id, ownerId, isForEditing: true }))
    .returningAll()
    .executeTakeFirst();
  if (source?.kind === "video" && source.status === "ready") await queueImprovement(tx, source, 1);
}

/** An upload that its owner is about to use. It is held until `tx` ends, so write the grant in `tx`. */
export async function claimMedia(
  tx: Db,
  ownerId: number,
  mediaId: number,
  kinds: Media["kind"][],
): Promise<Media> {
  await finishSource(tx, ownerId, mediaId);
  const row = await selectOwned(tx, ownerId, mediaId)
    .select([isWithheld().as("isWithheld"), isRecalled().as("isRecalled")])
    .forShare()
    .executeTakeFirst();
  if (!row) throw notFound(msg("That upload doesn't exist.")).about("mediaId");
  if (row.isWithheld) throw conflict("media_removed", FAILURES.withheld()).about("mediaId");
  if (row.isRecalled) throw conflict("media_recalled", FAILURES.recalled()).about("mediaId");
  if (row.status === "failed")
    throw conflict("media_failed", msg("That upload failed. {error}", { error: errorOf(row) ?? "" })).about(
      "mediaId",
    );
  if (!kinds.includes(row.kind)) {
    throw badInput(
      "wrong_kind",
      msg("That upload is {kind}, and this needs {kinds}.", {
        kind: nameKind(row.kind),
        kinds: eitherOf(kinds.map(nameKind)),
      }),
    ).about("mediaId");
  }
  return viewMedia(tx, mediaId);
}
