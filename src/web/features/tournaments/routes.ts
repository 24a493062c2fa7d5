import { Medal } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { type Feature, page } from "../../lib/feature.tsx";

/** One script, since the first script names each. */
const loadNight = () => import("./night/NightPage.tsx");
const nightPages = (...views: string[]) =>
  views.map((view) => page(`/tournaments/:id/${view}`, "NightPage", loadNight));

export const tournamentsFeature: Feature = {
  pages: [
    page("/tournaments", "TournamentsPage", () => import("./list/TournamentsPage.tsx")),
    page("/tournaments/new", "NewTournamentPage", () => import("./form/NewTournamentPage.tsx")),
    ...nightPages("remote", "vote"),
  ],
  displays: nightPages("screen", "scoreboard"),
  navigation: [{ to: "/tournaments", label: t("Tournaments"), icon: Medal, order: { account: 120 } }],
};
