import type { Db } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { notify, signalNotified } from "../notifications/index.ts";
import type { AdRow } from "./tables.ts";

const subjectOf = ({ id }: AdRow) => `ad-review:${id}` as const;

export async function askForReview(platform: Platform, tx: Db, ad: AdRow): Promise<void> {
  const admins = await tx.selectFrom("users").select("id").where("role", "=", "admin").execute();
  await notify(platform, tx, {
    event: "ad_submitted",
    to: admins.map(({ id }) => id),
    subject: subjectOf(ad),
  });
}

/** Once an ad has left the queue, no admin needs to look for it. */
export async function stopAskingForReview(platform: Platform, tx: Db, ad: AdRow): Promise<void> {
  await signalNotified(platform, tx, subjectOf(ad));
}
