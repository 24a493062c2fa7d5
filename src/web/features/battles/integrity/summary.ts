import type { IntegrityReport } from "../../../../contract/api/integrity.ts";
import { t } from "../../../../contract/words.ts";

type Counts = Pick<IntegrityReport, "votes" | "voided" | "suspicious" | "hasTraces">;

export function summariseReport(
  { votes, voided, suspicious, hasTraces }: Counts,
  unit: "votes" | "picks",
): string {
  const values = { votes, voided, suspicious };
  const counts =
    unit === "votes"
      ? t(
          "Of {votes, plural, one {# vote} other {# votes}}, {voided, number} void and {suspicious, number} suspicious.",
          values,
        )
      : t(
          "Of {votes, plural, one {# pick} other {# picks}}, {voided, number} void and {suspicious, number} suspicious.",
          values,
        );
  return hasTraces || votes === 0
    ? counts
    : `${counts} ${t("No record of their networks and devices remains.")}`;
}
