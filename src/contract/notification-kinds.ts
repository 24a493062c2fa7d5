// Every word of every notification. A row holds an event's code and plain values, and is worded from here.
import { CANCEL_REASON_TEXTS, type CancelReason } from "./battles.ts";
import { formatCredits, formatDollars } from "./credits.ts";
import { RECORDING_NOTICES } from "./live.ts";
import { type AppealOutcome, MODERATION_LIMITS, REPORTABLE_NAMES, type ReportKind } from "./moderation.ts";
import { type Party, partnershipsPath } from "./partnerships.ts";
import { PAYOUT_SETTINGS_PATH } from "./payments.ts";
import { nameRound } from "./tournaments.ts";

/** What is looked up at the moment of reading. */
export interface Context {
  /** The subject's name. */
  name: string;
  /** The words of the source, or else of the subject. */
  quote: string;
  /** The name of the person in the value `userId`. */
  person: string;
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
  label: string;
  /** The sentence, from the people behind it and its `title`. */
  says(names: { who: string; title: string }): string;
  /** By a code that no other kind has. A string is the second line. */
  events: Record<string, (values: never, context: Context) => Words | string>;
  /** Those about one subject show as one line. */
  grouped?: true;
  /** It may also go by email. */
  emailed?: true;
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
interface Stage {
  round: number;
  rounds: number;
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
type Ground = "walkover" | "forfeit" | "seeding";

const GROUNDS: Record<Ground, string> = {
  walkover: "by walkover",
  forfeit: "by forfeit",
  seeding: "on seeding",
};

const plain = () => "";
const quoting = (_: None, { quote }: Context) => quote;
const toActor = (_: None, { actorPath }: Context) => ({ path: actorPath });
const quotedName = (_: None, { name }: Context) => ({ title: `“${name}”` });
const stage = ({ round, rounds }: Stage) => nameRound(round, rounds);
const payout = ({ cents }: Cents, detail?: string) => ({
  title: formatDollars(cents),
  detail,
  path: PAYOUT_SETTINGS_PATH,
});
const decided =
  (title: string) =>
  (_: None, { quote }: Context) => ({ title, detail: quote });
const dealStep =
  (step: string) =>
  ({ cents, party }: Deal, { name }: Context) => ({
    title: `“${name}”`,
    detail: `${step} · ${formatDollars(cents)}`,
    path: partnershipsPath(party),
  });

// biome-ignore format: one event per line reads as a table
const kinds = {
  follow: { label: "New followers", says: ({ who }) => `${who} followed you`, grouped: true, events: { follow: toActor } },
  friend_request: { label: "Friend requests", says: ({ who }) => `${who} asked to be friends`, grouped: true, events: {
    friend_request: () => ({ path: "/friends?tab=requests" }),
  } },
  friend_accepted: { label: "Accepted friend requests", says: ({ who }) => `${who} accepted your friend request`, events: { friend_accepted: toActor } },
  comment: { label: "Comments", says: ({ who, title }) => `${who} commented on ${title}`, grouped: true, events: { comment: quoting } },
  reply: { label: "Replies", says: ({ who, title }) => `${who} replied to you on ${title}`, grouped: true, events: { reply: quoting } },
  like: { label: "Likes", says: ({ who, title }) => `${who} liked ${title}`, grouped: true, events: { like: plain } },
  mention: { label: "Mentions", says: ({ who, title }) => `${who} mentioned you on ${title}`, events: { mention: quoting } },
  tip: { label: "Tips", says: ({ who, title }) => `${who} tipped you ${title}`, events: {
    tip: ({ credits }: Credits, { quote }) => ({ title: formatCredits(credits), detail: quote }),
  } },

  invitation: { label: "Battle invitations", says: ({ who, title }) => `${who} invited you to ${title}`, emailed: true, events: { invitation: plain } },
  invitation_declined: { label: "Declined invitations", says: ({ who, title }) => `${who} declined your invitation to ${title}`, grouped: true, events: { declined: plain } },
  entrant_joined: { label: "New entrants", says: ({ who, title }) => `${who} entered ${title}`, grouped: true, events: { joined: plain } },
  entrant_left: { label: "Entrants who withdraw", says: ({ who, title }) => `${who} withdrew from ${title}`, grouped: true, events: { withdrew: plain } },
  judge_named: { label: "Being named a judge", says: ({ who, title }) => `${who} named you a judge of ${title}`, emailed: true, events: { judge_named: plain } },
  battle_update: { label: "Battle times and changes", says: ({ title }) => `${title} has an update`, events: {
    scheduled: ({ at }: Timed, { time }) => `Both entrants are set. It starts on ${time(at)}.`,
    terms_changed: () => "The host changed its terms.",
    seats_filled: () => "Both seats have been taken.",
    judge_dropped: () => "You are no longer one of its judges.",
  } },
  battle_started: { label: "Battle starts", says: ({ title }) => `${title} is live`, emailed: true, events: { voting_opened: () => "Voting is open." } },
  battle_round: { label: "New rounds", says: ({ title }) => `${title} has a new round`, grouped: true, events: {
    round_opened: ({ round, rounds }: Stage) => `Voting is open in round ${round} of ${rounds}.`,
  } },
  battle_review: { label: "Provisional results", says: ({ title }) => `${title} has a provisional result`, emailed: true, events: {
    you_lead: () => "You won! Accept the result to settle it sooner.",
    led_by: (_: Person, { person }) => `${person} wins.`,
    level: () => "It's a draw.",
  } },
  battle_dispute: { label: "Disputes", says: ({ title }) => `The result of ${title} is disputed`, emailed: true, events: {
    disputed: () => "Nothing is paid until a moderator has looked at it.",
  } },
  battle_ruling: { label: "Moderators' rulings", says: ({ title }) => `A moderator ruled on ${title}`, events: { ruled: quoting } },
  battle_result: { label: "Battle results", says: ({ title }) => `${title} has a result`, emailed: true, events: {
    you_won: () => "You won!",
    won_by: (_: Person, { person }) => `${person} wins.`,
    drawn: () => "It's a draw.",
  } },
  battle_cancelled: { label: "Cancelled battles", says: ({ title }) => `${title} was cancelled`, emailed: true, events: {
    cancelled: ({ reason }: { reason: CancelReason }) => CANCEL_REASON_TEXTS[reason],
    no_opponent: () => "The challenge ended before an opponent came.",
  } },
  clip_failed: { label: "Problems with your entry", says: ({ title }) => `Your clip for ${title} can't be played`, emailed: true, events: {
    clip_unplayable: () => "It couldn't be processed. Enter another before the battle starts.",
    clip_too_long: ({ seconds }: { seconds: number }) => `It is longer than the ${seconds} seconds allowed. Enter another before the battle starts.`,
  } },

  tournament_invitation: { label: "Tournament invitations", says: ({ who, title }) => `${who} invited you to the tournament ${title}`, emailed: true, events: {
    place_offered: plain,
    seed_offered: ({ seed }: { seed: number }) => `Seed ${seed} is yours if you accept before the start.`,
  } },
  tournament_request: { label: "Requests to enter your tournament", says: ({ who, title }) => `${who} asked to enter ${title}`, grouped: true, events: { place_asked: plain } },
  tournament_update: { label: "Tournament draws, times and results", says: ({ title }) => `The tournament ${title} has an update`, emailed: true, events: {
    place_given: () => "You have a place.",
    place_lost: () => "You have no place in it this time. Any fee went back to you.",
    invitation_ended: () => "Your invitation no longer stands.",
    seed_left: ({ seed }: { seed: number }) => `Seed ${seed} has dropped out. You can replace them until the start.`,
    seeded: ({ seed }: { seed: number }) => `The draw is out. You are seed ${seed}.`,
    start_overdue: ({ at }: Timed, { time }) => `It was to start on ${time(at)}, and waits for you. Start it, or move the time.`,
    begun: () => "It has started. You will hear of each match as its voting opens.",
    round_moved: (v: Stage & { at: string | null; others: number }, { time }) =>
      `${stage(v)}: ${v.at ? `now starts on ${time(v.at)}` : "no longer has a set time"}.${v.others > 0 ? " Later times have changed too." : ""}`,
    match_set: (v: Stage & Timed, { time }) => `${stage(v)}: your match starts on ${time(v.at)}.`,
    reopen_match: (v: Stage & { match: number; hours: number }) =>
      `${stage(v)}, match ${v.match}: nobody voted. Reopen it within ${v.hours} hours, or the higher seed goes through.`,
    match_unjudged: (v: Stage & { match: number; hours: number }) =>
      `${stage(v)}, match ${v.match}: nobody voted. The host has ${v.hours} hours to reopen it, or the higher seed goes through.`,
    match_reopened: (v: Stage) => `${stage(v)}: your match is played again.`,
    went_through: (v: Stage & { ground: Ground }) => `${stage(v)}: you go through ${GROUNDS[v.ground]}.`,
    went_out: (v: Stage & { ground: Ground }) => `${stage(v)}: you are out ${GROUNDS[v.ground]}.`,
    champion: (_: Person, { person }) => `${person} is the champion.`,
    no_champion: () => "It ended with no champion, and any credits went back.",
  } },
  tournament_clip: { label: "Reminders of a missing clip", says: ({ title }) => `${title} needs your clip`, emailed: true, events: {
    clip_due: (v: Stage & Timed, { time }) => `${stage(v)}: upload it by ${time(v.at)}, or you forfeit.`,
    clip_asked: () => "The host is waiting for your next clip.",
  } },

  stream_started: { label: "Streams by people you follow", says: ({ who, title }) => `${who} is live: ${title}`, events: { stream_started: plain } },
  stream_stopped: { label: "Your streams that a moderator ends", says: ({ title }) => `A moderator ended your stream ${title}`, events: { stream_stopped: quoting } },
  stream_replay: { label: "Problems with your replays", says: ({ title }) => `There is a problem with the replay of ${title}`, events: {
    recording_ending: () => RECORDING_NOTICES.ending,
    recording_stopped: () => RECORDING_NOTICES.stopped,
    replay_too_short: () => "Too little of it was recorded to make one.",
    replay_over_quota: () => "It didn't fit in your storage.",
    replay_lost: () => "The server couldn't save the recording.",
    replay_unplayable: (_: None, { quote }) => quote || "It couldn't be processed.",
  } },

  ad_submitted: { label: "Ads to review, for admins", says: ({ title }) => `The ad ${title} is waiting for review`, events: { ad_submitted: quotedName } },
  ad_approved: { label: "Approved ads", says: ({ title }) => `Your ad ${title} is running`, events: { ad_approved: quotedName } },
  ad_rejected: { label: "Rejected ads", says: ({ title }) => `Your ad ${title} was rejected`, events: {
    ad_rejected: (none: None, context) => ({ ...quotedName(none, context), detail: context.quote }),
  } },
  ad_spent: { label: "Ads that have spent their budget", says: ({ title }) => `Your ad ${title} has spent its budget`, events: { ad_spent: quotedName } },

  purchase_failed: { label: "Failed payments", says: ({ title }) => `Your payment of ${title} didn't go through`, emailed: true, events: {
    purchase_failed: ({ cents }: Cents) => ({ title: formatDollars(cents), path: "/wallet" }),
  } },
  purchase_reversed: { label: "Reversed purchases", says: ({ title }) => `A refund or dispute took back ${title}`, emailed: true, events: {
    purchase_reversed: ({ credits }: Credits) => ({ title: formatCredits(credits), path: "/wallet" }),
  } },
  payout_paid: { label: "Paid payouts", says: ({ title }) => `Your payout of ${title} was paid`, emailed: true, events: { payout_paid: (v: Cents) => payout(v) } },
  payout_failed: { label: "Failed payouts", says: ({ title }) => `There was a problem with your payout of ${title}`, emailed: true, events: {
    payout_failed: (v: Cents & Credits) => payout(v, `${formatCredits(v.credits)} went back to your earnings.`),
    payout_reversed: (v: Cents & Credits & { reversedCents: number }) =>
      payout(v, `${formatDollars(v.reversedCents)} of a payout was reversed, and ${formatCredits(v.credits)} went back to your earnings.`),
  } },
  consent_asked: { label: "Requests for a guardian's consent", says: ({ who }) => `${who} asked you to consent to their payouts`, emailed: true, events: {
    consent_asked: () => ({ path: "/wallet" }),
  } },
  consent_given: { label: "Your guardian's consent", says: ({ who }) => `${who} consented to your payouts`, events: {
    consent_given: () => ({ path: PAYOUT_SETTINGS_PATH }),
  } },
  partnership_offer: { label: "Partnership offers", says: ({ who, title }) => `${who} made you an offer: ${title}`, events: { deal_offered: dealStep("New offer") } },
  partnership_step: { label: "Partnership updates", says: ({ title }) => `The partnership ${title} has an update`, emailed: true, events: {
    deal_accepted: dealStep("Accepted"),
    deal_delivered: dealStep("Post delivered"),
    deal_paid: dealStep("Paid to the creator"),
    deal_declined: dealStep("Declined and refunded"),
    deal_withdrawn: dealStep("Withdrawn and refunded"),
    deal_expired: dealStep("Expired and refunded"),
  } },

  report_filed: { label: "Reports to review, for moderators", says: () => "There are new reports to review", grouped: true, events: {
    reported: ({ thing }: Thing) => ({ detail: `The latest is about someone's ${REPORTABLE_NAMES[thing]}.`, path: "/admin/reports" }),
  } },
  sign_up_waiting: { label: "Sign-ups to approve, for admins", says: ({ title }) => `${title} is waiting to join`, events: { sign_up_waiting: plain } },
  admitted: { label: "Approval of your account", says: ({ title }) => `Your account was approved. Welcome to ${title}`, emailed: true, events: { admitted: plain } },
  decision: { label: "Moderators' decisions about you", says: ({ title }) => `A moderator ${title}`, emailed: true, events: {
    removed: ({ thing, hadFiles }: Thing & { hadFiles: boolean }, { quote }) => ({
      title: `removed your ${REPORTABLE_NAMES[thing]}`,
      detail: hadFiles ? `${quote} (Its files are deleted in ${MODERATION_LIMITS.removedFileDays} days unless you appeal.)` : quote,
    }),
    restored: ({ thing }: Thing, { quote }) => ({ title: `restored your ${REPORTABLE_NAMES[thing]}`, detail: quote }),
    warned: decided("warned you"),
    warning_withdrawn: decided("withdrew your warning"),
    suspended: decided("suspended your account"),
    suspension_lifted: decided("lifted your suspension"),
    staff_deleted: ({ thing }: Thing) => ({ title: `deleted your ${REPORTABLE_NAMES[thing]}`, path: "/terms" }),
    staff_edited: ({ thing }: Thing) => ({ title: `edited your ${REPORTABLE_NAMES[thing]}`, path: "/terms" }),
  } },
  appeal: { label: "Answers to your appeals", says: ({ title }) => `Your appeal was ${title}`, emailed: true, events: {
    appeal_answered: ({ outcome }: { outcome: AppealOutcome }, { quote }) => ({ title: { granted: "granted", denied: "denied" }[outcome], detail: quote }),
  } },
  new_device: { label: "Sign-ins from new devices", says: () => "A new device signed in to your account", events: {
    new_device: (v: { device: string; location: string }) => ({ detail: `${v.device}. Location: ${v.location}`, path: "/profile" }),
  } },
} satisfies Record<string, KindRules>;

export type NotificationKind = keyof typeof kinds;
export const NOTIFICATION_KINDS: Record<NotificationKind, KindRules> = kinds;
export const NOTIFICATION_KIND_NAMES = Object.keys(kinds) as [NotificationKind, ...NotificationKind[]];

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
  return new Date(iso).toLocaleString("en-GB", style) + (timeZone ? "" : " UTC");
}

/** "Ana", "Ana and Ben" or "12 people". With nobody behind it, it comes from the site. */
function nameActors([first = "This site", second]: string[], count: number): string {
  if (count > 2) return `${count.toLocaleString("en-US")} people`;
  return second ? `${first} and ${second}` : first;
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

export const wordUnsubscribe = (kind: NotificationKind, url: string) =>
  `To stop emails about ${NOTIFICATION_KINDS[kind].label.toLowerCase()}:\n${url}`;
