import { House } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { type Feature, served } from "../../lib/feature.tsx";

export const homePages: Feature = {
  pages: [served("/", "HomePage", () => import("./HomePage.tsx"))],
  navigation: [
    {
      to: "/",
      label: t("Home"),
      icon: House,
      order: { desktop: 10, phone: 10 },
      covers: (pathname) => pathname === "/",
    },
  ],
};
