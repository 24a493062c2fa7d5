import type { Facts, NotificationKind } from "../../../contract/notification-kinds.ts";

/** A thing by kind and id, such as `battle:12`. */
export type Thing = `${string}:${number}`;

export interface Cause {
  /** Who did it. Leave it out for news that a block or a mute must not hide. */
  actorId?: number | null;
  /** What caused it, where one subject can cause many: a comment, a round. */
  source?: Thing;
  /** For what can truly happen again, as a second invitation can. The caller makes sure that it has. */
  isAnew?: boolean;
  /**
   * For a result, whose source names its outcome, as `entry:7` does. It corrects what was told under the
   * other sources of that sort, so an outcome that comes back is told again.
   */
  isCorrectable?: boolean;
  /** Leaves out those whose inbox has news of the same subject, in one of these kinds. */
  unlessTold?: NotificationKind[];
}

interface Address {
  to: number[];
  /** What it is about. */
  subject: Thing;
  /** Sends no email, even for a kind that has it. */
  inboxOnly?: boolean;
}

/** Each person is told once per kind, subject, source and actor, so sending one again is safe. */
export type Notice = Address & Cause & Facts;
