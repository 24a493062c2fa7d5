import { z } from "zod";
import { CATEGORIES } from "../arenas.ts";
import { BATTLE_STATUSES, CANCEL_REASONS, OUTCOMES, SIDES, VOTERS, VOTING_MODES } from "../battles.ts";
import { personSchema } from "./accounts.ts";
import { arenaSlug, limitsSchema } from "./arenas.ts";
import { criteriaSchema } from "./criteria.ts";
import { count, id, timestamp } from "./fields.ts";
import { mediaSchema } from "./media.ts";

export const entrySchema = personSchema
  .extend({
    id,
    userId: id,
    crewName: z.string().nullish().meta({ description: "Where set, it is `displayName` too." }),
    side: z.enum(SIDES),
    mediaUrl: z.string().nullable().meta({ description: "The current round's clip. Null while sealed." }),
    posterUrl: z.string().nullable(),
    clips: z.array(mediaSchema).meta({ description: "One, or one per round. Empty while sealed." }),
    ready: z
      .boolean()
      .meta({ description: "Every clip can be played and fits the arena, or they are on air." }),
    streamId: id.nullable().meta({ description: "Their stream, until it ends." }),
    graceEndsAt: timestamp.nullable().meta({ description: "When their dropped stream becomes a forfeit." }),
    forfeited: z.boolean(),
    disqualified: z.boolean(),
    removed: z.boolean().meta({ description: "A moderator removed its clips." }),
    accepted: z.boolean().meta({ description: "Whether they have accepted the provisional result." }),
    disputeHoldsUntil: timestamp.nullable().meta({ description: "Set while their dispute is undecided." }),
    votes: count.nullable().meta({ description: "In the windows that may be shown. Null while none may." }),
    guestVotes: count.nullable().meta({ description: "Those of `votes` that were cast without an account." }),
    percentage: count.nullable(),
    roundsWon: count,
  })
  .meta({ id: "Entry" });
export type Entry = z.infer<typeof entrySchema>;

const roundSchema = z.object({
  number: id,
  ended: z.boolean(),
  split: z.object({ left: count, right: count }).nullable().meta({ description: "Null while hidden." }),
  winnerEntryId: id.nullable(),
});
export type Round = z.infer<typeof roundSchema>;

export const judgementSchema = z.object({
  entryId: id.nullable().meta({ description: "The pick." }),
  scores: z.object({ left: z.array(count), right: z.array(count) }).nullable(),
  verdict: z.string(),
});
export type Judgement = z.infer<typeof judgementSchema>;

export const battleSchema = z
  .object({
    id,
    title: z.string(),
    description: z.string(),
    arena: arenaSlug,
    limits: limitsSchema,
    category: z.enum(CATEGORIES),
    host: personSchema.nullable().meta({ description: "Null when the site itself is the host." }),
    featured: z.boolean(),
    tournamentId: id.nullable(),
    streamed: z.boolean(),
    onStage: z
      .boolean()
      .meta({ description: "Performed in person, with no clips. An organiser opens and closes its voting." }),
    insiderIds: z.array(id).meta({ description: "Others who have a part in it, and so no vote." }),

    answer: z.object({ postId: id, lapsesAt: timestamp }).nullable().meta({
      description: "Set where its host answers a post's clip. That post's author is its one invitee.",
    }),

    trackId: id.nullable().meta({ description: "The host's beat." }),
    oneTake: z.boolean(),
    votingMode: z.enum(VOTING_MODES),
    totalRounds: id,
    roundSeconds: id,
    startsAt: timestamp.nullable(),
    inviteOnly: z.boolean(),
    invitations: z.array(
      z.object({
        user: personSchema,
        declined: z.boolean(),
        withdrew: z.boolean().meta({ description: "They declined by giving up their seat." }),
      }),
    ),
    voters: z.enum(VOTERS),
    requireVerifiedEmail: z.boolean(),
    requireOlderAccount: z.boolean(),
    requireWatching: z.boolean(),
    judges: z
      .array(judgementSchema.extend({ id, user: personSchema, hasPicked: z.boolean() }))
      .meta({ description: "Their picks, scores and verdicts show once voting is over." }),
    criteria: criteriaSchema,
    crowdIsJudge: z.boolean(),
    entryFee: count,
    prize: count,
    runnerUpPrize: count,
    bonus: count,
    review: z.boolean().meta({ description: "Whether the host asked for one. Stakes always bring one." }),

    status: z.enum(BATTLE_STATUSES),
    isActive: z.boolean().meta({ description: "Whether voting is open." }),
    revealed: count.nullable().meta({
      description: "While voting is closed and the result is being revealed: how many judges' picks show.",
    }),
    currentRound: id,
    roundEndsAt: timestamp.nullable(),
    endTime: timestamp
      .nullable()
      .meta({ description: "When it ended or is due to. Null until that is known." }),
    liveAt: timestamp.nullable(),
    outageSeconds: count.meta({ description: "Time added to its deadlines because the site was down." }),
    createdAt: timestamp,

    entries: z.array(entrySchema).meta({ description: "Left first." }),
    rounds: z.array(roundSchema).meta({ description: "The windows that have opened." }),
    totalVotes: count,
    liveViewers: count,
    comments: count,

    outcome: z
      .enum(OUTCOMES)
      .nullable()
      .meta({ description: "Provisional during review, as is the winner." }),
    winnerEntryId: id.nullable(),
    overruled: z
      .object({ winnerEntryId: id.nullable() })
      .nullable()
      .meta({ description: "A match's result as an organiser set it by hand, in place of its own." }),
    reviewEndsAt: timestamp.nullable(),
    heldUntil: timestamp.nullable().meta({
      description: "Set while suspect votes decide the result, which waits until then for a moderator.",
    }),
    bonusEntryId: id.nullable().meta({ description: "The host's award of the bonus." }),
    rulings: count,
    cancelReason: z.enum(CANCEL_REASONS).nullable(),
    rematchId: id.nullable(),

    myVote: z.object({ entryId: id, round: id, receipt: z.string(), castAt: timestamp }).nullable(),
    asOf: timestamp.meta({ description: "When this was read, so that a client can keep the newer of two." }),
  })
  .meta({ id: "Battle" });
export type Battle = z.infer<typeof battleSchema>;

export const battleStatsSchema = z.object({
  live: count,
  upcoming: count,
  completed: count,
  votes: count,
  creators: count,
  watching: count,
  prizePool: count.meta({ description: "Credits on offer in battles that have not ended." }),
});
export type BattleStats = z.infer<typeof battleStatsSchema>;
