import { isDeepStrictEqual } from "node:util";
import type { Look, LookChoices } from "../../../../contract/api/site-look.ts";
import { recordStaffAction } from "../../../platform/audit.ts";
import type { Platform } from "../../../platform/platform.ts";
import { type StoredLook, selectLook } from "../../../platform/site-look.ts";
import { setGrant } from "../../media/index.ts";
import { changeSite } from "../changing.ts";
import { takeBannerPicture, takeLogo } from "./pictures.ts";

const ACTIONS = [
  ["logo", "logo_changed"],
  ["colours", "colours_changed"],
  ["banner", "banner_changed"],
  ["crown", "crown_renamed"],
  ["shortName", "short_name_changed"],
  ["usesOwnClips", "own_clips_switched"],
] as const;

/** A picture that stays is not claimed again, since another admin may have uploaded it. */
async function keepOrTake<Picture extends { mediaId: number }>(
  current: Picture | null | undefined,
  mediaId: number | null,
  take: (mediaId: number) => Promise<Picture>,
): Promise<Picture | null> {
  if (mediaId === null) return null;
  return current?.mediaId === mediaId ? current : take(mediaId);
}

export async function changeLook(platform: Platform, actorId: number, choices: LookChoices): Promise<Look> {
  const { colours, crown, usesOwnClips, bannerTitle: title, bannerText: text } = choices;
  await changeSite(platform, async (tx) => {
    const before = await selectLook(tx).forUpdate().executeTakeFirstOrThrow();
    const logo = await keepOrTake(before.logo, choices.logoMediaId, (id) =>
      takeLogo(platform, tx, actorId, id),
    );
    const picture = await keepOrTake(before.banner?.picture, choices.bannerMediaId, (id) =>
      takeBannerPicture(tx, actorId, id),
    );
    const banner = picture || title || text ? { title, text, picture } : null;
    const shortName = choices.shortName || null;
    const after: StoredLook = { logo, colours, banner, crown, shortName, usesOwnClips };
    const changes = ACTIONS.filter(([part]) => !isDeepStrictEqual(before[part], after[part]));
    if (changes.length === 0) return;

    await tx.updateTable("siteLook").set(after).execute();
    for (const [use, held] of Object.entries({ "look:logo": logo, "look:banner": picture })) {
      const mediaIds = held ? [held.mediaId] : [];
      await setGrant(tx, use, { mediaIds, audience: "everyone", frozen: true, outlivesOwner: true });
    }
    for (const [, action] of changes) await recordStaffAction(tx, { actorId, action, subject: "site" });
  });
  return platform.site.look;
}
