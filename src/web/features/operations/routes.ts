import { Archive, Gauge, LayoutDashboard, Link2, ListChecks, Megaphone, TriangleAlert } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { type Feature, page } from "../../lib/feature.tsx";

export const operationsFeature: Feature = {
  admin: [
    {
      page: page("/admin", "OverviewPage", () => import("./OverviewPage.tsx")),
      label: t("Overview"),
      icon: LayoutDashboard,
      role: "moderator",
      group: "moderation",
      order: 10,
    },
    {
      page: page("/admin/readiness", "ChecklistPage", () => import("./checklist/ChecklistPage.tsx")),
      label: t("Readiness"),
      icon: ListChecks,
      role: "admin",
      group: "site",
      order: 135,
    },
    {
      page: page("/admin/backups", "BackupsPage", () => import("./backups/BackupsPage.tsx")),
      label: t("Backups"),
      icon: Archive,
      role: "admin",
      group: "site",
      order: 165,
    },
    {
      page: page("/admin/feedback", "FeedbackPage", () => import("./feedback/FeedbackPage.tsx")),
      label: t("Feedback"),
      icon: Megaphone,
      role: "admin",
      group: "site",
      order: 140,
    },
    {
      page: page("/admin/jobs", "JobsPage", () => import("./JobsPage.tsx")),
      label: t("Failed jobs"),
      icon: TriangleAlert,
      role: "admin",
      group: "site",
      order: 170,
    },
    {
      page: page("/admin/performance", "PerformancePage", () => import("./performance/PerformancePage.tsx")),
      label: t("Performance"),
      icon: Gauge,
      role: "admin",
      group: "site",
      order: 180,
    },
    {
      page: page("/admin/integration", "IntegrationPage", () => import("./integration/IntegrationPage.tsx")),
      label: t("Integration"),
      icon: Link2,
      role: "admin",
      group: "site",
      order: 190,
    },
  ],
};
