import { Music } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { type Feature, page } from "../../lib/feature.tsx";

export const musicPages: Feature = {
  pages: [
    page("/music", "MusicPage", () => import("./MusicPage.tsx")),
    page("/music/:id", "TrackPage", () => import("./TrackPage.tsx")),
  ],
  admin: [
    {
      page: page("/admin/music", "CataloguePage", () => import("./CataloguePage.tsx")),
      label: t("Music"),
      icon: Music,
      role: "admin",
      group: "content",
      order: 110,
    },
  ],
};
