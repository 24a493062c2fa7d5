import { approveAd, submitAd } from "../../server/modules/ads/index.ts";
import { transact } from "../../server/platform/database/index.ts";
import type { Platform } from "../../server/platform/platform.ts";
import { ADS } from "../content/ads.ts";
import { findClip } from "./clips.ts";
import { castId } from "./people.ts";

const BUDGET = 10_000;
const CONTENT = "This is a sample ad. The brand is invented, and its button opens a page of this site.";

/** Each is added once, so one that a visitor has rejected or approved stays so. */
export async function seedAds(platform: Platform): Promise<void> {
  const seeded = await platform.db.selectFrom("ads").select("idempotencyKey").execute();
  for (const { file, awaitsReview, ...text } of ADS) {
    const idempotencyKey = `demo:${file}`;
    if (seeded.some((ad) => ad.idempotencyKey === idempotencyKey)) continue;
    await transact(platform.db, async (tx) => {
      const within = { ...platform, db: tx };
      const { mediaId, ownerId: userId } = await findClip(tx, file);
      const id = await submitAd(within, {
        ...text,
        content: CONTENT,
        budget: BUDGET,
        mediaId,
        userId,
        idempotencyKey,
      });
      if (!awaitsReview) await approveAd(within, id, await castId(tx, "ada"));
    });
  }
}
