export const NOTIFICATION_LIMITS = {
  keptDays: 90,
  detailLength: 120,
  /** How many people a group names or pictures. */
  actorsShown: 3,
  /** The count of unread groups stops here. */
  unreadCounted: 1_000,
  /** Letters to one person, of a kind that other people can cause at will. */
  lettersPerHour: 10,
} as const;

/** A digest waits a little for more news, and is followed by a quiet time. */
export const DIGESTS = {
  push: { gatherSeconds: 30, quietSeconds: 60 * 60 },
  email: { gatherSeconds: 30 * 60, quietSeconds: 24 * 60 * 60 },
} as const;
export type DigestChannel = keyof typeof DIGESTS;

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
