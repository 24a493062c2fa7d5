import { z } from "zod";
import { actSchema } from "../acts.ts";
import { personSchema } from "./accounts.ts";
import type { Calls } from "./call.ts";
import { count, id, idParams, paging, timestamp } from "./fields.ts";
import { publicReason } from "./review.ts";
import { stageTermsSchema } from "./tournament-stages.ts";
import { newTournamentSchema, onTournament } from "./tournaments.ts";

const changesSchema = newTournamentSchema.partial().extend({
  qualifierJudges: stageTermsSchema.shape.judges.meta({
    description: "Usernames. Unlike its other terms, they can change until it closes.",
  }),
});
export type TournamentChanges = z.infer<typeof changesSchema>;

const resultSchema = z.object({
  stage: count,
  round: id,
  slot: count,
  winnerUserId: id.nullable().meta({ description: "Null for a draw, in groups or Swiss." }),
  reason: publicReason,
});
export type ResultByHand = z.infer<typeof resultSchema>;

const loggedActSchema = z.object({
  id,
  at: timestamp,
  actor: personSchema,
  act: actSchema,
  people: z.array(personSchema).meta({ description: "Those whom it names." }),
  reason: z.string().nullable(),
});
export type LoggedAct = z.infer<typeof loggedActSchema>;

const changing = { ...onTournament, invalidates: ["tournament:id", "tournaments"] } as const;

export const tournamentControlCalls = {
  "PATCH /api/tournaments/:id": {
    ...changing,
    summary:
      "Organiser: change its terms. Once someone has joined, 409 `terms_frozen` for all but its words, poster, other prizes, judges, size and admission",
    body: changesSchema,
    invalidates: ["tournament:id", "tournaments", "wallet"],
  },
  "POST /api/tournaments/:id/pause": {
    ...changing,
    summary: "Organiser: let no match open, no deadline pass and no stage end. Matches that are live play on",
    body: z.object({ reason: publicReason.optional() }),
  },
  "POST /api/tournaments/:id/resume": {
    ...changing,
    summary: "Organiser: end a pause. Everyone gets back the time that they had",
  },
  "PUT /api/tournaments/:id/result": {
    ...changing,
    summary:
      "Organiser: enter or correct a match's result by hand. Never where credits are at stake or an organiser competes",
    body: resultSchema,
    invalidates: ["tournament:id", "tournaments", "battle", "battles"],
  },
  "GET /api/tournaments/:id/log": {
    summary: "What its organisers did by hand, newest first",
    access: "anyone",
    params: idParams,
    query: z.object(paging(30)),
    reply: z.array(loggedActSchema),
    provides: ["tournament:id"],
  },
  "GET /api/tournaments/:id/log.json": {
    summary: "The same, signed and oldest first, which `versus recount` checks",
    access: "anyone",
    budget: "ballots",
    params: idParams,
    produces: "application/json",
  },
} satisfies Calls;
