import { z } from "zod";
import { ACCOUNT_LIMITS } from "../accounts.ts";
import { BATTLE_STATUSES } from "../battles.ts";
import {
  APPEAL_OUTCOMES,
  CASE_OUTCOMES,
  GROUNDS,
  MODERATION_LIMITS as LIMITS,
  REPORT_KINDS,
  SANCTIONS,
} from "../moderation.ts";
import { CONTENT } from "../tags.ts";
import { msg, t } from "../words.ts";
import { personSchema } from "./accounts.ts";
import type { Calls } from "./call.ts";
import { count, id, idParams, idText, line, paging, paragraphs, timestamp } from "./fields.ts";
import { mediaSchema } from "./media.ts";

const kind = z.enum(REPORT_KINDS);
const reason = paragraphs(LIMITS.reasonLength).min(1, { error: () => t("Give a reason.") });
const days = z
  .int()
  .min(1)
  .max(LIMITS.suspensionDays)
  .nullish()
  .meta({ description: "How long a suspension lasts. With none, until it is lifted." });

const decisionSchema = z
  .object({
    id,
    action: z.enum(SANCTIONS),
    reason: z.string(),
    about: z.object({ kind, excerpt: z.string() }).nullable(),
    endsAt: timestamp.nullable(),
    filesKeptUntil: timestamp
      .nullable()
      .meta({ description: "When a removal's files are deleted, unless an appeal is open." }),
    state: z.enum(["in_force", "reversed", "over"]),
    appeal: z
      .object({
        text: z.string(),
        outcome: z.enum(APPEAL_OUTCOMES).nullable(),
        answer: z.string().nullable(),
        createdAt: timestamp,
      })
      .nullable(),
    createdAt: timestamp,
  })
  .meta({ id: "ModerationDecision", description: "It names neither the moderator nor who reported." });
export type ModerationDecision = z.infer<typeof decisionSchema>;

const evidenceSchema = z
  .object({
    text: z.string(),
    media: z.array(mediaSchema),
    context: z.string().nullable(),
    path: z.string().nullable(),
    createdAt: timestamp,
  })
  .meta({ id: "Evidence", description: "A thing as it was when it was reported." });
export type Evidence = z.infer<typeof evidenceSchema>;

const caseSchema = z
  .object({
    id: id.meta({ description: "One of its reports. Resolving any of them resolves them all." }),
    kind,
    author: personSchema,
    evidence: z.array(evidenceSchema).meta({ description: "Each version that was reported, newest first." }),
    reportCount: count,
    reports: z.array(
      z.object({
        id,
        reporter: personSchema.nullable().meta({ description: "Null for a watched word." }),
        reason: z.string(),
        createdAt: timestamp,
      }),
    ),
    history: z.array(decisionSchema).meta({ description: "The latest decisions about its author." }),
    closing: z
      .object({ outcome: z.enum(CASE_OUTCOMES), by: personSchema, reason: z.string(), at: timestamp })
      .nullable(),
    isRemoved: z.boolean(),
    mayAct: z.boolean().meta({ description: "False where the reader can only dismiss it." }),
  })
  .meta({ id: "ReportCase" });
export type ReportCase = z.infer<typeof caseSchema>;

const appealSchema = z
  .object({
    id: id.meta({ description: "The decision's." }),
    author: personSchema,
    moderator: personSchema,
    decision: decisionSchema,
    evidence: z.array(evidenceSchema),
    mayDeny: z.boolean(),
  })
  .meta({ id: "Appeal" });
export type Appeal = z.infer<typeof appealSchema>;

const auditEntrySchema = z
  .object({
    id,
    actor: personSchema.nullable().meta({ description: "Null for the command line." }),
    action: z.string(),
    subject: z.string(),
    person: personSchema.nullable().meta({ description: "The subject, when it is an account." }),
    detail: z.string(),
    createdAt: timestamp,
  })
  .meta({ id: "AuditEntry" });
export type AuditEntry = z.infer<typeof auditEntrySchema>;

const auditQuery = z.object({
  ...paging(50),
  before: idText.optional(),
  actor: line(ACCOUNT_LIMITS.maxUsernameLength + 1)
    .optional()
    .meta({ description: "A username." }),
  q: line(LIMITS.auditSearchLength)
    .optional()
    .meta({ description: "Part of an action or detail, a subject such as `battle:12`, or its username." }),
});
export type AuditQuery = z.output<typeof auditQuery>;

const resolutionSchema = z.object({
  action: z.enum([...CASE_OUTCOMES, "restore"]),
  reason: paragraphs(LIMITS.reasonLength).default("").meta({ description: "Only `dismiss` needs none." }),
  days,
  alsoRemove: z.boolean().optional().meta({ description: "With `warn` or `suspend`." }),
});
export type Resolution = z.output<typeof resolutionSchema>;

const disciplineSchema = z.object({ action: z.enum(["warn", "suspend", "lift"]), reason, days });
export type Discipline = z.output<typeof disciplineSchema>;

const battle = z.object({ id, title: z.string(), status: z.enum(BATTLE_STATUSES) });
const page = z.object(paging(20));
const watchedWords = z.array(z.object({ id, word: z.string() }));

export const moderationCalls = {
  "POST /api/reports": {
    summary: "Report something that you can see. Reporting it again replaces your reason",
    access: "user",
    body: z
      .object({
        kind,
        id,
        ground: z.enum(GROUNDS).optional().meta({ description: "Moderators read it in their own language." }),
        reason: paragraphs(LIMITS.reasonLength)
          .default("")
          .meta({ description: "Needed if there is no `ground`." }),
      })
      .refine(({ ground, reason }) => ground || reason, {
        path: ["reason"],
        error: () => t("Give a reason."),
      }),
    reply: z.object({ id }),
    creates: { what: msg("report") },
    invalidates: ["reports"],
  },
  "GET /api/me/decisions": {
    summary: "Moderators' decisions about you, newest first",
    access: "user",
    query: page,
    reply: z.array(decisionSchema),
    provides: ["decisions"],
  },
  "GET /api/me/suspension": {
    summary: "The suspension that you are under, or null",
    access: "user",
    reply: decisionSchema.nullable(),
    provides: ["decisions"],
  },
  "POST /api/me/decisions/:id/appeal": {
    summary: "Appeal a decision, once. 409 `already_appealed` or `not_in_force`",
    access: "user",
    whileSuspended: true,
    params: idParams,
    body: z.object({
      text: paragraphs(LIMITS.appealLength).min(1, { error: () => t("Say why the decision was wrong.") }),
    }),
    invalidates: ["decisions"],
  },
  "GET /api/admin/reports": {
    summary: "Reports, grouped by what they are about: open ones oldest first, closed ones newest first",
    access: "moderator",
    query: page.extend({ status: z.enum(["open", "closed"]).default("open") }),
    reply: z.array(caseSchema),
    provides: ["reports"],
  },
  "POST /api/admin/reports/:id/resolve": {
    summary: "Close a report and the others of the same thing, or restore what it removed",
    access: "moderator",
    params: idParams,
    body: resolutionSchema,
    invalidates: ["reports", "appeals", "members", "audit", ...CONTENT],
  },
  "POST /api/admin/users/:id/discipline": {
    summary: "Warn or suspend someone with no report, or lift their suspension",
    access: "moderator",
    params: idParams,
    body: disciplineSchema,
    creates: { what: msg("decision") },
    invalidates: ["reports", "appeals", "members", "audit", ...CONTENT],
  },
  "GET /api/admin/appeals": {
    summary: "The appeals that wait for an answer, oldest first",
    access: "moderator",
    query: page,
    reply: z.array(appealSchema),
    provides: ["appeals"],
  },
  "POST /api/admin/appeals/:id/answer": {
    summary: "Grant an appeal, which reverses its decision, or deny it",
    access: "moderator",
    params: idParams,
    body: z.object({ outcome: z.enum(APPEAL_OUTCOMES), reason }),
    invalidates: ["reports", "appeals", "members", "audit", ...CONTENT],
  },
  "GET /api/admin/audit": {
    summary: "What staff have done, newest first",
    access: "admin",
    query: auditQuery,
    reply: z.array(auditEntrySchema),
    provides: ["audit"],
  },
  "GET /api/admin/watched-words": {
    summary: "The watched words",
    access: "admin",
    reply: watchedWords,
    provides: ["watchedWords"],
  },
  "POST /api/admin/watched-words": {
    summary: "Watch for a word or phrase in new text",
    access: "admin",
    body: z.object({
      word: line(LIMITS.watchedWordLength).min(1, { error: () => t("Enter a word or phrase.") }),
    }),
    creates: { what: msg("watched word") },
    invalidates: ["watchedWords"],
  },
  "DELETE /api/admin/watched-words/:id": {
    summary: "Stop watching for a word",
    access: "admin",
    params: idParams,
    invalidates: ["watchedWords"],
  },
} satisfies Calls;

export const battleQueueCalls = {
  "GET /api/admin/disputes": {
    summary: "The disputes that hold up a result, the most urgent first",
    access: "moderator",
    query: page,
    reply: z.array(
      z.object({ id, battle, entrant: personSchema, reason: z.string(), holdsUntil: timestamp }),
    ),
    provides: ["battles"],
  },
  "GET /api/admin/voided-votes": {
    summary: "The rulings that voided votes, newest first",
    access: "moderator",
    query: page,
    reply: z.array(
      z.object({
        id,
        battle,
        moderator: personSchema,
        reason: z.string(),
        votes: count.meta({ description: "How many it voided." }),
        isUndone: z.boolean().meta({ description: "A later ruling counted them again." }),
        createdAt: timestamp,
      }),
    ),
    provides: ["battles"],
  },
} satisfies Calls;
