import { Swords } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { type Feature, page } from "../../lib/feature.tsx";
import { isContestPage } from "../../lib/paths.ts";

export const battlesPages: Feature = {
  pages: [page("/battles", "BattlesPage", () => import("./BattlesPage.tsx"))],
  navigation: [
    {
      to: "/battles",
      label: t("Battles"),
      icon: Swords,
      order: { phone: 40 },
      covers: isContestPage,
    },
  ],
};
