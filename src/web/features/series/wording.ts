import type { SeriesKind } from "../../../contract/series.ts";
import { t } from "../../../contract/words.ts";

export const KIND_TEXTS: Record<SeriesKind, { name: string; make: string }> = {
  event: { name: t("Event"), make: t("New event") },
  season: { name: t("Season"), make: t("New season") },
};
