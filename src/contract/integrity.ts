import { type Message, msg } from "./words.ts";

export const EVIDENCE_KINDS = [
  "shared_device",
  "one_mailbox",
  "numbered_mail",
  "same_browser",
  "no_browser",
  "steady_timing",
  "steady_joining",
  "same_order",
  "moved_together",
  "shared_network",
  "joined_on_one_network",
  "one_domain",
  "joined_together",
  "new_accounts",
  "sleepers",
  "one_sided",
] as const;
export type EvidenceKind = (typeof EVIDENCE_KINDS)[number];

export interface Evidence {
  kind: EvidenceKind;
  /** How many of the group it holds for. */
  voters: number;
  /** How many devices, mailboxes, kinds of browser or earlier battles. */
  count?: number;
  /** The usual gap of a rhythm, or how long a wave of sign-ups took. */
  seconds?: number;
  /** False for what honest crowds show too. */
  isDecisive: boolean;
}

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
