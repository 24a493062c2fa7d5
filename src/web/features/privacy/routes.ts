import { FileArchive } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { type Feature, page } from "../../lib/feature.tsx";

export const privacyFeature: Feature = {
  pages: [page("/your-data", "YourDataPage", () => import("./YourDataPage.tsx"))],
  navigation: [{ to: "/your-data", label: t("Your data"), icon: FileArchive, order: { account: 230 } }],
};
