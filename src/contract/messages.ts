import { type Message, msg } from "./words.ts";

export const MESSAGE_LIMITS = {
  length: 2_000,
  /** What a stranger may send before the request is accepted. */
  untilAccepted: 3,
  /** Unaccepted requests that one person may start in 24 hours. */
  requestsPerDay: 30,
} as const;

/** The signal on `user:ID` when one of that person's conversations changes. */
export const MESSAGES_SIGNAL = "messages";

/** Why someone can't write to a person whom they can see. Each is also a refusal's code. */
export const BARRIERS = ["friends_only", "under_age", "not_accepted"] as const;
export type Barrier = (typeof BARRIERS)[number];

export const BARRIER_TEXTS: Record<Barrier, Message> = {
  friends_only: msg("This person takes messages from friends only."),
  under_age: msg("Until you are 18, messages are between friends only."),
  not_accepted: msg(
    "You have sent {untilAccepted} messages. You can send more once they accept your request.",
    { untilAccepted: MESSAGE_LIMITS.untilAccepted },
  ),
};
