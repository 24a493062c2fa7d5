// Fits Bradley–Terry strengths to pairs, allowing for fans who pick one entry whatever it meets.
// It uses only + − × ÷ and square roots, which IEEE 754 fixes to the last bit, unlike `Math.exp` and `Math.log`.
import { PAIR_LIMITS } from "./pair-limits.ts";

/**
 * A _run_ is the wins that one voter gave an entry before first picking against it. `wins` is the length of the run
 * that this pick is part of, or 0, and `isUnbeaten` says that the run never ended. The fit knows no more of the voter.
 */
export type Picked = readonly [
  winnerId: number,
  loserId: number,
  wins: number,
  isUnbeaten: boolean,
  ...rest: unknown[],
];

export interface Fitted {
  userId: number;
  /** Its odds of beating an average entry. */
  strength: number;
  /** The standard error of the strength's logarithm. */
  error: number;
  count: number;
}

const PASSES = { findingFans: 45, settling: 10 };
const PICKS_PER_STEP = 10_000;
/** Each entry starts with this many wins and losses against an average one, so that few pairs claim little. */
const PRIOR = 1;
/** A run this long is open to doubt even if it ended, since a crafty fan would end it. */
const LONG_RUN = 4;
/** Doubtful runs begin half trusted, and earn the rest unless they are too many. */
const FIRST_TRUST = 0.5;
/** How many voters may look like fans by luck: in one kind of run, among all an entry's, and among its longer ones. */
const LUCK = { unbeaten: 2, beaten: 1, inAll: 1, inLonger: 1.5, share: 0.015 };
/** Wears away a suspicion that the picks don't bear out, as of an entry that is simply the best. */
const DECAY = 0.05;
/**
 * Fans who leave after one pick can't be seen. Once longer runs show some, this many times as many are allowed for.
 * Fed back, caution finds fans wherever it has lowered a strength. That is worth it only in a small field, where
 * a middling entry is near the cut.
 */
const CAUTION = { atLast: 8, fedBack: (entries: number) => Math.min(4, 110 / entries) };
/** Doubt needs dissent: an entry has at most this many fans for each pick against it. */
const FANS_PER_LOSS = 10;

/** The voters who gave an entry the same kind of run. */
interface Run {
  kind: Kind;
  entry: Entry;
  voters: number;
  /** That one of them is no fan of it. */
  trust: number;
  /** That someone who is no fan would give it such a run, if they stayed as long. */
  chance: number;
}

interface Kind {
  wins: number;
  isUnbeaten: boolean;
  runs: Run[];
  /** How usual it is in the whole field, for entries' strengths. This allows for how long voters stay. */
  rate: number;
}

interface Entry extends Fitted {
  /** Only the doubtful ones, in the order of their kinds. */
  runs: Run[];
  losses: number;
  trustedLosses: number;
  honestVoters: number;
  gained: number;
  lost: number;
  expectedWins: number;
  information: number;
}

interface Game {
  winner: Entry;
  loser: Entry;
  run: Run | undefined;
}

/** Gives each of one voter's picks, which are in the order made, its run. */
export function withRuns<Rest extends unknown[]>(picks: [number, number, ...Rest][]) {
  return picks.map(([winnerId, loserId, ...rest], turn): [number, number, number, boolean, ...Rest] => {
    const end = picks.findIndex(([, loser]) => loser === winnerId);
    const before = end < 0 ? picks : picks.slice(0, end);
    const wins = turn < before.length ? before.filter(([winner]) => winner === winnerId).length : 0;
    return [winnerId, loserId, wins, end < 0, ...rest];
  });
}

function doubtfulKinds(): Kind[] {
  const lengths = Array.from({ length: PAIR_LIMITS.meetings }, (_, index) => index + 1);
  return [
    ...lengths.map((wins) => ({ wins, isUnbeaten: true })),
    ...lengths.slice(LONG_RUN - 1, -1).map((wins) => ({ wins, isUnbeaten: false })),
  ].map((kind) => ({ ...kind, runs: [], rate: 0 }));
}

function newEntry(userId: number, kinds: Kind[]): Entry {
  const sums = { count: 0, losses: 0, honestVoters: 0, gained: 0, lost: 0, expectedWins: 0, information: 0 };
  const entry: Entry = { userId, strength: 1, error: 0, trustedLosses: 0, runs: [], ...sums };
  for (const kind of kinds) {
    const run = { kind, entry, voters: 0, trust: FIRST_TRUST, chance: 0 };
    entry.runs.push(run);
    kind.runs.push(run);
  }
  return entry;
}

function addGame([winnerId, loserId, wins, isUnbeaten]: Picked, entries: Map<number, Entry>): Game {
  const [winner, loser] = [entries.get(winnerId), entries.get(loserId)];
  if (!winner || !loser) throw new Error(`${winnerId} or ${loserId} is not in the field.`);
  const run = winner.runs.find(({ kind }) => kind.wins === wins && kind.isUnbeaten === isUnbeaten);
  if (run) run.voters += 1 / wins;
  winner.count++;
  loser.count++;
  loser.losses++;
  return { winner, loser, run };
}

/** Newman's form of Zermelo's iteration. All move at once and by half a step, so their order doesn't matter. */
function fitStrengths(entries: Entry[], games: Game[]): void {
  for (const entry of entries) {
    entry.gained = entry.lost = PRIOR / (entry.strength + 1);
    entry.trustedLosses = 0;
    entry.expectedWins = entry.strength / (entry.strength + 1);
    entry.information = 2 * entry.gained * entry.expectedWins;
  }
  for (const { winner, loser, run } of games) {
    const trust = run ? run.trust : 1;
    const part = 1 / (winner.strength + loser.strength);
    const chance = winner.strength * part;
    winner.gained += trust * (1 - chance);
    loser.lost += trust * part;
    loser.trustedLosses += trust;
    winner.expectedWins += chance;
    loser.expectedWins += 1 - chance;
    winner.information += trust * chance * (1 - chance);
    loser.information += trust * chance * (1 - chance);
  }
  for (const entry of entries) entry.strength = Math.sqrt((entry.strength * entry.gained) / entry.lost);
}

const fansIn = ({ voters, trust }: Run) => voters * (1 - trust);

function expectRuns(entries: Entry[], kinds: Kind[]): void {
  for (const entry of entries) {
    const winRate = entry.expectedWins / (entry.count + 1);
    entry.honestVoters = entry.losses;
    for (const run of entry.runs) {
      const { wins, isUnbeaten } = run.kind;
      run.chance = isUnbeaten ? 1 : 1 - winRate;
      for (let win = 0; win < wins; win++) run.chance *= winRate;
      entry.honestVoters += (isUnbeaten ? run.voters : 0) - fansIn(run);
    }
  }
  for (const kind of kinds) {
    let [seen, expected] = [0, 0];
    for (const { entry, voters, trust, chance } of kind.runs) {
      seen += voters * trust;
      expected += entry.honestVoters * chance;
    }
    kind.rate = seen && seen / expected;
  }
  // These are the shares of voters who stay for so many meetings, so together they are everyone.
  const unbeaten = kinds.filter(({ isUnbeaten }) => isUnbeaten);
  const total = unbeaten.reduce((sum, { rate }) => sum + rate, 0);
  if (total > 0 && total < 1) for (const kind of unbeaten) kind.rate /= total;
}

/** A step of expectation–maximisation. Runs that an entry's strength explains are no sign of fans. */
function findFans({ runs, honestVoters, trustedLosses }: Entry, caution: number): void {
  let [fans, inLonger] = [0, 0];
  for (const run of runs) {
    fans += fansIn(run);
    if (run.kind.wins > 1) inLonger += fansIn(run);
  }
  const oddsOf = (surplus: number, peers: number, suspects: number) =>
    Math.max(0, surplus) / (peers + DECAY * (peers + suspects) + 1);
  const overall = (surplus: number) => oddsOf(surplus - LUCK.share * honestVoters, honestVoters, fans);
  const leastOdds = Math.max(
    overall(fans - LUCK.inAll),
    Math.min(1, caution * overall(inLonger - LUCK.inLonger)),
  );
  for (const run of runs) {
    const { isUnbeaten, rate } = run.kind;
    const surplus = fansIn(run) - (isUnbeaten ? LUCK.unbeaten : LUCK.beaten);
    const odds = Math.max(oddsOf(surplus, honestVoters * rate, run.voters), isUnbeaten ? leastOdds : 0);
    run.trust = odds > 0 ? run.chance / (run.chance + odds) : 1;
  }
  // Someone who gave it a long run first is no dissenter.
  const dissent = runs.reduce(
    (left, { kind, voters }) => left - (kind.isUnbeaten ? 0 : voters),
    trustedLosses,
  );
  const [found, most] = [
    runs.reduce((sum, run) => sum + fansIn(run), 0),
    FANS_PER_LOSS * Math.max(0, dissent),
  ];
  if (found > most) for (const run of runs) run.trust = 1 - ((1 - run.trust) * most) / found;
}

/** Yields between steps of a few milliseconds, so that a server can serve meanwhile. */
export function* fitting(picks: readonly Picked[], field: number[]): Generator<void, Fitted[]> {
  const kinds = doubtfulKinds();
  const entries = field.map((userId) => newEntry(userId, kinds));
  const byId = new Map(entries.map((entry) => [entry.userId, entry]));
  const games: Game[] = [];
  for (const pick of picks) if (games.push(addGame(pick, byId)) % PICKS_PER_STEP === 0) yield;
  for (let passesLeft = PASSES.findingFans; passesLeft > -PASSES.settling; passesLeft--) {
    fitStrengths(entries, games);
    if (passesLeft > 0) {
      expectRuns(entries, kinds);
      const caution = passesLeft === 1 ? CAUTION.atLast : CAUTION.fedBack(entries.length);
      for (const entry of entries) findFans(entry, caution);
    }
    yield;
  }
  return entries.map(({ userId, strength, information, count }) => ({
    userId,
    strength,
    error: 1 / Math.sqrt(information),
    count,
  }));
}

export function fitAtOnce(picks: readonly Picked[], field: number[]): Fitted[] {
  const steps = fitting(picks, field);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
