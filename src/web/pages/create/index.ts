import { Plus } from "lucide-react";
import { type Destination, type Feature, page } from "../../lib/feature.tsx";

export const CREATE: Destination = { to: "/create", label: "Create", icon: Plus, order: { phone: 30 } };

export const createPages: Feature = {
  pages: [page("/create", "CreatePage", () => import("./CreatePage.tsx"))],
  navigation: [CREATE],
};
