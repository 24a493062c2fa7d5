export const EVIDENCE_KINDS = [
  "shared_device",
  "joined_on_one_device",
  "one_mailbox",
  "numbered_mail",
  "throwaway_mail",
  "deleted_since",
  "same_browser",
  "joined_in_one_browser",
  "no_browser",
  "steady_timing",
  "steady_joining",
  "in_bursts",
  "joined_in_bursts",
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

/** How many votes were cast in each of equal steps. */
export interface Timeline {
  from: string;
  until: string;
  votes: number[];
}

/** Starts the hash of a browser's name where that name is a program's. */
export const PROGRAM_MARK = "!";

export const RING_SIGNS = ["new_accounts", "shared_device", "shared_network", "steady_timing"] as const;

export const INTEGRITY_LIMITS = {
  /** How long after a battle or tournament its votes' hashes, and the rings found among them, are kept. */
  keptDays: 7,
  /** A search covers the first so many. */
  votes: 1_000_000,
  /** With more votes than this, what their voters did before is not read. */
  votesWithPast: 100_000,
  /** For each voter. */
  pastVotes: 20,
  /** Fewer could be one household. */
  smallestRing: 5,
  /** A qualifier is ranked again without each group, largest first, until so many picks have been gone through. */
  picksRefitted: 500_000,
  timelineBars: 48,
  groupsShown: 100,
  votersShown: 8,
} as const;
