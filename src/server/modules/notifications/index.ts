import "./tables.ts";
import { scheduledJob } from "../../platform/jobs/index.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { accountNews } from "./account-news.ts";
import { admissionNews } from "./admission-news.ts";
import { sweepNotifications } from "./notify.ts";
import { personalData } from "./personal-data.ts";
import { notificationRoutes } from "./routes.ts";
import { socialNews } from "./social-news.ts";
import { pushDeliveries } from "./web-push/delivery.ts";

export type { Notice } from "./notice.ts";
export { findMentioned, notify, retitleNotifications, withdrawNotifications } from "./notify.ts";
export { withdrawNotificationsAbout, withdrawNotificationsNaming } from "./personal-data.ts";
export { tellOwner } from "./staff-news.ts";
export { pushToDevices } from "./web-push/delivery.ts";

export function notificationsModule(platform: Platform): Module {
  return {
    name: "notifications",
    personalData: personalData(platform),
    routes: (api) => notificationRoutes(api, platform),
    jobs: [
      accountNews(platform),
      admissionNews(platform),
      ...socialNews(platform),
      pushDeliveries(platform),
      scheduledJob("notifications:sweep", "43 * * * *", ({ signal }) =>
        sweepNotifications(platform.db, signal),
      ),
    ],
  };
}
