import { Vote } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { type Feature, page } from "../../lib/feature.tsx";
import { MY_VOTES_PATH } from "../../lib/paths.ts";

export const ballotsFeature: Feature = {
  pages: [
    page("/battle/:id/check", "CheckPage", () => import("./CheckPage.tsx")),
    page(MY_VOTES_PATH, "MyVotesPage", () => import("./my-votes/MyVotesPage.tsx")),
  ],
  navigation: [{ to: MY_VOTES_PATH, label: t("My votes"), icon: Vote, order: { account: 115 } }],
};
