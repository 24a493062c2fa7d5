import type { JobHandler } from "../../platform/jobs/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { newDeviceSignedIn } from "../accounts/index.ts";
import { notify } from "./notify.ts";

/** The email for this is the accounts module's own, under its Login Notifications switch. */
export function accountNews(platform: Platform): JobHandler {
  return newDeviceSignedIn.listen("notifications:new-device", ({ userId, device, location, signedInAt }) =>
    notify(platform, platform.db, {
      event: "new_device",
      to: [userId],
      subject: `user:${userId}`,
      source: `sign-in:${signedInAt}`,
      device,
      location,
    }),
  );
}
