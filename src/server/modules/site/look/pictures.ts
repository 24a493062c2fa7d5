// Makes an admin's upload the site's logo or banner.
import type { Look, LookPicture } from "../../../../contract/api/site-look.ts";
import { LOOK_LIMITS } from "../../../../contract/look.ts";
import { msg } from "../../../../contract/words.ts";
import type { Db } from "../../../platform/database/index.ts";
import { badInput, conflict, notFound, Refusal } from "../../../platform/errors.ts";
import { type Platform, within } from "../../../platform/platform.ts";
import { claimMedia, readVariant } from "../../media/index.ts";

/** In pixels. A page fetches the smallest copy that is this wide. */
const SHOWN_WIDTH = { logo: 1, banner: 1280 };

async function claimPicture(tx: Db, actorId: number, mediaId: number, field: string, shownWidth: number) {
  const { variants } = await claimMedia(tx, actorId, mediaId, ["image"]).catch((error) => {
    throw error instanceof Refusal ? error.about(field) : error;
  });
  const largest = variants.at(-1);
  if (!largest)
    throw conflict("media_processing", msg("Wait until the picture is ready, then save.")).about(field);
  const shown: LookPicture = { mediaId, ...(variants.find(({ width }) => width >= shownWidth) ?? largest) };
  return { shown, largest };
}

export async function takeLogo(
  platform: Platform,
  tx: Db,
  actorId: number,
  mediaId: number,
): Promise<NonNullable<Look["logo"]>> {
  const field = "logoMediaId";
  const { shown, largest } = await claimPicture(tx, actorId, mediaId, field, SHOWN_WIDTH.logo);
  const { logoLeastPixels: pixels, logoMostRatio: ratio } = LOOK_LIMITS;
  const [short, long] = [Math.min(largest.width, largest.height), Math.max(largest.width, largest.height)];
  if (long < pixels)
    throw badInput(
      "logo_too_small",
      msg("A logo must be at least {pixels} pixels across.", { pixels }),
    ).about(field);
  if (long > short * ratio) {
    const message = msg("A logo's long side can be at most {ratio} times its short side.", { ratio });
    throw badInput("logo_too_long", message).about(field);
  }
  const { examineLogo } = await import("./logo-pixels.ts");
  const file = await readVariant(within(platform, tx), mediaId, SHOWN_WIDTH.logo);
  if (!file) throw notFound(msg("That upload doesn't exist.")).about(field);
  const { isMoving, backing } = await examineLogo(file);
  if (isMoving) throw badInput("logo_moves", msg("A logo must be a still picture.")).about(field);
  return { ...shown, backing };
}

export async function takeBannerPicture(tx: Db, actorId: number, mediaId: number): Promise<LookPicture> {
  const field = "bannerMediaId";
  const { shown, largest } = await claimPicture(tx, actorId, mediaId, field, SHOWN_WIDTH.banner);
  const pixels = LOOK_LIMITS.bannerLeastWidth;
  if (largest.width < pixels)
    throw badInput(
      "banner_too_small",
      msg("A banner must be at least {pixels} pixels wide.", { pixels }),
    ).about(field);
  return shown;
}
