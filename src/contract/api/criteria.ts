import { z } from "zod";
import { CRITERIA_LIMITS as LIMITS } from "../criteria.ts";
import { t } from "../words.ts";
import { line } from "./fields.ts";

const WEIGHT_RULE = {
  error: () => t("A weight is a whole number from 1 to {weight}.", { weight: LIMITS.weight }),
};

export const criteriaSchema = z
  .array(
    z.object({
      name: line(LIMITS.nameLength).min(1, { error: () => t("Give each criterion a name.") }),
      weight: z.int(WEIGHT_RULE).min(1, WEIGHT_RULE).max(LIMITS.weight, WEIGHT_RULE),
    }),
  )
  .max(LIMITS.count, { error: () => t("Use at most {count} criteria.", { count: LIMITS.count }) });

const SCORE_RULE = {
  error: () =>
    t("A score is a whole number from {lowest} to {highest}.", {
      lowest: LIMITS.lowest,
      highest: LIMITS.highest,
    }),
};

/** One for each criterion, in their order. */
export const scoresSchema = z
  .array(z.int(SCORE_RULE).min(LIMITS.lowest, SCORE_RULE).max(LIMITS.highest, SCORE_RULE))
  .max(LIMITS.count);
