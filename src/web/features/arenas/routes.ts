import { Trophy } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { type Feature, page } from "../../lib/feature.tsx";

export const arenasFeature: Feature = {
  admin: [
    {
      page: page("/admin/arenas", "ArenasPage", () => import("./admin/ArenasPage.tsx")),
      label: t("Arenas"),
      icon: Trophy,
      role: "admin",
      group: "content",
      order: 75,
    },
  ],
};
