interface Budget {
  points: number;
  seconds: number;
  /**
   * Counted in the database, so that all processes share one count. The others guard hot paths,
   * where a query per request would cost more than the request, and are counted by each process,
   * which shares its counts through Redis if there is one.
   */
  shared: boolean;
}

/** Request budgets, per account or, for guests, per address. Sized for 300 guests on one venue's Wi-Fi. */
export const BUDGETS = {
  write: { points: 50, seconds: 60, shared: true },
  /** Calls that last as long as a file takes to arrive, or to be worked on, and so must not hold a write's slot. */
  upload: { points: 50, seconds: 60, shared: true },
  signUp: { points: 1_000, seconds: 600, shared: true },
  signIn: { points: 1_000, seconds: 600, shared: true },
  /** Per account and address, so that a guesser can't lock the owner out. */
  passwordGuess: { points: 10, seconds: 600, shared: true },
  /** Per account: passwords and codes typed by someone who is already signed in. */
  secretGuess: { points: 10, seconds: 600, shared: true },
  /** Per recipient and kind of letter, so that nobody's inbox can be flooded. */
  accountMail: { points: 5, seconds: 3_600, shared: true },
  /** Per account: claim links sent by email. */
  claimMail: { points: 300, seconds: 86_400, shared: true },
  /** Per account, or for guests per keyed hash of their address. */
  adClick: { points: 20, seconds: 60, shared: true },
  /** Per account: texts sent to the speech provider, which charges for them. */
  speech: { points: 300, seconds: 86_400, shared: true },
  /** Per account: spoken commands for the speech model to hear. */
  hearing: { points: 200, seconds: 3_600, shared: true },
  /** Per account: requests to the language model. Past it, the built-in suggestions answer. */
  languageModel: { points: 100, seconds: 86_400, shared: true },
  /** Per account: archives of everything that it holds. */
  dataExport: { points: 3, seconds: 3_600, shared: true },
  /** Calls that make the site look up or reach an outside address. */
  webhookTest: { points: 20, seconds: 60, shared: true },
  read: { points: 30_000, seconds: 60, shared: false },
  file: { points: 60_000, seconds: 60, shared: false },
  /** Low-latency HLS makes about 20 requests a second for each viewer. */
  liveVideo: { points: 400_000, seconds: 60, shared: false },
  /** The offers and goodbyes of WebRTC. */
  signalling: { points: 1_200, seconds: 60, shared: false },
  /** Link pictures, which are drawn on request. */
  picture: { points: 600, seconds: 60, shared: false },
  /** Entrants' own cards, which no two people share. */
  card: { points: 30, seconds: 60, shared: false },
  /** Ballot lists, which can be long, and receipts, which are signed on request. */
  ballots: { points: 1_500, seconds: 60, shared: false },
  /** Searches, which are sent as people type, and trends. */
  search: { points: 3_000, seconds: 60, shared: false },
  vote: { points: 300, seconds: 60, shared: false },
  guestVote: { points: 15_000, seconds: 60, shared: false },
  reaction: { points: 20_000, seconds: 60, shared: false },
  /** Messages in streams' chats. */
  chat: { points: 60, seconds: 60, shared: false },
  chatRemoval: { points: 600, seconds: 60, shared: false },
  uploadChunk: { points: 3_000, seconds: 60, shared: false },
  /** Events from the payment provider. */
  webhook: { points: 30_000, seconds: 60, shared: false },
  /** Read marks, view reports and ad impressions. */
  mark: { points: 3_000, seconds: 60, shared: false },
} satisfies Record<string, Budget>;

export type BudgetName = keyof typeof BUDGETS;

const AT_ONCE: Partial<Record<BudgetName, number>> = {
  vote: 20_000,
  liveVideo: 20_000,
  file: 5_000,
  reaction: 5_000,
  webhookTest: 50,
  // Each hashes a password, which is slow by design.
  signUp: 400,
  signIn: 400,
};

/** How many requests of one budget a process works on at a time. It answers the rest with 503. */
export const atOnce = (budget: BudgetName) => AT_ONCE[budget] ?? 1_000;

/** How many requests of one budget a caller has worked on at once, and how many more may wait. */
export const SHARES = {
  account: { running: 4, waiting: 500 },
  address: { running: 8, waiting: 3_000 },
};

/** Those whose requests each want a database connection, or hold a slot for long. The rest are batched, cached, or wait on something else. */
const QUEUED: ReadonlySet<BudgetName> = new Set([
  "write",
  "upload",
  "uploadChunk",
  "read",
  "search",
  "mark",
  "chat",
  "chatRemoval",
  "adClick",
  "picture",
  "card",
  "ballots",
  "signUp",
  "signIn",
]);

export const isQueued = (budget: BudgetName) => QUEUED.has(budget);
