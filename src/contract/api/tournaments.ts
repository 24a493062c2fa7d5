import { z } from "zod";
import { ACCOUNT_LIMITS } from "../accounts.ts";
import { BATTLE_LIMITS, BATTLE_STATUSES, VOTERS, VOTING_MODES } from "../battles.ts";
import { DECIDERS } from "../score.ts";
import { FORMATS, ROUND_PARTS, STAGE_LIMITS } from "../stages.ts";
import {
  ADMISSIONS,
  DECISIONS,
  ENTRANT_STATES,
  EXPULSIONS,
  TOURNAMENT_LIMITS as LIMITS,
  TOURNAMENT_STATUSES,
} from "../tournaments.ts";
import { msg, t } from "../words.ts";
import { personSchema } from "./accounts.ts";
import { arenaSlug, limitsSchema } from "./arenas.ts";
import { agreedFee, termsSchema } from "./battles.ts";
import type { Calls } from "./call.ts";
import { criteriaSchema } from "./criteria.ts";
import { count, id, idParams, idText, line, paging, paragraphs, timestamp } from "./fields.ts";
import { mediaSchema } from "./media.ts";
import { publicReason } from "./review.ts";
import {
  placingSchema,
  reschedulingSchema,
  roundSchema,
  scheduleSchema,
  stageSchema,
  stageTermsSchema,
} from "./tournament-stages.ts";

export const summarySchema = z.object({
  id,
  title: z.string(),
  arena: arenaSlug,
  limits: limitsSchema,
  status: z.enum(TOURNAMENT_STATUSES),
  admission: z.enum(ADMISSIONS),
  host: personSchema,
  posterUrl: z.string().nullable(),
  formats: z.array(z.enum(FORMATS)).meta({ description: "Of its stages, in order." }),
  size: id,
  entered: count,
  entryFee: count,
  prize: count,
  runnerUpPrize: count,
  winnerUserId: id.nullable(),
  winner: personSchema.nullable(),
});
export type TournamentSummary = z.infer<typeof summarySchema>;

const entrantSchema = z.object({
  user: personSchema,
  state: z.enum(ENTRANT_STATES),
  expulsion: z
    .enum(EXPULSIONS)
    .nullable()
    .meta({ description: "Set where they have `forfeited`, and not by choice." }),
  seed: id.nullable().meta({ description: "In the first stage that has matches." }),
  isOut: z.boolean(),
  isCheckedIn: z.boolean(),
  crewName: z.string().nullable().meta({ description: "Where set, it is `user.displayName` too." }),
  crew: z.array(personSchema).meta({ description: "The others who perform with them." }),
  needsClip: z.boolean().meta({ description: "They are still in, and have no clip for their next match." }),
});
export type Entrant = z.infer<typeof entrantSchema>;

export const matchSchema = z.object({
  stage: count,
  round: id.meta({ description: "Its number among its stage's `rounds`." }),
  slot: count,
  name: z.string().meta({ description: "Its round's, or the match for third place." }),
  part: z.enum(ROUND_PARTS).nullable(),
  group: count.nullable(),
  onStage: z.boolean(),
  sides: z.array(id.nullable()).meta({ description: "Top, then bottom. Null while unknown, or for a bye." }),
  userIds: z.array(id).meta({ description: "The sides that are known." }),
  battleId: id.nullable().meta({ description: "Null for a bye, a walkover or a match not yet begun." }),
  battleStatus: z.enum(BATTLE_STATUSES).nullable(),
  heldUntil: timestamp
    .nullable()
    .meta({ description: "Set while its result waits for a check of suspect votes." }),
  votes: z.array(count.nullable()).meta({ description: "For each side, once the match is decided." }),
  isByHand: z.boolean().meta({ description: "An organiser set its result." }),
  decidedBy: z.enum(DECIDERS).nullable().meta({ description: "Null unless its battle decided it." }),
  score: z
    .array(count.nullable())
    .meta({ description: "For each side: the picks, rounds or votes that decided it." }),
  startsAt: timestamp.nullable().meta({ description: "The earliest start of a match that is waiting." }),
  clipsDueAt: timestamp.nullable(),
  votingEndsAt: timestamp.nullable().meta({ description: "Set while its battle is live." }),
  seedDecidesAt: timestamp
    .nullable()
    .meta({ description: "Set while nobody has judged it and it waits for an organiser." }),
  winnerUserId: id.nullable().meta({ description: "Null too where a match of groups or Swiss was drawn." }),
  decision: z.enum([...DECISIONS, "bye"]).nullable(),
  expulsion: z
    .enum(EXPULSIONS)
    .nullable()
    .meta({ description: "Set where a side lost it by being put out." }),
});
export type Match = z.infer<typeof matchSchema>;

export const tournamentSchema = summarySchema
  .extend({
    description: z.string(),
    rules: z.string().meta({ description: "Markdown." }),
    otherPrizes: z.array(z.string()),
    pausedAt: timestamp.nullable(),
    isCheckingIn: z
      .boolean()
      .meta({ description: "Whoever hasn't checked in at the start loses their place." }),
    areTermsFrozen: z.boolean().meta({ description: "Someone has joined on its terms." }),
    mayRuleByHand: z
      .boolean()
      .meta({ description: "You may set results, and remove entrants after the start." }),
    votingMode: z.enum(VOTING_MODES),
    totalRounds: id.meta({ description: "The voting windows in each match." }),
    roundSeconds: id,
    voters: z.enum(VOTERS),
    requireVerifiedEmail: z.boolean(),
    requireOlderAccount: z.boolean(),
    requireWatching: z.boolean(),
    stageVoters: z.enum(VOTERS),
    cohosts: z.array(personSchema),
    invitedCohosts: z
      .array(personSchema)
      .meta({ description: "Shown only to organisers, and each to themselves." }),
    isOrganiser: z.boolean().meta({ description: "You are its host or a co-host." }),
    judges: z.array(personSchema),
    criteria: criteriaSchema,
    crowdIsJudge: z.boolean(),
    reviewSeconds: count,
    trackId: id.nullable().meta({ description: "The host's beat." }),
    oneTake: z.boolean(),
    freshClips: z.boolean(),
    clipSeconds: id,
    stages: z.array(stageSchema),
    currentStage: count,
    rounds: z.array(roundSchema).meta({ description: "The last stage's." }),
    standings: z.array(placingSchema).meta({ description: "Best first. Empty until it has a champion." }),
    entrants: z.array(entrantSchema).meta({
      description: `Invitations and requests show only to those they concern. Of more than ${LIMITS.shown}, you and those who got furthest.`,
    }),
    matches: z.array(matchSchema).meta({ description: "Empty until the seeds are published." }),
    myClip: mediaSchema.nullable().meta({ description: "What your next match would play." }),
    mayCancel: z.boolean(),
    mayOrganise: z.boolean().meta({ description: "You may settle a match that nobody judged." }),
    outageSeconds: count.meta({ description: "Time added to its deadlines because the site was down." }),
  })
  .meta({ id: "Tournament" });
export type Tournament = z.infer<typeof tournamentSchema>;

const SIZE_RULE = {
  error: () =>
    t("A tournament has from {minSize} to {field} entrants, or {qualifierField, number} with a qualifier.", {
      minSize: LIMITS.minSize,
      field: STAGE_LIMITS.field,
      qualifierField: STAGE_LIMITS.qualifierField,
    }),
};
const STAGES_RULE = {
  error: () => t("A tournament has from 1 to {count} stages.", { count: STAGE_LIMITS.stages }),
};
const WAIT_RULE = { error: () => t("Choose from 10 seconds to 14 days.") };
const wait = z.int(WAIT_RULE).min(10, WAIT_RULE).max(LIMITS.maxWaitSeconds, WAIT_RULE);

export const matchTermsSchema = termsSchema.pick({
  votingMode: true,
  totalRounds: true,
  roundSeconds: true,
  voters: true,
  requireVerifiedEmail: true,
  requireOlderAccount: true,
  requireWatching: true,
  judges: true,
  criteria: true,
  crowdIsJudge: true,
  trackId: true,
  oneTake: true,
});
export type MatchTerms = z.infer<typeof matchTermsSchema>;

export const newTournamentSchema = termsSchema
  .pick({ arena: true, description: true, entryFee: true, prize: true, runnerUpPrize: true })
  .extend(matchTermsSchema.shape)
  .extend({
    title: line(BATTLE_LIMITS.titleLength).min(1, { error: () => t("Give your tournament a title.") }),
    size: z.int(SIZE_RULE).min(LIMITS.minSize, SIZE_RULE).max(STAGE_LIMITS.qualifierField, SIZE_RULE),
    rules: paragraphs(LIMITS.rulesLength)
      .optional()
      .meta({ description: "Markdown, for a page of their own." }),
    otherPrizes: z
      .array(line(LIMITS.otherPrizeLength))
      .max(LIMITS.otherPrizes, {
        error: () => t("Name prizes for at most {count} places.", { count: LIMITS.otherPrizes }),
      })
      .optional()
      .meta({ description: "Prizes that aren't credits, from first place down." }),
    posterMediaId: id.nullish().meta({ description: "An image of yours." }),
    admission: z.enum(ADMISSIONS).optional(),
    onStage: z
      .boolean()
      .optional()
      .meta({ description: "Every match is in person, but for stages that say otherwise." }),
    stageVoters: z
      .enum(VOTERS)
      .optional()
      .meta({ description: "Who votes on stage. By default, as `voters` says." }),
    freshClips: z.boolean().optional().meta({ description: "No clip may be played twice." }),
    clipSeconds: wait
      .optional()
      .meta({ description: "The least time that a pairing allows for a missing clip." }),
    reviewSeconds: z.literal(0).or(wait).optional().meta({ description: "A review period for each match." }),
    stages: z
      .array(stageTermsSchema)
      .min(1, STAGES_RULE)
      .max(STAGE_LIMITS.stages, STAGES_RULE)
      .optional()
      .meta({ description: "In order. By default, one knockout." }),
    schedule: scheduleSchema.optional().meta({ description: "The last stage's, unless it has its own." }),
  });
export type NewTournament = z.infer<typeof newTournamentSchema>;

const ROSTER_RULE = { error: () => t("A roster may be 90 kB at most. Keep only its column of usernames.") };
const rosterColumn = z.union([z.int().min(1).max(LIMITS.rosterColumns), z.literal("all")]);
const rosterSchema = z.object({
  text: z.string().max(LIMITS.rosterBytes, ROSTER_RULE).optional(),
  file: z
    .base64()
    .max((LIMITS.rosterBytes * 4) / 3, ROSTER_RULE)
    .optional()
    .meta({ description: "In place of `text`: a text file or an xlsx workbook." }),
  column: rosterColumn.optional().meta({ description: "Which holds the usernames, counted from 1." }),
  sheet: id.optional().meta({ description: "Which of a workbook's filled sheets to read, counted from 1." }),
  language: z
    .string()
    .regex(/^[a-z]{2,3}(-[A-Z]{2})?$/, { error: () => t("Use a language code like en or pt-BR.") })
    .default("en")
    .meta({ description: "A hint for reading a file that isn't UTF-8." }),
});
export type Roster = z.infer<typeof rosterSchema>;

const rosterReportSchema = z.object({
  invited: z.array(z.string()),
  alreadyListed: z.array(z.string()),
  unmatched: z.array(
    z.object({
      line: id,
      text: z.string(),
      reason: z.enum(["no_account", "not_a_username", "email", "empty"]),
    }),
  ),
});
export type RosterReport = z.infer<typeof rosterReportSchema>;

const rosterPreviewSchema = rosterReportSchema.pick({ unmatched: true }).extend({
  sheets: z.array(z.string()),
  columns: z.array(
    z.object({ number: id, heading: z.string(), samples: z.array(z.string()), holdsEmails: z.boolean() }),
  ),
  column: rosterColumn.nullable(),
  doubt: z.string().nullable().meta({ description: "Why a `column` or `sheet` has to be chosen." }),
  matched: z.array(z.object({ line: id, user: personSchema, isListed: z.boolean() })),
});
export type RosterPreview = z.infer<typeof rosterPreviewSchema>;

export const onTournament = { access: "user", params: idParams, reply: tournamentSchema } as const;
export const onEntrant = { ...onTournament, params: idParams.extend({ userId: idText }) } as const;
const onMatch = { ...onTournament, params: idParams.extend({ battleId: idText }) } as const;

export const tournamentCalls = {
  "GET /api/tournaments": {
    summary: "Tournaments, except cancelled ones: unfinished first, and yours before others",
    access: "anyone",
    query: z.object({
      only: z.enum(["open"]).optional().meta({ description: "Those that are still taking entrants." }),
      ...paging(24),
    }),
    reply: z.array(summarySchema),
    provides: ["tournaments"],
  },
  "GET /api/tournaments/:id": {
    ...onTournament,
    summary: "A tournament and its bracket",
    access: "anyone",
    followsTopic: "tournament",
    provides: ["tournament:id"],
  },
  "GET /api/users/:id/placings": {
    summary: "Where someone finished in tournaments, latest first",
    access: "anyone",
    params: idParams,
    query: z.object(paging(12)),
    reply: z.array(summarySchema.extend({ place: id, endedAt: timestamp })),
    provides: ["tournaments"],
  },
  "GET /api/tournaments/:id/standings.csv": {
    summary: "A tournament's standings, in each stage and at the end",
    access: "anyone",
    params: idParams,
    produces: "text/csv",
  },
  "GET /api/tournaments/:id/results.csv": {
    summary: "A tournament's matches, in every stage",
    access: "anyone",
    params: idParams,
    produces: "text/csv",
  },
  "POST /api/tournaments": {
    summary: "Host a tournament. Its prizes leave your wallet now",
    access: "user",
    body: newTournamentSchema,
    reply: tournamentSchema,
    creates: { what: msg("tournament"), page: "/tournaments/:id" },
    invalidates: ["tournaments", "wallet"],
  },
  "POST /api/tournaments/:id/entries": {
    ...onTournament,
    summary: "Enter or ask to, paying any fee, or replace your clip",
    body: z.object({
      mediaId: id.optional().meta({ description: "A ready video. It stands until replaced." }),
      entryFee: agreedFee,
    }),
    creates: { what: msg("entry") },
    invalidates: ["tournament:id", "tournaments", "wallet"],
  },
  "POST /api/tournaments/:id/leave": {
    ...onTournament,
    summary: "Decline or leave. After the start, it forfeits",
    invalidates: ["tournament:id", "tournaments", "wallet"],
  },
  "POST /api/tournaments/:id/roster/preview": {
    ...onTournament,
    summary: "Organiser: see how a roster is read and whom it names. Nobody is invited",
    body: rosterSchema,
    reply: rosterPreviewSchema,
    invalidates: [],
  },
  "POST /api/tournaments/:id/roster": {
    ...onTournament,
    summary:
      "Organiser: invite the usernames in a list, CSV file or workbook. 400 `ambiguous_roster` if it doesn't say where they are",
    body: rosterSchema,
    reply: rosterReportSchema,
    invalidates: ["tournament:id", "tournaments", "wallet"],
  },
  "POST /api/tournaments/:id/entrants/:userId/approve": {
    ...onEntrant,
    summary: "Organiser: grant a request",
    invalidates: ["tournament:id", "tournaments", "wallet"],
  },
  "POST /api/tournaments/:id/entrants/:userId/remove": {
    ...onEntrant,
    summary:
      "Organiser: remove someone: with a refund before the start, and after it as a forfeit, with a public reason",
    body: z.object({ reason: publicReason.optional() }),
    invalidates: ["tournament:id", "tournaments", "wallet"],
  },
  "POST /api/tournaments/:id/entrants/:userId/replace": {
    ...onEntrant,
    summary: "Organiser: offer someone's seed to another person before the start",
    body: z.object({
      username: line(ACCOUNT_LIMITS.maxUsernameLength + 1).min(1, { error: () => t("Enter a username.") }),
    }),
    invalidates: ["tournament:id", "tournaments", "wallet"],
  },
  "PUT /api/tournaments/:id/seeds": {
    ...onTournament,
    summary: "Organiser: close entries and publish the seeds",
    body: z.object({
      userIds: z
        .array(id)
        .max(STAGE_LIMITS.field)
        .optional()
        .meta({ description: "Top seed first. By default, by rating." }),
    }),
    invalidates: ["tournament:id", "tournaments", "wallet"],
  },
  "PUT /api/tournaments/:id/schedule": {
    ...onTournament,
    summary: "Organiser: set the rounds' times",
    body: reschedulingSchema,
    invalidates: ["tournament:id", "tournaments", "wallet"],
  },
  "POST /api/tournaments/:id/start": {
    ...onTournament,
    summary: "Organiser: close entries and open the first stage, seeding by rating if need be",
    invalidates: ["tournament:id", "tournaments", "wallet"],
  },
  "POST /api/tournaments/:id/qualifier/close": {
    ...onTournament,
    summary: "Organiser or moderator: end the qualifier's judging now. Its ranking and the next stage follow",
    invalidates: ["tournament:id", "tournaments"],
  },
  "POST /api/tournaments/:id/matches/:battleId/reopen": {
    ...onMatch,
    summary: "Organiser or moderator: play a match that nobody judged again, as a new battle",
    invalidates: ["tournament:id", "tournaments", "wallet"],
  },
  "POST /api/tournaments/:id/matches/:battleId/advance": {
    ...onMatch,
    summary: "Organiser or moderator: give a match that nobody judged to the higher seed",
    invalidates: ["tournament:id", "tournaments", "wallet"],
  },
  "POST /api/tournaments/:id/remind": {
    ...onTournament,
    summary: "Organiser: remind those with no clip, at most once a day each",
    invalidates: ["tournament:id", "tournaments", "wallet"],
  },
  "PUT /api/tournaments/:id/organisers/:userId": {
    ...onEntrant,
    summary: "Host: invite a co-host. They become one by accepting, or by their first act as an organiser",
    invalidates: ["tournament:id", "tournaments"],
  },
  "POST /api/tournaments/:id/organisers/accept": {
    ...onTournament,
    summary: "Become a co-host, if you are invited. You then have no vote in it",
    invalidates: ["tournament:id", "tournaments", "battles"],
  },
  "DELETE /api/tournaments/:id/judges/me": {
    ...onTournament,
    summary: "Step down as a judge. The picks and scores that you have given stand",
    invalidates: ["tournament:id", "tournaments", "battles"],
  },
  "DELETE /api/tournaments/:id/organisers/:userId": {
    ...onEntrant,
    summary: "Remove a co-host or end their invitation, as the host or as that person",
    invalidates: ["tournament:id", "tournaments"],
  },
  "POST /api/tournaments/:id/cancel": {
    ...onTournament,
    summary: "Call it off and refund everyone",
    invalidates: ["tournament:id", "tournaments", "wallet"],
  },
} satisfies Calls;
