import { UserRound } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { type Feature, served } from "../../lib/feature.tsx";

export const profilePages: Feature = {
  pages: [served("/profile/:username?", "ProfilePage", () => import("./ProfilePage.tsx"))],
  navigation: [
    {
      to: "/profile",
      label: t("Profile"),
      icon: UserRound,
      order: { desktop: 90, phone: 50, account: 10 },
      covers(pathname, myUsername) {
        const whose = pathname.split("/")[2]?.toLowerCase();
        const isMine = !whose || whose === "current" || whose === myUsername?.toLowerCase();
        return pathname.startsWith("/profile") && isMine;
      },
    },
  ],
};
