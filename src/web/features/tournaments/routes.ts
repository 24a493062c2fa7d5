import { Medal } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { type Feature, page } from "../../lib/feature.tsx";

export const tournamentsFeature: Feature = {
  pages: [
    page("/tournaments", "TournamentsPage", () => import("./list/TournamentsPage.tsx")),
    page("/tournaments/new", "NewTournamentPage", () => import("./form/NewTournamentPage.tsx")),
  ],
  navigation: [
    { to: "/tournaments", label: t("Tournaments"), icon: Medal, order: { desktop: 40, account: 120 } },
  ],
};
