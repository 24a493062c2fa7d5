import { type Message, msg } from "./words.ts";

export const TOKEN_PREFIX = "versus_";
export const TOKEN_SCOPES = ["read", "organise"] as const;
export type TokenScope = (typeof TOKEN_SCOPES)[number];

export const TOKEN_LIMITS = { perAccount: 20, nameLength: 60 } as const;

export const WEBHOOK_FORMATS = ["standard", "discord"] as const;
export type WebhookFormat = (typeof WEBHOOK_FORMATS)[number];

export const WEBHOOK_LIMITS = {
  perTournament: 5,
  urlLength: 500,
  timeoutSeconds: 15,
  /** Before each retry. Together they last about a day. */
  retrySeconds: [5, 30, 300, 1_800, 7_200, 18_000, 54_000],
  /** For a receiver that answers that the delivery itself is wrong. Later ones wait behind it. */
  attemptsWhenRefused: 3,
  /** After its tournament has ended. */
  keptDays: 30,
} as const;

export const DELIVERY_STATES = ["waiting", "delivered", "failed"] as const;
export type DeliveryState = (typeof DELIVERY_STATES)[number];

/** Why a delivery got no answer. */
export const DELIVERY_FAULTS = {
  private_address: msg("That address is on a private network."),
  unknown_host: msg("That address's name wasn't found."),
  timed_out: msg("It didn't answer in time."),
  unreachable: msg("It couldn't be reached."),
} satisfies Record<string, Message>;
export type DeliveryFault = keyof typeof DELIVERY_FAULTS;

/** The signal on `tournament:ID` when a delivery has been tried. */
export const DELIVERIES_SIGNAL = "deliveries";

export const API_REFERENCE_PATH = "/api/docs";
