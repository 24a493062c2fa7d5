import type { QualifierPlace } from "../../../../contract/api/qualifiers-views.ts";
import { t } from "../../../../contract/words.ts";
import { formatDecimal } from "../../../lib/format.ts";
import { placeText } from "../../tournaments/index.ts";

export const formatScore = ({ score }: QualifierPlace) => (score === null ? "–" : formatDecimal(score, 2));

export function describePlace({ place, isThrough }: QualifierPlace, entries: number): string {
  const values = { place: placeText(place), entries };
  return isThrough
    ? t("You came {place} of {entries}, and go through.", values)
    : t("You came {place} of {entries}.", values);
}
