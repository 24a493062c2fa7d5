import { Users } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { type Feature, page } from "../../lib/feature.tsx";

export const membersPages: Feature = {
  admin: [
    {
      page: page("/admin/users", "UsersPage", () => import("./UsersPage.tsx")),
      label: t("Users"),
      icon: Users,
      role: "moderator",
      group: "moderation",
      order: 50,
    },
  ],
};
