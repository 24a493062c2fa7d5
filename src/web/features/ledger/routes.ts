import { Landmark } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { type Feature, page } from "../../lib/feature.tsx";

export const ledgerFeature: Feature = {
  admin: [
    {
      page: page("/admin/treasury", "TreasuryPage", () => import("./TreasuryPage.tsx")),
      label: t("Treasury"),
      icon: Landmark,
      role: "admin",
      group: "site",
      order: 150,
    },
  ],
};
