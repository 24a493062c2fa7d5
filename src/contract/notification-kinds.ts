// Every word of every notification. A row holds an event's code and plain values, and is worded from here.

import { CANCEL_REASON_TEXTS, type CancelReason } from "./battles.ts";
import { formatCredits, formatDollars } from "./credits.ts";
import type { FeatureName } from "./features.ts";
import { ENGLISH } from "./languages.ts";
import { RECORDING_NOTICES } from "./live.ts";
import { type AppealOutcome, MODERATION_LIMITS, REPORTABLE_NAMES, type ReportKind } from "./moderation.ts";
import { type Party, partnershipsPath } from "./partnerships.ts";
import { PAYOUT_SETTINGS_PATH } from "./payments.ts";
import { nameRound, type RoundLabel } from "./stages.ts";
import { OVERDUE_DAYS } from "./tournaments.ts";
import { currentLanguage, type Message, msg, t, word } from "./words.ts";

/** What is looked up at the moment of reading. */
export interface Context {
  /** The subject's name. */
  name: string;
  /** The words of the source, or else of the subject. */
  quote: string;
  /** The name of the person in the value `userId`. */
  person: string;
  /** The name under which that person competes in the subject: their crew's, or their own. */
  entrant: string;
  actorPath: string;
  /** Words an ISO time in the reader's zone. */
  time(iso: string): string;
}

/** Unless given, they are the subject's name, no second line, and the subject's page. */
export interface Words {
  title?: string;
  detail?: string;
  path?: string;
}

interface KindRules {
  /** Its name in the settings. */
  label: Message;
  /** The sentence, from the people behind it and its `title`. */
  says(names: { who: string; title: string }): string;
  /** By a code that no other kind has. A string is the second line. */
  events: Record<string, (values: never, context: Context) => Words | string>;
  /** Those about one subject show as one line. */
  grouped?: true;
  /** It may also go by email. */
  emailed?: true;
  /** A fan may get many, so they are pushed and emailed only in digests. */
  digested?: true;
  /** It is neither shown nor sent while this is switched off. */
  needs?: FeatureName;
}

type None = Record<never, never>;
interface Person {
  userId: number;
}
interface Credits {
  credits: number;
}
interface Cents {
  cents: number;
}
interface Timed {
  at: string;
}
interface Thing {
  thing: ReportKind;
}
interface Deal {
  cents: number;
  party: Party;
}
interface Verdict {
  isProvisional: boolean;
}
type Ground = "walkover" | "forfeit" | "seeding";

const plain = () => "";
const quoting = (_: None, { quote }: Context) => quote;
const toActor = (_: None, { actorPath }: Context) => ({ path: actorPath });
const quotedName = (_: None, { name }: Context) => ({ title: `“${name}”` });
const verdict = ({ isProvisional }: Verdict, result: string) =>
  isProvisional ? t("{result} The result is under review.", { result }) : result;
const payout = ({ cents }: Cents, detail?: string) => ({
  title: formatDollars(cents),
  detail,
  path: PAYOUT_SETTINGS_PATH,
});
const decided =
  (title: Message) =>
  (_: None, { quote }: Context) => ({ title: word(title), detail: quote });
const dealStep =
  (step: Message) =>
  ({ cents, party }: Deal, { name }: Context) => ({
    title: `“${name}”`,
    detail: `${word(step)} · ${formatDollars(cents)}`,
    path: partnershipsPath(party),
  });

// biome-ignore format: one event per line reads as a table
const kinds = {
  follow: { label: msg("New followers"), says: (names) => t("{who} followed you", names), grouped: true, events: { follow: toActor } },
  friend_request: { label: msg("Friend requests"), says: (names) => t("{who} asked to be friends", names), grouped: true, events: {
    friend_request: () => ({ path: "/friends?tab=requests" }),
  } },
  friend_accepted: { label: msg("Accepted friend requests"), says: (names) => t("{who} accepted your friend request", names), events: { friend_accepted: toActor } },
  comment: { label: msg("Comments"), says: (names) => t("{who} commented on {title}", names), grouped: true, events: { comment: quoting } },
  reply: { label: msg("Replies"), says: (names) => t("{who} replied to you on {title}", names), grouped: true, events: { reply: quoting } },
  like: { label: msg("Likes"), says: (names) => t("{who} liked {title}", names), grouped: true, events: { like: plain } },
  mention: { label: msg("Mentions"), says: (names) => t("{who} mentioned you on {title}", names), events: { mention: quoting } },
  duet: { label: msg("Duets with your clips"), says: (names) => t("{who} made a duet with your clip: {title}", names), events: { duet: plain } },
  duet_hidden: { label: msg("Your duets that are hidden"), says: (names) => t("Your duet {title} is hidden", names), events: {
    duet_hidden: () => t("The clip that it answers is no longer available. You did nothing wrong."),
  } },
  tip: { needs: "wallet", label: msg("Tips"), says: (names) => t("{who} tipped you {title}", names), events: {
    tip: ({ credits }: Credits, { quote }) => ({ title: formatCredits(credits), detail: quote }),
  } },

  invitation: { label: msg("Battle invitations"), says: (names) => t("{who} invited you to {title}", names), emailed: true, events: { invitation: plain } },
  battle_answer: { label: msg("Answers to your clips"), says: (names) => t("{who} wants to battle your clip in {title}", names), emailed: true, events: {
    answered: ({ at }: Timed, { time }) => t("Take it up by {time}, or it lapses.", { time: time(at) }),
  } },
  invitation_declined: { label: msg("Declined invitations"), says: (names) => t("{who} declined your invitation to {title}", names), grouped: true, events: { declined: plain } },
  entrant_joined: { label: msg("New entrants"), says: (names) => t("{who} entered {title}", names), grouped: true, events: { joined: plain } },
  entrant_left: { label: msg("Entrants who withdraw"), says: (names) => t("{who} withdrew from {title}", names), grouped: true, events: { withdrew: plain } },
  judge_named: { label: msg("Being named a judge"), says: (names) => t("{who} named you a judge of {title}", names), emailed: true, events: { judge_named: plain } },
  battle_update: { label: msg("Battle times and changes"), says: (names) => t("{title} has an update", names), events: {
    scheduled: ({ at }: Timed, { time }) => t("Both entrants are set. It starts on {time}.", { time: time(at) }),
    terms_changed: () => t("The host changed its terms."),
    seats_filled: () => t("Two others have entered."),
    judge_left: (_: Person, { person }) => t("{person} has stepped down as a judge.", { person }),
    judge_dropped: () => t("You are no longer one of its judges."),
  } },
  battle_started: { label: msg("Battle starts"), says: (names) => t("{title} is live", names), emailed: true, events: { voting_opened: () => t("Voting is open.") } },
  battle_round: { label: msg("New rounds"), says: (names) => t("{title} has a new round", names), grouped: true, events: {
    round_opened: ({ round, rounds }: RoundLabel) => t("Voting is open in round {round} of {rounds}.", { round, rounds }),
  } },
  battle_review: { label: msg("Unconfirmed results"), says: (names) => t("{title} has a result, not yet final", names), emailed: true, events: {
    you_lead: () => t("You won! Accept the result to settle it sooner."),
    led_by: (_: Person, { entrant }) => t("{person} wins.", { person: entrant }),
    level: () => t("It's a draw."),
  } },
  battle_dispute: { label: msg("Disputes"), says: (names) => t("The result of {title} is disputed", names), emailed: true, events: {
    disputed: () => t("Nothing is paid until a moderator has looked at it."),
  } },
  battle_held: { label: msg("Results that wait for a check"), says: (names) => t("The result of {title} waits for a check", names), emailed: true, events: {
    held: () => t("Votes that may come from one hand would decide it, so a moderator is to look at them."),
    ranking_held: () => t("Some of the qualifier's picks need a moderator's check before its ranking is published."),
  } },
  battle_ruling: { label: msg("Moderators' rulings"), says: (names) => t("A moderator ruled on {title}", names), events: {
    ruled: quoting,
    picks_ruled: () => t("It concerns the qualifier's picks. The tournament's log has the reason."),
  } },
  battle_result: { label: msg("Battle results"), says: (names) => t("{title} has a result", names), emailed: true, events: {
    you_won: () => t("You won!"),
    won_by: (_: Person, { entrant }) => t("{person} wins.", { person: entrant }),
    drawn: () => t("It's a draw."),
  } },
  battle_cancelled: { label: msg("Cancelled battles"), says: (names) => t("{title} was cancelled", names), emailed: true, events: {
    cancelled: ({ reason }: { reason: CancelReason }) => word(CANCEL_REASON_TEXTS[reason]),
    answer_ended: ({ reason }: { reason: CancelReason }) => word(CANCEL_REASON_TEXTS[reason]),
    no_opponent: () => t("The challenge ended before an opponent came."),
  } },
  clip_failed: { label: msg("Problems with your entry"), says: (names) => t("Your clip for {title} can't be played", names), emailed: true, events: {
    clip_unplayable: () => t("It couldn't be processed. Enter another before the battle starts."),
    clip_too_long: ({ seconds }: { seconds: number }) => t("It is longer than the {seconds, plural, one {# second} other {# seconds}} allowed. Enter another before the battle starts.", { seconds }),
  } },

  vote_result: { label: msg("Results of battles that you voted in"), says: (names) => t("{title} has a result", names), grouped: true, emailed: true, digested: true, events: {
    pick_won: (v: Person & Verdict, { entrant }) => verdict(v, t("Your pick, {person}, won.", { person: entrant })),
    pick_lost: (v: Person & Verdict, { entrant }) => verdict(v, t("Your pick lost to {person}.", { person: entrant })),
    pick_drew: (v: Verdict) => verdict(v, t("It's a draw.")),
    pick_held: () => t("It is on hold until a moderator has checked some of the votes."),
    pick_void: () => t("It was cancelled, so nobody wins."),
  } },
  vote_next: { label: msg("Next rounds, matches and rematches after your vote"), says: (names) => t("{title} is open for your vote", names), grouped: true, emailed: true, digested: true, events: {
    next_round: ({ round, rounds }: RoundLabel) => t("Round {round} of {rounds} has opened.", { round, rounds }),
    next_match: (_: Person, { entrant }) => t("{person} won the battle that you voted in, and this is their next match.", { person: entrant }),
    next_rematch: () => t("The rematch has begun."),
  } },
  creator_battle: { label: msg("Battles of people you follow"), says: (names) => t("{who} is battling in {title}", names), emailed: true, digested: true, events: {
    creator_battle: () => t("Voting is open."),
  } },

  tournament_invitation: { label: msg("Tournament invitations"), says: (names) => t("{who} invited you to the tournament {title}", names), emailed: true, events: {
    place_offered: plain,
    seed_offered: ({ seed }: { seed: number }) => t("Seed {seed} is yours if you accept before the start.", { seed }),
  } },
  cohost_invitation: { label: msg("Invitations to co-host"), says: (names) => t("{who} asked you to co-host {title}", names), emailed: true, events: {
    cohost_invited: () => t("Accept or decline on its page. Until you accept, you vote like anyone else."),
  } },
  tournament_request: { label: msg("Requests to enter your tournament"), says: (names) => t("{who} asked to enter {title}", names), grouped: true, events: { place_asked: plain } },
  tournament_update: { label: msg("Tournament draws, times and results"), says: (names) => t("The tournament {title} has an update", names), emailed: true, events: {
    place_given: () => t("You have a place."),
    place_lost: () => t("You have no place in it this time. Any fee was refunded."),
    invitation_ended: () => t("Your invitation no longer stands."),
    seed_left: ({ seed }: { seed: number }) => t("Seed {seed} has dropped out. You can replace them until the start.", { seed }),
    seeded: ({ seed }: { seed: number }) => t("The draw is out. You are seed {seed}.", { seed }),
    start_overdue: ({ at }: Timed, { time }) => t("It was to start on {time}, and waits for you. Start it, or move the time.", { time: time(at) }),
    begun: () => t("It has started. You will hear of each match as its voting opens."),
    round_moved: (v: RoundLabel & { at: string | null; others: number }, { time }) =>
      v.at
        ? t("{stage}: now set for {time}.{others, plural, =0 {} other { Later times have changed too.}}", { stage: nameRound(v), time: time(v.at), others: v.others })
        : t("{stage}: no longer has a set time.{others, plural, =0 {} other { Later times have changed too.}}", { stage: nameRound(v), others: v.others }),
    match_set: (v: RoundLabel & Timed, { time }) => t("{stage}: your match starts on {time}.", { stage: nameRound(v), time: time(v.at) }),
    reopen_match: (v: RoundLabel & { match: number; hours: number }) =>
      t("{stage}, match {match}: nobody voted. Reopen it within {hours, plural, one {# hour} other {# hours}}, or the higher seed goes through.", { ...v, stage: nameRound(v) }),
    match_unjudged: (v: RoundLabel & { match: number; hours: number }) =>
      t("{stage}, match {match}: nobody voted. The host has {hours, plural, one {# hour} other {# hours}} to reopen it, or the higher seed goes through.", { ...v, stage: nameRound(v) }),
    match_reopened: (v: RoundLabel) => t("{stage}: your match is played again.", { stage: nameRound(v) }),
    went_through: (v: RoundLabel & { ground: Ground }) => t("{stage}: you go through {ground, select, walkover {by walkover} forfeit {by forfeit} other {on seeding}}.", { stage: nameRound(v), ground: v.ground }),
    went_out: (v: RoundLabel & { ground: Ground }) => t("{stage}: you are out {ground, select, walkover {by walkover} forfeit {by forfeit} other {on seeding}}.", { stage: nameRound(v), ground: v.ground }),
    match_settled: (v: RoundLabel & { ground: Ground; hasWon: boolean }) =>
      v.hasWon
        ? t("{stage}: you win your match {ground, select, walkover {by walkover} forfeit {by forfeit} other {on seeding}}.", { stage: nameRound(v), ground: v.ground })
        : t("{stage}: you lose your match {ground, select, walkover {by walkover} forfeit {by forfeit} other {on seeding}}.", { stage: nameRound(v), ground: v.ground }),
    had_bye: (v: RoundLabel) => t("{stage}: you have a bye, which counts as a win.", { stage: nameRound(v) }),
    judging_opened: () => t("Entries have closed, and judging has begun."),
    entries_await_host: () => t("Entries have closed, and it waits for you. Answer the requests and start it, or give people more time."),
    judging_overdue: () => t("Judging was due to end, but some entries have yet to be judged. It stays open until they are. After {days, plural, one {# day} other {# days}} the tournament is cancelled.", { days: OVERDUE_DAYS }),
    cohost_accepted: (_: Person, { person }) => t("{person} is now a co-host.", { person }),
    cohost_declined: (_: Person, { person }) => t("{person} declined to be a co-host.", { person }),
    check_in_opened: () => t("Check-in is open. Check in before the start, or you lose your place."),
    crew_joined: (_: Person, { person }) => t("{person} has joined your crew.", { person }),
    crew_left: (_: Person, { person }) => t("{person} has left your crew.", { person }),
    crew_member_gone: () => t("A member of your crew has deleted their account."),
    crew_lost: () => t("You are no longer in a crew here."),
    cohost_removed: () => t("You are no longer a co-host."),
    cohost_left: (_: Person, { person }) => t("{person} is no longer a co-host.", { person }),
    scores_asked: () => t("The host is waiting for your scores."),
    more_to_judge: () => t("You have more entries to judge."),
    cup_terms_changed: () => t("Its rules, prizes or places have changed."),
    cup_paused: () => t("It is paused. No match opens and no deadline passes until it resumes."),
    cup_resumed: () => t("It has resumed."),
    entrant_removed: () => t("An organiser has removed you. Its log says why."),
    result_by_hand: (v: RoundLabel) => t("{stage}: an organiser set your match's result by hand. Its log says why.", { stage: nameRound(v) }),
    match_redrawn: (v: RoundLabel) => t("{stage}: your match is called off, because an earlier result was corrected.", { stage: nameRound(v) }),
    made_cut: () => t("You go through to the next stage."),
    missed_cut: () => t("The stage is over, and you didn't go through. See where you placed."),
    champion: (_: Person, { entrant }) => t("{person} is the champion.", { person: entrant }),
    no_champion: () => t("It ended with no champion, and any credits went back."),
  } },
  tournament_clip: { label: msg("Reminders of a missing clip"), says: (names) => t("{title} needs your clip", names), emailed: true, events: {
    clip_due: (v: RoundLabel & Timed, { time }) => t("{stage}: upload it by {time}, or you forfeit.", { stage: nameRound(v), time: time(v.at) }),
    clip_asked: () => t("The host is waiting for your next clip."),
  } },
  tournament_followed: { label: msg("Tournaments that you follow"), says: (names) => t("The tournament {title} has an update", names), grouped: true, events: {
    followed_begun: () => t("It has started."),
    followed_round: (v: RoundLabel) => t("{stage}: voting has opened.", { stage: nameRound(v) }),
    followed_won: (_: Person, { entrant }) => t("{person} is the champion.", { person: entrant }),
    followed_called_off: () => t("It ended with no champion."),
  } },

  stream_started: { needs: "live", label: msg("Streams by people you follow"), says: (names) => t("{who} is live: {title}", names), events: { stream_started: plain } },
  stream_stopped: { needs: "live", label: msg("Your streams that a moderator ends"), says: (names) => t("A moderator ended your stream {title}", names), events: { stream_stopped: quoting } },
  stream_replay: { needs: "live", label: msg("Problems with your replays"), says: (names) => t("There is a problem with the replay of {title}", names), events: {
    recording_ending: () => word(RECORDING_NOTICES.ending),
    recording_stopped: () => word(RECORDING_NOTICES.stopped),
    replay_too_short: () => t("Too little of it was recorded to make one."),
    replay_over_quota: () => t("It didn't fit in your storage."),
    replay_lost: () => t("The server couldn't save the recording."),
    replay_unplayable: (_: None, { quote }) => quote || t("It couldn't be processed."),
  } },

  ad_submitted: { needs: "ads", label: msg("Ads to review, for admins"), says: (names) => t("The ad {title} is waiting for review", names), events: { ad_submitted: quotedName } },
  ad_approved: { needs: "ads", label: msg("Approved ads"), says: (names) => t("Your ad {title} is running", names), events: { ad_approved: quotedName } },
  ad_rejected: { needs: "ads", label: msg("Rejected ads"), says: (names) => t("Your ad {title} was rejected", names), events: {
    ad_rejected: (none: None, context) => ({ ...quotedName(none, context), detail: context.quote }),
  } },
  ad_spent: { needs: "ads", label: msg("Ads that have spent their budget"), says: (names) => t("Your ad {title} has spent its budget", names), events: { ad_spent: quotedName } },

  purchase_failed: { needs: "wallet", label: msg("Failed payments"), says: (names) => t("Your payment of {title} didn't go through", names), emailed: true, events: {
    purchase_failed: ({ cents }: Cents) => ({ title: formatDollars(cents), path: "/wallet" }),
  } },
  ticket_refunded: { needs: "wallet", label: msg("Refunded tickets"), says: () => t("Your ticket to a stream was refunded"), events: {
    ticket_refunded: () => ({ path: "/wallet" }),
  } },
  purchase_reversed: { needs: "wallet", label: msg("Reversed purchases"), says: (names) => t("A refund or dispute took back {title}", names), emailed: true, events: {
    purchase_reversed: ({ credits }: Credits) => ({ title: formatCredits(credits), path: "/wallet" }),
  } },
  payout_paid: { needs: "wallet", label: msg("Paid payouts"), says: (names) => t("Your payout of {title} was paid", names), emailed: true, events: { payout_paid: (v: Cents) => payout(v) } },
  payout_failed: { needs: "wallet", label: msg("Failed payouts"), says: (names) => t("There was a problem with your payout of {title}", names), emailed: true, events: {
    payout_failed: (v: Cents & Credits) => payout(v, t("{credits} went back to your earnings.", { credits: formatCredits(v.credits) })),
    payout_reversed: (v: Cents & Credits & { reversedCents: number }) =>
      payout(v, t("{amount} of a payout was reversed, and {credits} went back to your earnings.", { amount: formatDollars(v.reversedCents), credits: formatCredits(v.credits) })),
  } },
  consent_asked: { needs: "wallet", label: msg("Requests for a guardian's consent"), says: (names) => t("{who} asked you to consent to their payouts", names), emailed: true, events: {
    consent_asked: () => ({ path: "/wallet" }),
  } },
  consent_given: { needs: "wallet", label: msg("Your guardian's consent"), says: (names) => t("{who} consented to your payouts", names), events: {
    consent_given: () => ({ path: PAYOUT_SETTINGS_PATH }),
  } },
  partnership_offer: { needs: "wallet", label: msg("Partnership offers"), says: (names) => t("{who} made you an offer: {title}", names), events: { deal_offered: dealStep(msg("New offer")) } },
  partnership_step: { needs: "wallet", label: msg("Partnership updates"), says: (names) => t("The partnership {title} has an update", names), emailed: true, events: {
    deal_accepted: dealStep(msg("Accepted")),
    deal_delivered: dealStep(msg("Post delivered")),
    deal_paid: dealStep(msg("Paid to the creator")),
    deal_declined: dealStep(msg("Declined and refunded")),
    deal_withdrawn: dealStep(msg("Withdrawn and refunded")),
    deal_expired: dealStep(msg("Expired and refunded")),
  } },

  report_filed: { label: msg("Reports to review, for moderators"), says: () => t("There are new reports to review"), grouped: true, events: {
    reported: ({ thing }: Thing) => ({ detail: t("The latest is about someone's {thing}.", { thing: word(REPORTABLE_NAMES[thing]) }), path: "/admin/reports" }),
  } },
  sign_up_waiting: { label: msg("Sign-ups to approve, for admins"), says: (names) => t("{title} is waiting to join", names), events: { sign_up_waiting: plain } },
  backups: { label: msg("Backups that fail, for admins"), says: () => t("The site's backups need attention"), emailed: true, events: {
    backup_failed: () => t("The last one failed."),
    backup_old: () => t("There has been none for two days or more."),
  } },
  admitted: { label: msg("Approval of your account"), says: (names) => t("Your account was approved. Welcome to {title}", names), emailed: true, events: { admitted: plain } },
  decision: { label: msg("Moderators' decisions about you"), says: (names) => t("A moderator {title}", names), emailed: true, events: {
    removed: ({ thing, hadFiles }: Thing & { hadFiles: boolean }, { quote }) => ({
      title: t("removed your {thing}", { thing: word(REPORTABLE_NAMES[thing]) }),
      detail: hadFiles ? t("{reason} (Its files are deleted in {days, plural, one {# day} other {# days}} unless you appeal.)", { reason: quote, days: MODERATION_LIMITS.removedFileDays }) : quote,
    }),
    restored: ({ thing }: Thing, { quote }) => ({ title: t("restored your {thing}", { thing: word(REPORTABLE_NAMES[thing]) }), detail: quote }),
    warned: decided(msg("warned you")),
    warning_withdrawn: decided(msg("withdrew your warning")),
    suspended: decided(msg("suspended your account")),
    suspension_lifted: decided(msg("lifted your suspension")),
    staff_deleted: ({ thing }: Thing) => ({ title: t("deleted your {thing}", { thing: word(REPORTABLE_NAMES[thing]) }), path: "/terms" }),
    staff_edited: ({ thing }: Thing) => ({ title: t("edited your {thing}", { thing: word(REPORTABLE_NAMES[thing]) }), path: "/terms" }),
  } },
  appeal: { label: msg("Answers to your appeals"), says: (names) => t("Your appeal was {title}", names), emailed: true, events: {
    appeal_answered: ({ outcome }: { outcome: AppealOutcome }, { quote }) => ({ title: { granted: t("granted"), denied: t("denied") }[outcome], detail: quote }),
  } },
  new_device: { label: msg("Sign-ins from new devices"), says: () => t("A new device signed in to your account"), events: {
    new_device: (v: { device: string; location: string }) => ({ detail: t("{device}. Location: {location}", { device: v.device, location: v.location }), path: "/profile" }),
  } },
} satisfies Record<string, KindRules>;

export type NotificationKind = keyof typeof kinds;
export const NOTIFICATION_KINDS: Record<NotificationKind, KindRules> = kinds;
export const NOTIFICATION_KIND_NAMES = Object.keys(kinds) as [NotificationKind, ...NotificationKind[]];
export const DIGESTED_KINDS = NOTIFICATION_KIND_NAMES.filter((kind) => NOTIFICATION_KINDS[kind].digested);

type FactsOf<Events> = {
  [Code in keyof Events]: { event: Code } & (Events[Code] extends (
    values: infer Values,
    context: never,
  ) => unknown
    ? Values
    : never);
}[keyof Events];

/** An event's code with the values that its words need. */
export type Facts = { [Kind in NotificationKind]: FactsOf<(typeof kinds)[Kind]["events"]> }[NotificationKind];
export type NotificationEvent = Facts["event"];

export const KIND_OF_EVENT = Object.fromEntries(
  NOTIFICATION_KIND_NAMES.flatMap((kind) => Object.keys(kinds[kind].events).map((event) => [event, kind])),
) as Record<NotificationEvent, NotificationKind>;

export function wordEvent(facts: Facts, context: Context): Words {
  const words = NOTIFICATION_KINDS[KIND_OF_EVENT[facts.event]].events[facts.event]?.(facts as never, context);
  return typeof words === "object" ? words : { detail: words };
}

/** With no zone it is UTC, and says so. */
export function wordTime(iso: string, timeZone: string | null): string {
  const style = { dateStyle: "medium", timeStyle: "short", timeZone: timeZone ?? "UTC" } as const;
  const time = new Date(iso).toLocaleString(
    currentLanguage() === ENGLISH ? "en-GB" : currentLanguage(),
    style,
  );
  return timeZone ? time : t("{time} UTC", { time });
}

/** "Ana", "Ana and Ben" or "12 people". With nobody behind it, it comes from the site. */
function nameActors([first = t("This site"), second]: string[], count: number): string {
  if (count > 2) return t("{count, plural, one {# person} other {# people}}", { count });
  return second ? t("{first} and {second}", { first, second }) : first;
}

/** A notification's sentence in pieces, so that the names in it can be set apart. */
export function wordNotification(
  { kind, title, actorCount }: { kind: NotificationKind; title: string; actorCount: number },
  actorNames: string[],
): { text: string; isName: boolean }[] {
  const names: Record<string, string> = { "{who}": nameActors(actorNames, actorCount), "{title}": title };
  return NOTIFICATION_KINDS[kind]
    .says({ who: "{who}", title: "{title}" })
    .split(/(\{\w+\})/)
    .filter(Boolean)
    .map((piece) => ({ text: names[piece] ?? piece, isName: piece in names }));
}

export const sentenceOf = (...about: Parameters<typeof wordNotification>) =>
  wordNotification(...about)
    .map(({ text }) => text)
    .join("");

export const wordUnsubscribe = (kind: NotificationKind, url: string) =>
  `${t("To stop emails about {kind}:", { kind: word(NOTIFICATION_KINDS[kind].label).toLowerCase() })}\n${url}`;
