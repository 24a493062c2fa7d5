import { z } from "zod";
import { ACCOUNT_LIMITS } from "../accounts.ts";
import { CATEGORIES } from "../arenas.ts";
import { BATTLE_LIMITS as LIMITS, SIDES, VOTE_TYPES, VOTERS, VOTING_MODES } from "../battles.ts";
import { ENTRY_FEE } from "../stakes.ts";
import { msg, t } from "../words.ts";
import { arenaName } from "./arenas.ts";
import { battleSchema, battleStatsSchema, entrySchema, judgementSchema } from "./battle-shapes.ts";
import type { Calls } from "./call.ts";
import { criteriaSchema, scoresSchema } from "./criteria.ts";
import { count, id, idParams, idText, line, paging, paragraphs, timestamp } from "./fields.ts";
import { credits } from "./ledger.ts";

const WINDOW_RULE = { error: () => t("A voting window lasts from 10 seconds to 14 days.") };
const FEE_RULE = { error: () => t("An entry fee is nothing, or from 500 to 50,000 credits.") };
const ROUNDS_RULE = {
  error: () =>
    t("A battle has from 1 to {maxRounds, plural, one {# round} other {# rounds}}.", {
      maxRounds: LIMITS.maxRounds,
    }),
};

const username = line(ACCOUNT_LIMITS.maxUsernameLength + 1).min(1, { error: () => t("Enter a username.") });

export const agreedFee = count
  .optional()
  .meta({ description: "The fee that you saw. 409 `terms_changed` if it is now another." });

export const termsSchema = z.object({
  title: line(LIMITS.titleLength).min(1, { error: () => t("Give your battle a title.") }),
  arena: arenaName,
  description: paragraphs(LIMITS.descriptionLength).optional(),
  votingMode: z.enum(VOTING_MODES).optional(),
  totalRounds: z.int(ROUNDS_RULE).min(1, ROUNDS_RULE).max(LIMITS.maxRounds, ROUNDS_RULE).optional(),
  roundSeconds: z
    .int(WINDOW_RULE)
    .min(LIMITS.minRoundSeconds, WINDOW_RULE)
    .max(LIMITS.maxRoundSeconds, WINDOW_RULE)
    .optional(),
  startsAt: z.iso
    .datetime({ offset: true, error: () => t("Give a time like 2030-01-31T18:00:00Z.") })
    .nullish(),
  inviteOnly: z.boolean().optional().meta({ description: "By default, true when anyone is invited." }),
  voters: z.enum(VOTERS).optional().meta({
    description: "`members` by default. The others admit guests, so they allow no credits and rate nobody.",
  }),
  requireVerifiedEmail: z.boolean().optional(),
  requireOlderAccount: z.boolean().optional(),
  requireWatching: z.boolean().optional().meta({ description: "Voters must play both clips first." }),
  judges: z
    .array(username)
    .max(LIMITS.judges, { error: () => t("Name three, five or seven judges.") })
    .optional()
    .meta({ description: "Usernames. Their picks decide, and the crowd's vote only if they are level." }),
  criteria: criteriaSchema
    .optional()
    .meta({ description: "What judges score each side by. With none, they only pick." }),
  crowdIsJudge: z
    .boolean()
    .optional()
    .meta({ description: "The crowd's choice counts as one more pick, beside two to seven judges." }),
  streamed: z.boolean().optional().meta({ description: "Both entrants stream live, in place of clips." }),
  trackId: id.nullish().meta({ description: "A beat, hosted here, that every clip must be rendered to." }),
  oneTake: z
    .boolean()
    .optional()
    .meta({ description: "Every clip must be `isOneTake`, with no sound added but the beat." }),
  review: z.boolean().optional().meta({ description: "Review the result although nothing is at stake." }),
  entryFee: z
    .int(FEE_RULE)
    .refine((fee) => fee === 0 || (fee >= ENTRY_FEE.min && fee <= ENTRY_FEE.max), FEE_RULE)
    .nullish(),
  prize: credits(0).nullish(),
  runnerUpPrize: credits(0).nullish(),
  bonus: credits(0).nullish(),
});
export type Terms = z.infer<typeof termsSchema>;

const newBattleSchema = termsSchema.extend({
  invite: z
    .array(username)
    .max(LIMITS.invitations, {
      error: () => t("Invite at most {invitations} people.", { invitations: LIMITS.invitations }),
    })
    .optional(),
  official: z
    .boolean()
    .optional()
    .meta({ description: "For admins: the site hosts, and the treasury puts up the arena's usual prizes." }),
});
export type NewBattle = z.infer<typeof newBattleSchema>;

const answerSchema = z.object({
  mediaId: id.meta({
    description: "It may still be processing. The post's author is told once it is ready.",
  }),
  arena: arenaName
    .optional()
    .meta({ description: "By default `other`, or else the first open arena that fits." }),
  title: line(LIMITS.titleLength).optional(),
});
export type Answer = z.infer<typeof answerSchema>;

const battleFilterSchema = z.object({
  arena: arenaName.optional(),
  category: z.enum(CATEGORIES).optional(),
  status: z.enum(["live", "upcoming", "completed"]).optional(),
  only: z.literal("featured").optional(),
  title: line(LIMITS.titleLength).optional().meta({ description: "Part of a title." }),
  userId: idText.optional().meta({ description: "Battles that this person hosts or entered." }),
  sort: z
    .enum(["featured", "trending", "newest"])
    .default("featured")
    .meta({ description: "`featured`: live ones first, then the next to start, then the last to end." }),
  ...paging(24),
});
export type BattleFilter = z.infer<typeof battleFilterSchema>;

const voteSchema = z.object({
  battleId: id,
  entryId: id,
  voteType: z.enum(VOTE_TYPES).default("like"),
  round: id
    .optional()
    .meta({ description: "The round that the voter is looking at. By default, the current one." }),
  platform: line(40).optional().meta({ description: "Accepted, and not stored." }),
  watchPass: z
    .string()
    .max(100)
    .optional()
    .meta({ description: "Needed where the battle requires watching." }),
  userId: id.nullish(),
});
export type Vote = z.infer<typeof voteSchema>;

const pickSchema = z.object({
  entryId: id
    .optional()
    .meta({ description: "Where there are criteria, needed only if the totals are level." }),
  scores: z
    .object({ left: scoresSchema, right: scoresSchema })
    .optional()
    .meta({ description: "Needed where there are criteria." }),
  verdict: paragraphs(LIMITS.verdictLength).optional().meta({ description: "Shown with the result." }),
});
export type JudgesPick = z.infer<typeof pickSchema>;

export const roomCodeSchema = z.object({
  url: z.string(),
  changesInSeconds: z.number(),
  key: z.string().meta({ description: "Lets a screen that isn't signed in make this call." }),
});
export type RoomCode = z.infer<typeof roomCodeSchema>;

export const battleCalls = {
  "GET /api/battles": {
    summary: "Battles, except cancelled ones and others' answers that wait to be taken up",
    access: "anyone",
    query: battleFilterSchema,
    reply: z.array(battleSchema),
    provides: ["battles"],
  },
  "PUT /api/admin/battles/:id/featured": {
    summary: "Feature a battle, which puts it first in lists, or stop",
    access: "admin",
    params: idParams,
    body: z.object({ featured: z.boolean() }),
    invalidates: ["battle:id", "battles", "promos"],
  },
  "GET /api/battles/stats": {
    summary: "Totals over all battles",
    access: "anyone",
    reply: battleStatsSchema,
    provides: ["battles"],
  },
  "GET /api/battles/feed": {
    summary: "Live battles that you may vote in and haven't, those short of votes and near their end first",
    access: "anyone",
    query: z.object(paging(10)),
    reply: z.array(battleSchema),
    provides: [],
  },
  "GET /api/battles/next": {
    summary: "The battle that follows `after` in your feed of battles, or else its first, or null",
    access: "anyone",
    query: z.object({ after: idText.optional() }),
    reply: battleSchema.nullable(),
    provides: [],
  },
  "GET /api/me/judging": {
    summary: "Battles that wait for your pick as a judge: live ones first, the soonest to end first",
    access: "user",
    query: z.object(paging(24)),
    reply: z.array(battleSchema),
    provides: ["battles"],
  },
  "GET /api/battles/invitations": {
    summary: "Battles that you are invited to and can still enter",
    access: "user",
    reply: z.array(battleSchema),
    provides: ["invitations"],
  },
  "POST /api/battles": {
    summary: "Host a battle",
    access: "user",
    body: newBattleSchema,
    reply: battleSchema,
    creates: { what: msg("battle"), page: "/battle/:id" },
    invalidates: ["battles", "wallet"],
  },
  "POST /api/posts/:id/battle": {
    summary: "Answer a post's clip with yours. The battle is open until the post's author takes it up",
    access: "user",
    params: idParams,
    body: answerSchema,
    reply: battleSchema,
    creates: { what: msg("battle"), page: "/battle/:id" },
    invalidates: ["battles", "storage"],
  },
  "POST /api/battles/:id/take-up": {
    summary: "Battle an answer to your post, with that post's clip as your entry. Voting opens at once",
    access: "user",
    params: idParams,
    reply: battleSchema,
    invalidates: ["battle:id", "battles", "invitations"],
  },
  "GET /api/battles/:id": {
    summary: "One battle",
    access: "anyone",
    followsTopic: "battle",
    params: idParams,
    reply: battleSchema,
    provides: ["battle:id"],
  },
  "PATCH /api/battles/:id": {
    summary: "Change the terms, as host. 409 `terms_frozen` once someone else has joined",
    access: "user",
    params: idParams,
    body: termsSchema.partial(),
    reply: battleSchema,
    invalidates: ["battle:id", "battles", "wallet"],
  },
  "POST /api/battles/:id/cancel": {
    summary: "Cancel: the host before it is live, or a moderator before it is completed",
    access: "user",
    params: idParams,
    reply: battleSchema,
    invalidates: ["battle:id", "battles", "wallet"],
  },
  "POST /api/battles/:id/rematch": {
    summary: "Invite the same two to a battle on the same terms, or get the rematch that exists",
    access: "user",
    params: idParams,
    reply: battleSchema,
    creates: { what: msg("rematch"), page: "/battle/:id" },
    invalidates: ["battles", "wallet"],
  },
  "GET /api/battles/:id/entries": {
    summary: "A battle's entries",
    access: "anyone",
    followsTopic: "battle",
    params: idParams,
    reply: z.array(entrySchema),
    provides: ["battle:id"],
  },
  "GET /api/battles/:id/seat": {
    summary: "Whether you could enter now. If not, it refuses as entering would",
    access: "user",
    params: idParams,
    reply: z.object({ isOpen: z.literal(true) }),
    provides: [],
  },
  "POST /api/battles/:id/entries": {
    summary: "Take a seat, or replace your clips before the start. They may still be processing",
    access: "user",
    params: idParams,
    body: z.object({
      mediaId: id.optional(),
      mediaIds: z
        .array(id)
        .max(LIMITS.maxRounds)
        .optional()
        .meta({ description: "One per round, instead of `mediaId`." }),
      entryFee: agreedFee,
      userId: id.nullish(),
    }),
    reply: entrySchema,
    creates: { what: msg("entry") },
    invalidates: ["battle:id", "battles", "wallet", "invitations", "challenges"],
  },
  "POST /api/battles/:id/withdraw": {
    summary: "Give up your seat. Once the battle is scheduled or live, this forfeits it",
    access: "user",
    params: idParams,
    body: z.object({
      onlyIfOpen: z
        .boolean()
        .optional()
        .meta({ description: "Refuse with 409 `would_forfeit` rather than forfeit." }),
    }),
    reply: battleSchema,
    invalidates: ["battle:id", "battles", "wallet", "invitations", "challenges"],
  },
  "POST /api/battles/:id/invitations": {
    summary: "Invite someone to a seat, as host",
    access: "user",
    params: idParams,
    body: z.object({ username }),
    reply: battleSchema,
    creates: { what: msg("invitation") },
    invalidates: ["battle:id"],
  },
  "POST /api/battles/:id/decline": {
    summary: "Decline your invitation. An answer to your post is then cancelled",
    access: "user",
    params: idParams,
    invalidates: ["battle:id", "battles", "wallet", "invitations", "challenges"],
  },
  "GET /api/battles/:id/pick": {
    summary: "Your pick, as a judge",
    access: "user",
    params: idParams,
    reply: judgementSchema,
    provides: ["battle:id"],
  },
  "POST /api/battles/:id/pick": {
    summary: "Pick the winner, once, as a judge, while voting is open",
    access: "user",
    params: idParams,
    body: pickSchema,
    invalidates: ["battle:id", "battles"],
  },
  "DELETE /api/battles/:id/judges/me": {
    summary: "Step down as a judge, until you pick or voting ends. In a match, step down from its tournament",
    access: "user",
    params: idParams,
    invalidates: ["battle:id", "battles"],
  },
  "POST /api/battles/:id/reactions": {
    summary: "Float an emoji on everyone's screen. It is not a vote",
    access: "anyone",
    budget: "reaction",
    params: idParams,
    body: z.object({ side: z.enum(SIDES), type: z.enum(VOTE_TYPES) }),
    invalidates: [],
  },
} satisfies Calls;

export const votingCalls = {
  "POST /api/battles/vote": {
    summary:
      "Vote. It answers once the vote is on disk. 409 `already_voted`, `voting_closed` or `wrong_round`. A guest gets 401 unless the battle admits them, and is then known by a cookie",
    access: "anyone",
    budget: "vote",
    guestBudget: "guestVote",
    body: voteSchema,
    reply: z.object({ receipt: z.string() }),
    invalidates: [],
  },
  "GET /api/battles/:id/room-code": {
    summary: "The link that the room's QR code shows now. For the host, or a screen that has the host's key",
    access: "anyone",
    params: idParams,
    query: z.object({ key: z.string().max(100).optional() }),
    reply: roomCodeSchema,
    provides: ["battle:id"],
  },
  "DELETE /api/battles/:id/screen-key": {
    summary: "Host: revoke the big screen's key. The room's code then comes with a new one",
    access: "user",
    params: idParams,
    invalidates: ["battle:id"],
  },
  "GET /api/battles/:id/room/:code": {
    summary: "Scan the room's code: it gives this browser a ticket, and leads to the battle",
    access: "anyone",
    budget: "vote",
    guestBudget: "guestVote",
    params: idParams.extend({ code: z.string().max(100) }),
    produces: "text/html",
  },
  "DELETE /api/me/guest-votes": {
    summary: "Unlink from this browser the votes that it cast as a guest. They stay counted",
    access: "anyone",
    reply: z.object({
      kept: count.meta({ description: "Votes that stay linked until their battle has ended." }),
    }),
    invalidates: ["battles"],
  },
  "GET /api/battles/:id/watch-pass": {
    summary: "Ask as the clips start. A vote can use the pass once there has been time to watch them",
    access: "anyone",
    params: idParams,
    reply: z.object({ watchPass: z.string(), validFrom: timestamp }),
    provides: [],
  },
} satisfies Calls;
