import { AD_KINDS, AD_PRICES, AD_LIMITS as LIMITS, OPEN_AD_STATUSES } from "../../../contract/ads.ts";
import type { NewAd } from "../../../contract/api/ads.ts";
import { CLIP_TOLERANCE_SECONDS } from "../../../contract/arenas.ts";
import { msg } from "../../../contract/words.ts";
import { acquireLock, type Db, transact } from "../../platform/database/index.ts";
import { badInput, conflict } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { assertAdult } from "../accounts/index.ts";
import { claimMedia, setGrant } from "../media/index.ts";
import { holdBudget } from "./escrow.ts";
import { askForReview } from "./review-notice.ts";

type Submission = NewAd & { userId: number };

async function assertRoom(tx: Db, userId: number): Promise<void> {
  const open = await tx
    .selectFrom("ads")
    .select("id")
    .where("userId", "=", userId)
    .where("status", "in", OPEN_AD_STATUSES)
    .execute();
  if (open.length >= LIMITS.openPerPerson)
    throw conflict(
      "too_many_ads",
      msg("You can have {openPerPerson, plural, one {# ad} other {# ads}} at a time. End one first.", {
        openPerPerson: LIMITS.openPerPerson,
      }),
    );
}

/** Returns the ad's id. An ad can't be edited afterwards, so what is approved is what runs. */
export function submitAd(platform: Platform, submission: Submission): Promise<number> {
  const { userId, mediaId } = submission;
  return transact(platform.db, async (tx) => {
    // One at a time for each person, so that their count holds.
    await acquireLock(tx, "ads", userId);
    await assertAdult(tx, userId, "advertise");
    await assertRoom(tx, userId);
    const media = await claimMedia(tx, userId, mediaId, [...AD_KINDS]);
    if ((media.durationSeconds ?? 0) > LIMITS.videoSeconds + CLIP_TOLERANCE_SECONDS) {
      const message = msg(
        "An ad's video can last {videoSeconds, plural, one {# second} other {# seconds}}. Trim it to fit.",
        {
          videoSeconds: LIMITS.videoSeconds,
        },
      );
      throw badInput("too_long", message).about("mediaId");
    }

    const ad = await tx
      .insertInto("ads")
      .values({ ...submission, ...AD_PRICES })
      .returningAll()
      .executeTakeFirstOrThrow();
    await holdBudget(platform, tx, ad);
    await setGrant(tx, `ad:${ad.id}`, { mediaIds: [mediaId], audience: "admins", frozen: true });
    await askForReview(platform, tx, ad);
    return ad.id;
  });
}
