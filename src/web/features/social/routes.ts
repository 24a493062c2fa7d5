import { Users } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { type Feature, page } from "../../lib/feature.tsx";

export const socialFeature: Feature = {
  pages: [page("/friends", "FriendsPage", () => import("./friends/FriendsPage.tsx"))],
  navigation: [{ to: "/friends", label: t("Friends"), icon: Users, order: { account: 30 } }],
};
