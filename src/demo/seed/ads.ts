import { approveAd, submitAd } from "../../server/modules/ads/index.ts";
import { transact } from "../../server/platform/database/index.ts";
import { type Platform, within } from "../../server/platform/platform.ts";
import { ADS } from "../content/ads.ts";
import { findClip } from "./clips.ts";
import { castId } from "./people.ts";

const BUDGET = 10_000;
const CONTENT = "This is a sample ad. The brand is invented, and its button opens a page of this site.";

/** Each is added once, so one that a visitor has rejected or approved stays so. */
export async function seedAds(platform: Platform): Promise<void> {
  const seeded = await platform.db.selectFrom("ads").select("brand").execute();
  for (const { file, awaitsReview, ...text } of ADS) {
    if (seeded.some((ad) => ad.brand === text.brand)) continue;
    await transact(platform.db, async (tx) => {
      const inside = within(platform, tx);
      const { mediaId, ownerId: userId } = await findClip(tx, file);
      const id = await submitAd(inside, {
        ...text,
        content: CONTENT,
        budget: BUDGET,
        mediaId,
        userId,
      });
      if (!awaitsReview) await approveAd(inside, id, await castId(tx, "ada"));
    });
  }
}
