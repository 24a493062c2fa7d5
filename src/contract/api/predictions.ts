import { z } from "zod";
import { TOPS, WIDEST_TOP } from "../predictions.ts";
import { t } from "../words.ts";
import { personSchema } from "./accounts.ts";
import type { Calls } from "./call.ts";
import { count, id, idParams, paging } from "./fields.ts";

const reachSchema = z.object({
  userId: id,
  top: id.meta({
    description: "1 for the champion, 2 for the other finalist, 4 for a semi-finalist, and so on.",
  }),
});

const predictionSchema = z
  .object({
    id,
    user: personSchema,
    picks: z.array(reachSchema).meta({ description: "The furthest first." }),
    points: count,
    rank: id.meta({ description: "Equal points share a rank." }),
  })
  .meta({ id: "Prediction" });
export type Prediction = z.infer<typeof predictionSchema>;

const gameSchema = z.object({
  isLocked: z.boolean().meta({ description: "True once the last stage's bracket has started." }),
  players: count,
  draw: z.array(z.object({ user: personSchema, seed: id }).nullable()).meta({
    description:
      "The first round as it would be drawn now, with null for a bye. Empty unless predictions are open.",
  }),
  reached: z.array(reachSchema).meta({ description: "How far each entrant is known to have got." }),
  mine: predictionSchema.nullable(),
});
export type PredictionGame = z.infer<typeof gameSchema>;

const pickSchema = reachSchema.extend({
  top: z.literal(TOPS, { error: () => t("Choose from {tops}.", { tops: TOPS.join(", ") }) }),
});

export const predictionCalls = {
  "GET /api/tournaments/:id/prediction": {
    summary: "Your prediction for a tournament, and the draw to make it from",
    access: "anyone",
    params: idParams,
    reply: gameSchema,
    provides: ["tournament:id"],
  },
  "PUT /api/tournaments/:id/prediction": {
    summary:
      "Predict who gets how far, for points and never for credits. 409 `predictions_locked` once the bracket has started, and `no_bracket` while there is none",
    access: "user",
    params: idParams,
    body: z.object({ picks: z.array(pickSchema).max(WIDEST_TOP) }),
    invalidates: ["tournament:id"],
  },
  "DELETE /api/tournaments/:id/prediction": {
    summary: "Take back your prediction, which also takes you off the table",
    access: "user",
    whileSuspended: true,
    params: idParams,
    invalidates: ["tournament:id"],
  },
  "GET /api/tournaments/:id/predictions": {
    summary: "The table of predictions, by points. Empty until the bracket starts",
    access: "anyone",
    params: idParams,
    query: z.object(paging(25)),
    reply: z.array(predictionSchema),
    provides: ["tournament:id", "people"],
  },
} satisfies Calls;
