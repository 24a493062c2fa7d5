import { now, secondsFromNow } from "../../platform/database/index.ts";
import { scheduledJob } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { DEVICE_SECONDS } from "./devices/known-devices.ts";

/** Addresses and devices are kept no longer than they are of use. */
export const sweepJob = ({ db }: Platform) =>
  scheduledJob("accounts.sweep", "23 * * * *", async () => {
    for (const table of [
      "sessions",
      "verifications",
      "accountLinks",
      "signUpInvitations",
      "spentCodes",
      "formerUsernames",
    ] as const) {
      await db.deleteFrom(table).where("expiresAt", "<", now).execute();
    }
    await db.deleteFrom("knownDevices").where("signedInAt", "<", secondsFromNow(-DEVICE_SECONDS)).execute();
  });
