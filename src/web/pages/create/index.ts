import { Plus } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { type Destination, type Feature, page } from "../../lib/feature.tsx";

export const CREATE: Destination = { to: "/create", label: t("Create"), icon: Plus, order: { phone: 30 } };

export const createPages: Feature = {
  pages: [page("/create", "CreatePage", () => import("./CreatePage.tsx"))],
  navigation: [CREATE],
};
