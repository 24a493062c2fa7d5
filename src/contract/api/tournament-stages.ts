import { z } from "zod";
import { ACCOUNT_LIMITS } from "../accounts.ts";
import { FORMATS, STAGE_LIMITS as LIMITS, ROUND_PARTS, TIE_BREAKS } from "../stages.ts";
import { t } from "../words.ts";
import { personSchema } from "./accounts.ts";
import { criteriaSchema } from "./criteria.ts";
import { count, id, line, timestamp } from "./fields.ts";

const between = (least: number, most: number) => {
  const rule = { error: () => t("Give a whole number from {least} to {most}.", { least, most }) };
  return z.int(rule).min(least, rule).max(most, rule);
};

export const scheduleSchema = z
  .array(
    z.iso.datetime({ offset: true, error: () => t("Give a time like 2030-01-31T18:00:00Z.") }).nullable(),
  )
  .max(LIMITS.groupSize)
  .meta({
    description:
      "Each round's start. Null: as soon as a match is ready. A knockout's list ends with its last round, and the others' begin with their first. A qualifier's is when entries close, and when judging ends.",
  });

const RANKERS = ["judges", "crowd"] as const;

export const stageTermsSchema = z.object({
  format: z.enum(FORMATS),
  advance: between(2, LIMITS.field)
    .optional()
    .meta({ description: "How many go on to the next stage, in all." }),
  schedule: scheduleSchema.optional(),
  onStage: z
    .union([z.boolean(), z.array(z.boolean()).max(LIMITS.groupSize)])
    .optional()
    .meta({
      description:
        "Whether its matches are in person, with no clips: all of them, or round by round as in `schedule`.",
    }),
  groups: between(1, LIMITS.field / 2)
    .optional()
    .meta({ description: "For groups." }),
  rounds: between(1, LIMITS.swissRounds).optional().meta({ description: "For Swiss." }),
  thirdPlace: z.boolean().optional().meta({ description: "For a knockout that is the last stage." }),
  rankedBy: z
    .enum(RANKERS)
    .optional()
    .meta({ description: "For a qualifier, as is all that follows. By default its judges, if it has any." }),
  criteria: criteriaSchema.optional().meta({ description: "With none, judges give one overall score." }),
  judges: z
    .array(line(ACCOUNT_LIMITS.maxUsernameLength + 1).min(1, { error: () => t("Enter a username.") }))
    .max(LIMITS.qualifierJudges, {
      error: () => t("Name at most {count} judges.", { count: LIMITS.qualifierJudges }),
    })
    .optional()
    .meta({ description: "Usernames. By default, the judges of the tournament's matches." }),
  judgesPerEntry: between(1, LIMITS.qualifierJudges)
    .optional()
    .meta({ description: "Splits the field among the judges. By default each sees it all." }),
  blind: z
    .boolean()
    .optional()
    .meta({ description: "Judges see no names, and the gallery is sealed until judging ends." }),
  sealed: z.boolean().optional().meta({ description: "The gallery is sealed until entries close." }),
});
export type NewStage = z.infer<typeof stageTermsSchema>;
/** As stored, where its judges are ids on the tournament. */
export type StageTerms = Omit<NewStage, "judges">;

const standingSchema = z.object({
  userId: id,
  place: id.meta({ description: "Those who went out in the same round share one." }),
  group: count.optional().meta({ description: "Counted from 0." }),
  groupPlace: id.optional(),
  record: z
    .object({
      played: count,
      wins: count,
      draws: count,
      losses: count,
      points: count,
      buchholz: count,
      share: z.number().meta({ description: "A percentage." }),
    })
    .optional()
    .meta({ description: "In groups and Swiss." }),
  tieBreak: z
    .enum(TIE_BREAKS)
    .optional()
    .meta({ description: "What put them below the one above, who has as many points." }),
});
export type Standing = z.infer<typeof standingSchema>;

export const reschedulingSchema = z
  .object({
    schedule: scheduleSchema.optional(),
    stage: count.optional().meta({ description: "Whose `schedule` that is. By default, the last." }),
    stages: z
      .array(z.object({ stage: count, schedule: scheduleSchema }))
      .max(LIMITS.stages)
      .optional()
      .meta({ description: "In place of those two: several stages' times, changed as one." }),
  })
  .refine(({ schedule, stages }) => !schedule !== !stages, {
    error: () => t("Give either `schedule` or `stages`."),
  });
export type Rescheduling = z.infer<typeof reschedulingSchema>;

export const placingSchema = standingSchema.pick({ userId: true, place: true });

export const roundSchema = z.object({
  number: id,
  name: z.string(),
  part: z.enum(ROUND_PARTS).nullable().meta({ description: "Null in a knockout." }),
  startsAt: timestamp.nullable(),
  onStage: z.boolean(),
});

export const stageSchema = stageTermsSchema.omit({ judges: true, schedule: true, rounds: true }).extend({
  status: z
    .enum(["waiting", "running", "ranking", "ended"])
    .meta({ description: "`ranking`: a qualifier has closed, and its ranking is being made." }),
  size: count.meta({ description: "How many are in it, or can be." }),
  judges: z.array(personSchema),
  rounds: z.array(roundSchema),
  field: z.array(id).meta({ description: "Top seed first. Empty until that is known, and in a qualifier." }),
  standings: z
    .array(standingSchema)
    .meta({ description: "Best first. A qualifier's are empty until it closes." }),
});
export type Stage = z.infer<typeof stageSchema>;
