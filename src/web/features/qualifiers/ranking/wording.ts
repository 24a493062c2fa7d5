import type { QualifierPlace } from "../../../../contract/api/qualifiers-views.ts";
import { t } from "../../../../contract/words.ts";

export const formatScore = ({ score }: QualifierPlace) => score?.toFixed(2) ?? "–";

export function describePlace({ place, isThrough }: QualifierPlace, entries: number): string {
  return isThrough
    ? t("You placed {place} of {entries}, and go through.", { place, entries })
    : t("You placed {place} of {entries}.", { place, entries });
}
