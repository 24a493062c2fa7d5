import { z } from "zod";
import { BATTLE_LIMITS } from "../battles.ts";
import {
  CHALLENGE_PRIZES,
  CHALLENGE_STATUSES,
  CHALLENGE_TYPES,
  DIFFICULTIES,
  TIME_LIMITS,
} from "../challenges.ts";
import { msg, t } from "../words.ts";
import { arenaName, arenaSlug, limitsSchema } from "./arenas.ts";
import type { Calls } from "./call.ts";
import { count, id, idParams, line, paging, paragraphs, timestamp } from "./fields.ts";
import { credits } from "./ledger.ts";
import { mediaSchema } from "./media.ts";

const standingSchema = z.object({
  state: z.enum(["waiting", "paired"]).meta({ description: "`waiting` until there is a rival." }),
  battleId: id,
});
export type Standing = z.infer<typeof standingSchema>;

const challengeSchema = z
  .object({
    id,
    title: z.string(),
    description: z.string(),
    type: z.enum(CHALLENGE_TYPES),
    difficulty: z.enum(DIFFICULTIES),
    timeLimit: z.enum(TIME_LIMITS),
    arena: arenaSlug,
    limits: limitsSchema,
    participants: count,
    prize: count.meta({ description: "For the winner of each of its first battles." }),
    prizesLeft: count,
    status: z.enum(CHALLENGE_STATUSES),
    startsAt: timestamp,
    deadline: timestamp.nullable().meta({ description: "Null for an ongoing challenge." }),
    featured: z.boolean(),
    video: mediaSchema.nullable(),
    myStanding: standingSchema.nullable().meta({ description: "Null once your battle has ended." }),
  })
  .meta({ id: "Challenge" });
export type Challenge = z.infer<typeof challengeSchema>;

// A challenge's battles take its title and description, so it has their limits.
const challengeTermsSchema = z.object({
  title: line(BATTLE_LIMITS.titleLength).min(1, { error: () => t("Give the challenge a title.") }),
  description: paragraphs(BATTLE_LIMITS.descriptionLength).optional(),
  type: z.enum(CHALLENGE_TYPES),
  difficulty: z.enum(DIFFICULTIES),
  timeLimit: z.enum(TIME_LIMITS),
  arena: arenaName,
  startsAt: z.iso
    .datetime({ offset: true, error: () => t("Give a time like 2030-01-31T18:00:00Z.") })
    .nullish(),
  featured: z.boolean().optional(),
  prize: credits(0).nullish().meta({ description: "From the treasury, for the winner of a battle." }),
  prizeCount: z
    .int()
    .min(1)
    .max(CHALLENGE_PRIZES.most)
    .optional()
    .meta({ description: "How many battles carry it: 10 by default." }),
});
export type ChallengeTerms = z.infer<typeof challengeTermsSchema>;

const newChallengeSchema = challengeTermsSchema.extend({
  mediaId: id.optional().meta({ description: "A video of yours that introduces it." }),
});
export type NewChallenge = z.infer<typeof newChallengeSchema>;

// People join for the arena, the time and the prize, so those stay as they were set.
const challengeChangesSchema = challengeTermsSchema
  .pick({ title: true, description: true, type: true, difficulty: true, featured: true })
  .partial();
export type ChallengeChanges = z.infer<typeof challengeChangesSchema>;

const challengeFilterSchema = z.object({
  type: z.enum(CHALLENGE_TYPES).optional(),
  arena: arenaName.optional(),
  status: z.enum(CHALLENGE_STATUSES).optional().meta({ description: "By default, active and upcoming." }),
  ...paging(24),
});
export type ChallengeFilter = z.infer<typeof challengeFilterSchema>;

export const challengeCalls = {
  "GET /api/challenges": {
    summary: "Challenges: active ones first, then featured ones, then the next to end",
    access: "anyone",
    query: challengeFilterSchema,
    reply: z.array(challengeSchema),
    provides: ["challenges"],
  },
  "GET /api/challenges/:id": {
    summary: "One challenge",
    access: "anyone",
    params: idParams,
    reply: challengeSchema,
    provides: ["challenges"],
  },
  "POST /api/challenges": {
    summary: "Set a challenge",
    access: "admin",
    body: newChallengeSchema,
    reply: challengeSchema,
    creates: { what: msg("challenge"), page: "/challenges/:id" },
    invalidates: ["challenges"],
  },
  "PATCH /api/challenges/:id": {
    summary: "Change how a challenge is presented. Battles that it has already made keep their words",
    access: "admin",
    params: idParams,
    body: challengeChangesSchema,
    reply: challengeSchema,
    invalidates: ["challenges"],
  },
  "POST /api/challenges/:id/end": {
    summary: "End a challenge now. Pairs play on. 409 `challenge_closed`",
    access: "admin",
    params: idParams,
    reply: challengeSchema,
    invalidates: ["challenges"],
  },
  "POST /api/challenges/:id/join": {
    summary:
      "Join with a ready clip, or replace it while waiting. 409 `media_processing`, `already_paired` or `challenge_closed`",
    access: "user",
    params: idParams,
    body: z.object({ mediaId: id }),
    reply: challengeSchema,
    creates: { what: msg("entry") },
    invalidates: ["challenges", "battles"],
  },
  "POST /api/challenges/:id/leave": {
    summary: "Leave while waiting. 409 `would_forfeit` once you are paired",
    access: "user",
    params: idParams,
    reply: challengeSchema,
    invalidates: ["challenges", "battles"],
  },
} satisfies Calls;
