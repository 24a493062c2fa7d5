import { Compass } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { type Feature, page } from "../../lib/feature.tsx";

export const explorePages: Feature = {
  pages: [page("/explore", "ExplorePage", () => import("./ExplorePage.tsx"))],
  navigation: [{ to: "/explore", label: t("Explore"), icon: Compass, order: { desktop: 50, phone: 20 } }],
};
