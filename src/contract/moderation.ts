import { msg } from "./words.ts";

/** What can be reported, and what people call it. */
export const REPORTABLE_NAMES = {
  post: msg("post"),
  comment: msg("comment"),
  story: msg("story"),
  message: msg("message"),
  user: msg("profile"),
  battle: msg("battle"),
  entry: msg("battle entry"),
  verdict: msg("judge's verdict"),
  tournament: msg("tournament"),
  qualifier_entry: msg("tournament entry"),
  series: msg("event or season"),
  qualifier_feedback: msg("judge's feedback"),
  stream: msg("stream"),
  chat: msg("chat message"),
  track: msg("track"),
  ad: msg("ad"),
} as const;
export type ReportKind = keyof typeof REPORTABLE_NAMES;
export const REPORT_KINDS = Object.keys(REPORTABLE_NAMES) as [ReportKind, ...ReportKind[]];

/** What a reporter may say is wrong. Reports hold these codes for good. */
export const GROUND_NAMES = {
  spam: msg("Spam or a scam"),
  harassment: msg("Harassment or hate"),
  violence: msg("Violence or danger"),
  sexual: msg("Sexual content"),
  child_at_risk: msg("A child is at risk"),
  stolen: msg("Stolen work or impersonation"),
  other: msg("Something else"),
} as const;
export type Ground = keyof typeof GROUND_NAMES;
export const GROUNDS = Object.keys(GROUND_NAMES) as [Ground, ...Ground[]];

export const SANCTIONS = ["remove", "warn", "suspend"] as const;
export type Sanction = (typeof SANCTIONS)[number];

export const CASE_OUTCOMES = ["dismiss", ...SANCTIONS] as const;
export type CaseOutcome = (typeof CASE_OUTCOMES)[number];

export const APPEAL_OUTCOMES = ["granted", "denied"] as const;
export type AppealOutcome = (typeof APPEAL_OUTCOMES)[number];

export const MODERATION_LIMITS = {
  reasonLength: 500,
  appealLength: 1_000,
  reportsPerDay: 50,
  /** Of one case's reports, and of its author's earlier decisions. */
  shownPerCase: 20,
  suspensionDays: 365,
  /** How long the files of a removal are kept for an appeal. */
  removedFileDays: 30,
  /** How long the reports about a deleted account are kept, and its email barred. */
  keptAfterDeletionDays: 180,
  watchedWords: 500,
  watchedWordLength: 60,
  auditSearchLength: 100,
} as const;

/** The signal on `user:ID` when a decision about that person is made, appealed, reversed or runs out. */
export const DECISIONS_SIGNAL = "decisions";

export const DECISIONS_PATH = "/decisions";

/** Shown to everyone, so that it tells nobody that they have been reported. */
export const KEPT_AFTER_DELETION = msg(
  "If an account is suspended or has open reports when it is deleted, the reports and decisions about it are kept for up to {keptAfterDeletionDays} days, with their copies of what was reported, and only moderators see them. Its email address can't sign up again in that time, and is kept only as a keyed hash.",
  { keptAfterDeletionDays: MODERATION_LIMITS.keptAfterDeletionDays },
);
