import type { Conversation } from "../../../contract/api/messages.ts";
import { MESSAGE_LIMITS } from "../../../contract/messages.ts";
import type { Standing } from "./tables.ts";

interface Party {
  isAdult: boolean;
  /** Null before the first message. */
  standing: Standing | null;
}

export interface Pair {
  me: Party;
  them: Party;
  areFriends: boolean;
  /** How many I have sent, counted as far as the cap on requests. */
  sent: number;
}

/** What I may do. A declined request looks to its sender exactly like one that is waiting. */
export function decideTerms({ me, them, areFriends, sent }: Pair): Omit<Conversation, "person" | "unread"> {
  if (areFriends) return { isRequest: false, messagesLeft: null, barrier: null };
  const isRequest = me.standing !== null && me.standing !== "accepted";
  if (!me.isAdult) return { isRequest, messagesLeft: null, barrier: "under_age" };
  if (!them.isAdult) return { isRequest, messagesLeft: null, barrier: "friends_only" };
  if (them.standing === "accepted") return { isRequest, messagesLeft: null, barrier: null };
  const messagesLeft = Math.max(0, MESSAGE_LIMITS.untilAccepted - sent);
  return { isRequest, messagesLeft, barrier: messagesLeft === 0 ? "not_accepted" : null };
}
