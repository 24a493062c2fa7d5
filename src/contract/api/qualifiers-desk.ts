import { z } from "zod";
import { CARD_LIMITS } from "../qualifiers/limits.ts";
import { personSchema } from "./accounts.ts";
import type { Calls } from "./call.ts";
import { criteriaSchema, scoresSchema } from "./criteria.ts";
import { id, idParams, idText, paragraphs, userAction } from "./fields.ts";
import { mediaSchema } from "./media.ts";

const scores = scoresSchema.meta({
  description: "One for each criterion, in order, or one in all if there are none.",
});

const words = {
  note: paragraphs(CARD_LIMITS.noteLength)
    .optional()
    .meta({ description: "For the judge alone. Left out, it stays." }),
  feedback: paragraphs(CARD_LIMITS.feedbackLength)
    .optional()
    .meta({ description: "The entrant reads it after the close. Left out, it stays." }),
};

const markingSchema = z.object({
  scores: scores.nullish(),
  hasConflict: z
    .boolean()
    .optional()
    .meta({ description: "In place of scores. Another judge gets the entry." }),
  ...words,
});
export type Marking = z.infer<typeof markingSchema>;

const cardSchema = z.object({
  id: z.string(),
  entrant: personSchema.nullable().meta({ description: "Null while judging is blind." }),
  entryId: id.meta({ description: "To report it by." }),
  scores: z.array(z.int()).nullable(),
  hasConflict: z.boolean(),
  note: z.string(),
  feedback: z.string(),
});

const deskSchema = z.object({
  title: z.string(),
  criteria: criteriaSchema,
  status: z.enum(["waiting", "open", "closed"]),
  cards: z.array(cardSchema).meta({ description: "In this judge's own shuffled order." }),
});
export type Desk = z.infer<typeof deskSchema>;

const cardParams = idParams.extend({ cardId: z.uuid() });
const personParams = idParams.extend({ userId: idText });

export const deskCalls = {
  "GET /api/tournaments/:id/desk": {
    ...userAction("The entries of a qualifier that you are to judge, with what you gave them"),
    reply: deskSchema,
    provides: ["tournament:id"],
  },
  "GET /api/tournaments/:id/desk/:cardId": {
    summary: "The clip of an entry on your desk",
    access: "user",
    params: cardParams,
    reply: mediaSchema,
    provides: ["tournament:id"],
  },
  "PUT /api/tournaments/:id/desk/:cardId": {
    summary:
      "Score an entry on your desk, or declare a conflict of interest. You may change it until the close",
    access: "user",
    budget: "mark",
    params: cardParams,
    body: markingSchema,
    invalidates: ["judging"],
  },
  "PUT /api/tournaments/:id/scores/:userId": {
    summary: "Score an entrant of a qualifier that isn't blind. You may change it until the close",
    access: "user",
    budget: "mark",
    params: personParams,
    body: z.object({ scores, ...words }),
    invalidates: ["tournament:id"],
  },
  "POST /api/tournaments/:id/qualifier/remind": {
    ...userAction("Remind the judges who have entries left. Each hears once a day at most"),
    invalidates: [],
  },
  "POST /api/tournaments/:id/qualifier/judges/:userId/hand-over": {
    summary: "Give the entries that a judge hasn't scored to other judges too",
    access: "user",
    params: personParams,
    invalidates: ["tournament:id"],
  },
  "GET /api/tournaments/:id/qualifier/feedback": {
    ...userAction("The scores and feedback that your entry got, once it is ranked"),
    reply: z.array(
      z.object({
        id: id.meta({ description: "To report its feedback by." }),
        judge: personSchema,
        scores: z.array(z.int()),
        feedback: z.string(),
      }),
    ),
    provides: ["tournament:id", "people"],
  },
} satisfies Calls;
