import type { EarningType } from "../../../../contract/credits.ts";
import { t } from "../../../../contract/words.ts";

export const TYPE_LABELS: Record<EarningType, string> = {
  "Battle Win": t("Battle Win"),
  Sponsorship: t("Sponsorship"),
  "Live Stream Tips": t("Live Stream Tips"),
  "Brand Partnership": t("Brand Partnership"),
  Tips: t("Tips"),
  Tickets: t("Tickets"),
};
