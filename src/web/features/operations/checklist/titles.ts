import type { ChecklistItem } from "../../../../contract/api/operations-checklist.ts";
import { PAGE_TITLES } from "../../../../contract/site.ts";
import { t, word } from "../../../../contract/words.ts";

export const ITEM_TITLES: Record<ChecklistItem["name"], string> = {
  https: t("HTTPS"),
  mail: t("Mail"),
  terms: word(PAGE_TITLES.terms),
  privacy: word(PAGE_TITLES.privacy),
  disk: t("Disk space"),
  backup: t("Backups"),
};
