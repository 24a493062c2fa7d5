import { Swords } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { type Feature, page } from "../../lib/feature.tsx";

export const battlesPages: Feature = {
  pages: [page("/battles", "BattlesPage", () => import("./BattlesPage.tsx"))],
  navigation: [
    {
      to: "/battles",
      label: t("Battles"),
      icon: Swords,
      order: { desktop: 30, phone: 40 },
      covers: (pathname) => /^\/battles?(\/|$)|-battle$/.test(pathname),
    },
  ],
};
