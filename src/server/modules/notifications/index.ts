import "./tables.ts";
import { scheduledJob } from "../../platform/jobs/index.ts";
import type { Module } from "../../platform/module.ts";
import type { Notifiables } from "../../platform/notifiable.ts";
import type { Platform } from "../../platform/platform.ts";
import { accountNews } from "./account-news.ts";
import { admissionNews } from "./admission-news.ts";
import { digestJobs } from "./digests.ts";
import { letterDeliveries } from "./letters.ts";
import { notifiable } from "./notifiable.ts";
import { sweepNotifications } from "./notify.ts";
import { personalData } from "./personal-data.ts";
import { notificationRoutes } from "./routes.ts";
import { socialNews } from "./social-news.ts";
import { pushDeliveries } from "./web-push/delivery.ts";

export { type Batch, defineFanOut } from "./fan-out.ts";
export type { Cause, Thing } from "./notice.ts";
export { isAdmin } from "./notifiable.ts";
export { findMentioned, notify, signalNotified, withdrawNotifications } from "./notify.ts";
export { notifyOwner } from "./staff-news.ts";
export { pushToDevices } from "./web-push/delivery.ts";

/** `things` is every module's `notifiable`. It is first read once all of them have been made. */
export function notificationsModule(platform: Platform, things: Notifiables): Module {
  return {
    name: "notifications",
    personalData: personalData(platform),
    routes: (api) => notificationRoutes(api, platform, things),
    notifiable,
    jobs: [
      accountNews(platform),
      admissionNews(platform),
      ...socialNews(platform),
      ...digestJobs(platform, things),
      letterDeliveries(platform, things),
      pushDeliveries(platform, things),
      scheduledJob("notifications:sweep", "43 * * * *", ({ signal }) =>
        sweepNotifications(platform.db, signal),
      ),
    ],
  };
}
