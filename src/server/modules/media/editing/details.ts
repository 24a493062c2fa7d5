import { msg } from "../../../../contract/words.ts";
import { transact } from "../../../platform/database/index.ts";
import { badInput, conflict } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";
import { justVideo } from "../convert/composition.ts";
import { makePosterAt } from "../convert/poster.ts";
import { inSeconds } from "../convert/programs.ts";
import { findEditable } from "../grants.ts";
import { withClip } from "../processing/source.ts";
import { assertDiskRoom } from "../room.ts";
import type { MediaRow } from "../tables.ts";
import { signalOwner } from "../views.ts";
import { replaceFile } from "./replace.ts";

/** Browsers measure a clip a little differently, so a cover just past its end means its last frame. */
const END_SLACK_SECONDS = 0.5;
const COVER_LIMIT_SECONDS = 60;

export async function setAltText(platform: Platform, media: MediaRow, altText: string): Promise<void> {
  await transact(platform.db, async (tx) => {
    await findEditable(tx, media.ownerId, media.id);
    await tx.updateTable("media").set({ altText }).where("id", "=", media.id).execute();
    signalOwner(platform, tx, media);
  });
}

function drawCover(platform: Platform, media: MediaRow, seconds: number, folder: string) {
  const noCover = () =>
    badInput("wrong_kind", msg("Only a video has a cover to choose.")).about("coverSeconds");
  if (media.kind !== "video") throw noCover();
  if (media.status !== "ready")
    throw conflict("media_processing", msg("Choose a cover once the video is ready."));
  return withClip(platform, media, async ({ picture, ...clip }) => {
    if (!picture) throw noCover();
    if (seconds > clip.lengthSeconds + END_SLACK_SECONDS) {
      throw badInput(
        "past_clip_end",
        msg("The video lasts only {seconds, number, ::.#} seconds.", { seconds: clip.lengthSeconds }),
      ).about("coverSeconds");
    }
    const lastFrame = Math.max(clip.lengthSeconds - 1 / picture.frameRate, 0);
    return makePosterAt(justVideo({ ...clip, picture }), Math.min(seconds, lastFrame), {
      folder,
      endsAt: inSeconds(COVER_LIMIT_SECONDS),
    });
  });
}

export async function setCover(platform: Platform, media: MediaRow, seconds: number): Promise<void> {
  await assertDiskRoom(platform);
  await platform.storage.withScratch(async (folder) => {
    const { file, ...cover } = await drawCover(platform, media, seconds, folder);
    await replaceFile(platform, media, { folder, file }, (tx) =>
      tx.updateTable("media").set(cover).where("id", "=", media.id).execute(),
    );
  });
}
