import { HardDrive } from "lucide-react";
import { STORAGE_PATH } from "../../../contract/media.ts";
import { t } from "../../../contract/words.ts";
import { type Feature, page } from "../../lib/feature.tsx";

export const mediaFeature: Feature = {
  pages: [page("/storage", "StoragePage", () => import("./StoragePage.tsx"))],
  navigation: [{ to: STORAGE_PATH, label: t("Storage"), icon: HardDrive, order: { account: 220 } }],
};
