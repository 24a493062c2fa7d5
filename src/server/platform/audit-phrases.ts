// Every word of the audit log that nobody typed.

import { formatCredits } from "../../contract/credits.ts";
import { FEATURE_LABELS } from "../../contract/feature-labels.ts";
import type { FeatureName } from "../../contract/features.ts";
import { PAGE_TITLES } from "../../contract/site.ts";
import { msg } from "../../contract/words.ts";
import type { Phrase } from "./phrases.ts";
import { TITLES } from "./titles.ts";

export const AUDIT_ACTIONS = {
  role_changed: msg("Changed a role"),
  tick_given: msg("Gave the verified tick"),
  tick_taken: msg("Took the verified tick"),
  sign_up_approved: msg("Approved a sign-up"),
  sign_up_declined: msg("Declined a sign-up"),
  invitation_made: msg("Made an invitation"),
  invitation_revoked: msg("Revoked an invitation"),
  reset_link_issued: msg("Issued a reset link"),
  ad_approved: msg("Approved an ad"),
  ad_rejected: msg("Rejected an ad"),
  battle_featured: msg("Featured a battle"),
  battle_unfeatured: msg("Stopped featuring a battle"),
  official_battle_set: msg("Set an official battle"),
  battle_cancelled: msg("Cancelled a battle"),
  result_upheld: msg("Upheld a disputed result"),
  entrant_disqualified: msg("Disqualified an entrant"),
  voting_extended: msg("Extended voting"),
  votes_voided: msg("Voided votes"),
  votes_restored: msg("Counted voided votes again"),
  challenge_set: msg("Set a challenge"),
  challenge_edited: msg("Edited a challenge"),
  challenge_ended: msg("Ended a challenge"),
  comment_deleted: msg("Deleted a comment"),
  credits_granted: msg("Granted credits"),
  chat_message_deleted: msg("Deleted a chat message"),
  stream_ended: msg("Ended a stream"),
  appeal_granted: msg("Granted an appeal"),
  appeal_denied: msg("Denied an appeal"),
  content_removed: msg("Removed content"),
  content_restored: msg("Restored content"),
  warning_given: msg("Gave a warning"),
  warning_withdrawn: msg("Withdrew a warning"),
  account_suspended: msg("Suspended an account"),
  suspension_lifted: msg("Lifted a suspension"),
  report_dismissed: msg("Dismissed a report"),
  word_watched: msg("Added a watched word"),
  word_unwatched: msg("Removed a watched word"),
  track_edited: msg("Edited a track"),
  track_removed: msg("Removed a track"),
  backup_started: msg("Started a backup"),
  backup_downloaded: msg("Downloaded a backup"),
  backup_deleted: msg("Deleted a backup"),
  job_retried: msg("Retried a job"),
  job_discarded: msg("Discarded a job"),
  feedback_done: msg("Marked feedback done"),
  feedback_reopened: msg("Reopened feedback"),
  caches_cleared: msg("Cleared caches"),
  post_deleted: msg("Deleted a post"),
  story_deleted: msg("Deleted a story"),
  page_published: msg("Published a page"),
  page_taken_down: msg("Took a page down"),
  promo_added: msg("Added a promo"),
  promo_moved: msg("Moved a promo"),
  promo_removed: msg("Removed a promo"),
  site_renamed: msg("Renamed the site"),
  feature_switched_on: msg("Switched a feature on"),
  feature_switched_off: msg("Switched a feature off"),
  language_changed: msg("Changed the site's language"),
  sign_up_changed: msg("Changed who may sign up"),
  tournament_cancelled: msg("Cancelled a tournament"),
  match_reopened: msg("Reopened a match"),
  entries_handed_over: msg("Gave a judge's entries to other judges"),
  picks_voided: msg("Voided a qualifier's picks"),
  picks_restored: msg("Counted a qualifier's voided picks again"),
  ranking_released: msg("Let a held ranking be published"),
  qualifier_closed: msg("Ended a qualifier's judging"),
  seed_advanced: msg("Let a higher seed through"),
};
export type AuditAction = keyof typeof AUDIT_ACTIONS;

export const AUDIT_DETAILS = {
  ...TITLES,
  changed: ({ from, to }: { from: string; to: string }) => msg("From {from} to {to}", { from, to }),
  feature: ({ name }: { name: FeatureName }) => FEATURE_LABELS[name],
  invitation: ({ uses, days }: { uses: number; days: number }) =>
    msg("Uses: {uses}. Days: {days}.", { uses, days }),
  two_factor_off: () => msg("2FA was turned off"),
  grant: ({ credits, reason }: { credits: number; reason: string }) =>
    msg("{credits}: {reason}", { credits: formatCredits(credits), reason }),
  page: ({ slug }: { slug: keyof typeof PAGE_TITLES }) => PAGE_TITLES[slug],
  battle: ({ id }: { id: number }) => msg("Battle {id}", { id }),
  moved: ({ place }: { place: number }) => msg("To place {place}", { place }),
};
export type AuditDetail = Phrase<typeof AUDIT_DETAILS>;
