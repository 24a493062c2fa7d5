export const PAIR_LIMITS = {
  /** How many pairs one person is dealt, so that a few who never tire can't outweigh the rest. */
  perVoter: 40,
  /** How often one person meets one entry, and so how long their winner stays on. */
  meetings: 10,
  /** A skipped pair is used up too, so skipping finds a favourite no sooner than answering does. */
  skips: 3,
  /** Every entry is judged this often before any pair goes to the cut. */
  fairShowings: 12,
} as const;
