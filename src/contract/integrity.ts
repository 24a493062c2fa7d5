import { type Message, msg } from "./words.ts";

export const RING_SIGNS = ["new_accounts", "shared_device", "shared_network", "steady_timing"] as const;
export type RingSign = (typeof RING_SIGNS)[number];

export const RING_SIGN_LABELS: Record<RingSign, Message> = {
  new_accounts: msg("Accounts under a day old"),
  shared_device: msg("One device"),
  shared_network: msg("One network"),
  steady_timing: msg("Machine-steady timing"),
};

export const INTEGRITY_LIMITS = {
  /** How long after a battle or tournament its votes' network and device hashes are kept. */
  keptDays: 7,
  votes: 1_000_000,
  groupsShown: 100,
  votersShown: 8,
} as const;
