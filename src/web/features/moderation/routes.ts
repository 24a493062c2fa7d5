import { Flag, Gavel, History, Scale, TextSearch } from "lucide-react";
import { DECISIONS_PATH } from "../../../contract/moderation.ts";
import { t } from "../../../contract/words.ts";
import { type Feature, page } from "../../lib/feature.tsx";

export const moderationFeature: Feature = {
  pages: [page("/decisions", "DecisionsPage", () => import("./DecisionsPage.tsx"))],
  navigation: [{ to: DECISIONS_PATH, label: t("Account standing"), icon: Scale, order: { account: 210 } }],
  admin: [
    {
      page: page("/admin/reports", "ReportsPage", () => import("./staff/ReportsPage.tsx")),
      label: t("Reports"),
      icon: Flag,
      role: "moderator",
      group: "moderation",
      order: 20,
    },
    {
      page: page("/admin/appeals", "AppealsPage", () => import("./staff/AppealsPage.tsx")),
      label: t("Appeals"),
      icon: Scale,
      role: "moderator",
      group: "moderation",
      order: 30,
    },
    {
      page: page("/admin/disputes", "DisputesPage", () => import("./staff/DisputesPage.tsx")),
      label: t("Disputes"),
      icon: Gavel,
      role: "moderator",
      group: "moderation",
      order: 40,
    },
    {
      page: page("/admin/words", "WatchedWordsPage", () => import("./staff/WatchedWordsPage.tsx")),
      label: t("Watched words"),
      icon: TextSearch,
      role: "admin",
      group: "moderation",
      order: 60,
    },
    {
      page: page("/admin/audit", "AuditPage", () => import("./staff/AuditPage.tsx")),
      label: t("Audit log"),
      icon: History,
      role: "admin",
      group: "moderation",
      order: 70,
    },
  ],
};
