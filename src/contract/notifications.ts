export const NOTIFICATION_LIMITS = {
  keptDays: 90,
  detailLength: 120,
  /** How many people a group names or pictures. */
  actorsShown: 3,
  /** Letters to one person, of a kind that other people can cause at will. */
  lettersPerHour: 10,
} as const;

/** The signal on `user:ID` when that person's inbox changes. */
export const NOTIFICATIONS_SIGNAL = "notifications";

/** What Web Push carries to a device. */
export interface DeviceNotice {
  title: string;
  body: string;
  /** The page that it leads to. */
  path: string;
  /** It silently replaces an earlier one with the same tag. */
  tag: string;
}

interface KindRules {
  /** Its name in the settings. */
  label: string;
  /** The sentence. `{who}` is the people behind it, and `{title}` the name of its subject. */
  says: string;
  /** Those about one subject show as one line. */
  grouped?: true;
  /** It may also go by email. */
  emailed?: true;
}

// biome-ignore format: one kind per line reads as a table
const kinds = {
  follow: { label: "New followers", says: "{who} followed you", grouped: true },
  friend_request: { label: "Friend requests", says: "{who} asked to be friends", grouped: true },
  friend_accepted: { label: "Accepted friend requests", says: "{who} accepted your friend request" },
  comment: { label: "Comments", says: "{who} commented on {title}", grouped: true },
  reply: { label: "Replies", says: "{who} replied to you on {title}", grouped: true },
  like: { label: "Likes", says: "{who} liked {title}", grouped: true },
  mention: { label: "Mentions", says: "{who} mentioned you on {title}" },
  tip: { label: "Tips", says: "{who} tipped you {title}" },
  invitation: { label: "Battle invitations", says: "{who} invited you to {title}", emailed: true },
  judge_named: { label: "Being named a judge", says: "{who} named you a judge of {title}", emailed: true },
  battle_started: { label: "Battle starts", says: "{title} is live", emailed: true },
  battle_round: { label: "New rounds", says: "{title} has a new round", grouped: true },
  battle_review: { label: "Provisional results", says: "{title} has a provisional result", emailed: true },
  battle_dispute: { label: "Disputes", says: "The result of {title} is disputed", emailed: true },
  battle_ruling: { label: "Moderators' rulings", says: "A moderator ruled on {title}" },
  battle_result: { label: "Battle results", says: "{title} has a result", emailed: true },
  battle_cancelled: { label: "Cancelled battles", says: "{title} was cancelled", emailed: true },
  clip_failed: { label: "Problems with your entry", says: "Your clip for {title} can't be played", emailed: true },
  tournament_invitation: { label: "Tournament invitations", says: "{who} invited you to the tournament {title}", emailed: true },
  tournament_request: { label: "Requests to enter your tournament", says: "{who} asked to enter {title}", grouped: true },
  tournament_update: { label: "Tournament draws, times and results", says: "The tournament {title} has an update", emailed: true },
  tournament_clip: { label: "Reminders of a missing clip", says: "{title} needs your clip", emailed: true },
  stream_started: { label: "Streams by people you follow", says: "{who} is live: {title}" },
  stream_stopped: { label: "Your streams that a moderator ends", says: "A moderator ended your stream {title}" },
  stream_replay: { label: "Problems with your replays", says: "There is a problem with the replay of {title}" },
  ad_submitted: { label: "Ads to review, for admins", says: "The ad {title} is waiting for review" },
  ad_approved: { label: "Approved ads", says: "Your ad {title} is running" },
  ad_rejected: { label: "Rejected ads", says: "Your ad {title} was rejected" },
  ad_spent: { label: "Ads that have spent their budget", says: "Your ad {title} has spent its budget" },
  purchase_failed: { label: "Failed payments", says: "Your payment of {title} didn't go through", emailed: true },
  purchase_reversed: { label: "Reversed purchases", says: "A refund or dispute took back {title}", emailed: true },
  payout_paid: { label: "Paid payouts", says: "Your payout of {title} was paid", emailed: true },
  payout_failed: { label: "Failed payouts", says: "There was a problem with your payout of {title}", emailed: true },
  consent_asked: { label: "Requests for a guardian's consent", says: "{who} asked you to consent to their payouts", emailed: true },
  consent_given: { label: "Your guardian's consent", says: "{who} consented to your payouts" },
  partnership_offer: { label: "Partnership offers", says: "{who} made you an offer: {title}" },
  partnership_step: { label: "Partnership updates", says: "The partnership {title} has an update", emailed: true },
  sign_up_waiting: { label: "Sign-ups to approve, for admins", says: "{title} is waiting to join" },
  admitted: { label: "Approval of your account", says: "Your account was approved. Welcome to {title}", emailed: true },
  decision: { label: "Moderators' decisions about you", says: "A moderator {title}", emailed: true },
  appeal: { label: "Answers to your appeals", says: "Your appeal was {title}", emailed: true },
  new_device: { label: "Sign-ins from new devices", says: "A new device signed in to your account" },
} satisfies Record<string, KindRules>;

export type NotificationKind = keyof typeof kinds;
export const NOTIFICATION_KINDS: Record<NotificationKind, KindRules> = kinds;
export const NOTIFICATION_KIND_NAMES = Object.keys(kinds) as [NotificationKind, ...NotificationKind[]];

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
  return NOTIFICATION_KINDS[kind].says
    .split(/(\{\w+\})/)
    .filter(Boolean)
    .map((piece) => ({ text: names[piece] ?? piece, isName: piece in names }));
}
