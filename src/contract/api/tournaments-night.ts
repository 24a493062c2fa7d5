// A night on stage: its screens, its rehearsal, its room, and the cues of a match.
import { z } from "zod";
import { BATTLE_LIMITS, SIDES } from "../battles.ts";
import { REHEARSAL_STEPS } from "../rehearsals.ts";
import { t } from "../words.ts";
import { personSchema } from "./accounts.ts";
import { battleSchema } from "./battle-shapes.ts";
import { roomCodeSchema } from "./battles.ts";
import type { Calls } from "./call.ts";
import { count, id, idParams, timestamp } from "./fields.ts";

import { matchSchema, tournamentSchema } from "./tournaments.ts";

const stagedMatchSchema = matchSchema
  .pick({ name: true, winnerUserId: true, decision: true })
  .extend({ battleId: id, performers: z.array(personSchema) });
export type StagedMatch = z.infer<typeof stagedMatchSchema>;

const timerSchema = z.object({ side: z.enum(SIDES), endsAt: timestamp }).nullable();

const rehearsalSchema = tournamentSchema
  .pick({ arena: true, limits: true, votingMode: true, judges: true, criteria: true, crowdIsJudge: true })
  .extend({
    picks: z.array(z.object({ judgeId: id, side: z.enum(SIDES) })),
    step: z.enum(REHEARSAL_STEPS),
    revealed: count,
    timer: timerSchema,
    votes: z.object({ left: count, right: count }),
    endsAt: timestamp,
  });
export type Rehearsal = z.infer<typeof rehearsalSchema>;

const nightSchema = tournamentSchema
  .pick({ id: true, title: true, status: true, winner: true, pausedAt: true, stageVoters: true })
  .extend({
    current: stagedMatchSchema.nullable().meta({ description: "Null between matches." }),
    isHeld: z.boolean().meta({ description: "Some match's result waits for a check of suspect votes." }),
    waiting: z.array(stagedMatchSchema).meta({ description: "Those that can be called next, in order." }),
    timer: timerSchema,
    rehearsal: rehearsalSchema
      .nullable()
      .meta({ description: "The other fields stay those of the real night." }),
  });
export type Night = z.infer<typeof nightSchema>;

const TIMER_RULE = { error: () => t("Choose from 5 seconds to an hour.") };
const nightCueSchema = z.object({
  battleId: id.nullable().meta({ description: "The match to show. Null shows the bracket." }),
  timer: z
    .object({ side: z.enum(SIDES), seconds: z.int(TIMER_RULE).min(5, TIMER_RULE).max(3600, TIMER_RULE) })
    .optional()
    .meta({
      description: "Starts that performer's timer, unless it is running. Without it, the timer stops.",
    }),
});
export type NightCue = z.infer<typeof nightCueSchema>;

const rehearsalCueSchema = nightCueSchema.pick({ timer: true }).extend({
  step: z
    .enum(REHEARSAL_STEPS)
    .meta({ description: "`ready` begins one. A step that has passed is ignored." }),
  revealed: count
    .max(BATTLE_LIMITS.judges)
    .optional()
    .meta({ description: "With `closed`: how many judges' picks show." }),
});
export type RehearsalCue = z.infer<typeof rehearsalCueSchema>;

const onCue = {
  access: "user",
  params: idParams,
  reply: battleSchema,
  invalidates: ["battle:id", "battles", "tournaments"],
} as const;

export const tournamentNightCalls = {
  "GET /api/tournaments/:id/night": {
    summary: "What a tournament's screens show: the match on stage, its timer, and who is next",
    access: "anyone",
    params: idParams,
    reply: nightSchema,
    provides: ["night", "tournament:id"],
  },
  "PUT /api/tournaments/:id/night": {
    summary: "Organiser: call a match to the stage, time a performer, or show the bracket",
    access: "user",
    params: idParams,
    body: nightCueSchema,
    reply: nightSchema,
    invalidates: ["night"],
  },
  "PUT /api/tournaments/:id/rehearsal": {
    summary: "Organiser: begin a rehearsal of the night, or take it to a later step. It keeps nothing",
    access: "user",
    params: idParams,
    body: rehearsalCueSchema,
    reply: nightSchema,
    invalidates: ["night"],
  },
  "DELETE /api/tournaments/:id/rehearsal": {
    summary: "Organiser: end the rehearsal",
    access: "user",
    params: idParams,
    reply: nightSchema,
    invalidates: ["night"],
  },
  "PUT /api/tournaments/:id/rehearsal/vote": {
    summary: "Vote in a rehearsal. It answers with the side that counts, which is the first that you chose",
    access: "anyone",
    budget: "vote",
    guestBudget: "guestVote",
    params: idParams,
    body: z.object({ side: z.enum(SIDES) }),
    reply: z.object({ side: z.enum(SIDES) }),
    invalidates: [],
  },
  "GET /api/tournaments/:id/room-code": {
    summary: "The link that the night's QR code shows now. For an organiser, or a screen that has their key",
    access: "anyone",
    params: idParams,
    query: z.object({ key: z.string().max(100).optional() }),
    reply: roomCodeSchema,
    provides: ["night"],
  },
  "DELETE /api/tournaments/:id/screen-key": {
    summary: "Organiser: revoke the big screen's key. The room's code then comes with a new one",
    access: "user",
    params: idParams,
    invalidates: ["night"],
  },
  "GET /api/tournaments/:id/room/:code": {
    summary: "Scan the night's code: it gives this browser a ticket for every match, and leads to the vote",
    access: "anyone",
    budget: "vote",
    guestBudget: "guestVote",
    params: idParams.extend({ code: z.string().max(100) }),
    produces: "text/html",
  },
  "POST /api/battles/:id/open": {
    ...onCue,
    summary: "Organiser: open voting in an on-stage match. It closes by itself after `roundSeconds`",
    body: z.object({
      reveal: z.boolean().optional().meta({ description: "Keep the result back until you reveal it." }),
    }),
  },
  "POST /api/battles/:id/close": { ...onCue, summary: "Organiser: close voting in an on-stage match" },
  "POST /api/battles/:id/reveal": {
    ...onCue,
    summary:
      "Organiser: reveal the first `step` judges' picks. One step past the last judge, or none, reveals the result",
    body: z.object({
      step: z
        .int()
        .min(1)
        .max(BATTLE_LIMITS.judges + 1)
        .default(BATTLE_LIMITS.judges + 1),
    }),
  },
} satisfies Calls;
