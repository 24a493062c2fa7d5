import { type Feature, page } from "../../lib/feature.tsx";

export const notificationsFeature: Feature = {
  pages: [
    page("/notifications", "NotificationsPage", () => import("./NotificationsPage.tsx")),
    page(
      "/notifications/settings",
      "NotificationSettingsPage",
      () => import("./NotificationSettingsPage.tsx"),
    ),
    page("/unsubscribe", "UnsubscribePage", () => import("./UnsubscribePage.tsx")),
  ],
};
