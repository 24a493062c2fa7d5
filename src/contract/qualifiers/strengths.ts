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

interface Kind {
  wins: number;
  isUnbeaten: boolean;
  seen: number;
  expected: number;
  /** How usual it is in the whole field, for entries' strengths. This allows for how long voters stay. */
  rate: number;
}

/** The voters who gave an entry the same kind of run. */
interface Run {
  /** From 1. */
  index: number;
  kind: Kind;
  voters: number;
  /** That one of them is no fan of it. */
  trust: number;
  /** That someone who is no fan would give it such a run, if they stayed as long. */
  chance: number;
}

interface Entry {
  index: number;
  userId: number;
  count: number;
  losses: number;
  /** The doubtful ones that it was given, in the order of their kinds. */
  runs: Run[];
  honestVoters: number;
}

/** What a pass over the picks reads and writes, by index. Typed arrays make it several times as fast as objects. */
type Columns = ReturnType<typeof newColumns>;

const newColumns = (entries: number, picks: number) => ({
  winners: new Int32Array(picks),
  losers: new Int32Array(picks),
  /** 0 for a pick that is in no doubtful run. */
  runs: new Int32Array(picks),
  trusts: new Float64Array(picks + 1).fill(1),
  strengths: new Float64Array(entries).fill(1),
  gained: new Float64Array(entries),
  lost: new Float64Array(entries),
  trustedLosses: new Float64Array(entries),
  expectedWins: new Float64Array(entries),
  information: new Float64Array(entries),
});

const at = (column: Float64Array, index: number) => column[index] ?? 0;

function add(column: Float64Array, index: number, amount: number): void {
  column[index] = at(column, index) + amount;
}

/** Gives each of one voter's picks, which are in the order made, its run. */
export function withRuns(picks: [winnerId: number, loserId: number, receipt?: string][]) {
  return picks.map(([winnerId, loserId, receipt = ""], turn): [number, number, number, boolean, string] => {
    const end = picks.findIndex((pick) => pick[1] === winnerId);
    const before = end < 0 ? picks : picks.slice(0, end);
    const wins = turn < before.length ? before.filter((pick) => pick[0] === winnerId).length : 0;
    return [winnerId, loserId, wins, end < 0, receipt];
  });
}

function doubtfulKinds(): Kind[] {
  const lengths = Array.from({ length: PAIR_LIMITS.meetings }, (_, index) => index + 1);
  return [
    ...lengths.map((wins) => ({ wins, isUnbeaten: true })),
    ...lengths.slice(LONG_RUN - 1, -1).map((wins) => ({ wins, isUnbeaten: false })),
  ].map(({ wins, isUnbeaten }) => ({ wins, isUnbeaten, seen: 0, expected: 0, rate: 0 }));
}

function* readPicks(picks: readonly Picked[], entries: Entry[], kinds: Kind[]): Generator<void, Columns> {
  const columns = newColumns(entries.length, picks.length);
  const byId = new Map(entries.map((entry) => [entry.userId, entry]));
  let runCount = 0;

  function runOf({ runs }: Entry, kind: Kind): Run {
    const run = runs.find((each) => each.kind === kind);
    if (run) return run;
    const first = { index: ++runCount, kind, voters: 0, trust: FIRST_TRUST, chance: 0 };
    runs.push(first);
    return first;
  }

  function read([winnerId, loserId, wins, isUnbeaten]: Picked, pick: number): void {
    const winner = byId.get(winnerId);
    const loser = byId.get(loserId);
    if (!winner || !loser) throw new Error(`${winnerId} or ${loserId} is not in the field.`);
    const kind = kinds.find((each) => each.wins === wins && each.isUnbeaten === isUnbeaten);
    const run = kind && runOf(winner, kind);
    if (run) run.voters += 1 / wins;
    winner.count++;
    loser.count++;
    loser.losses++;
    columns.winners[pick] = winner.index;
    columns.losers[pick] = loser.index;
    columns.runs[pick] = run?.index ?? 0;
  }

  let done = 0;
  for (const pick of picks) {
    read(pick, done++);
    if (done % PICKS_PER_STEP === 0) yield;
  }
  for (const { runs } of entries) runs.sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind));
  return columns;
}

/** Newman's form of Zermelo's iteration. All move at once and by half a step, so their order doesn't matter. */
function fitStrengths(entries: Entry[], columns: Columns): void {
  const { winners, losers, runs, trusts, strengths, gained, lost, trustedLosses, expectedWins, information } =
    columns;
  for (const { index, runs } of entries) {
    const strength = at(strengths, index);
    gained[index] = lost[index] = PRIOR / (strength + 1);
    trustedLosses[index] = 0;
    expectedWins[index] = strength / (strength + 1);
    information[index] = 2 * at(gained, index) * at(expectedWins, index);
    for (const run of runs) trusts[run.index] = run.trust;
  }
  for (let pick = 0; pick < winners.length; pick++) {
    const winner = winners[pick] ?? 0;
    const loser = losers[pick] ?? 0;
    const trust = at(trusts, runs[pick] ?? 0);
    const part = 1 / (at(strengths, winner) + at(strengths, loser));
    const chance = at(strengths, winner) * part;
    add(gained, winner, trust * (1 - chance));
    add(lost, loser, trust * part);
    add(trustedLosses, loser, trust);
    add(expectedWins, winner, chance);
    add(expectedWins, loser, 1 - chance);
    add(information, winner, trust * chance * (1 - chance));
    add(information, loser, trust * chance * (1 - chance));
  }
  for (const { index } of entries)
    strengths[index] = Math.sqrt((at(strengths, index) * at(gained, index)) / at(lost, index));
}

const fansIn = ({ voters, trust }: Run) => voters * (1 - trust);

function chanceOf({ wins, isUnbeaten }: Kind, winRate: number): number {
  let chance = isUnbeaten ? 1 : 1 - winRate;
  for (let win = 0; win < wins; win++) chance *= winRate;
  return chance;
}

function expectRuns(entries: Entry[], kinds: Kind[], { expectedWins }: Columns): void {
  for (const kind of kinds) kind.seen = kind.expected = 0;
  for (const entry of entries) {
    const winRate = at(expectedWins, entry.index) / (entry.count + 1);
    entry.honestVoters = entry.losses;
    for (const run of entry.runs) {
      run.chance = chanceOf(run.kind, winRate);
      run.kind.seen += run.voters * run.trust;
      entry.honestVoters += (run.kind.isUnbeaten ? run.voters : 0) - fansIn(run);
    }
    for (const kind of kinds) kind.expected += entry.honestVoters * chanceOf(kind, winRate);
  }
  for (const kind of kinds) kind.rate = kind.seen && kind.seen / kind.expected;
  // These are the shares of voters who stay for so many meetings, so together they are everyone.
  const unbeaten = kinds.filter(({ isUnbeaten }) => isUnbeaten);
  const total = unbeaten.reduce((sum, { rate }) => sum + rate, 0);
  if (total > 0 && total < 1) for (const kind of unbeaten) kind.rate /= total;
}

/** A step of expectation–maximisation. Runs that an entry's strength explains are no sign of fans. */
function findFans({ runs, honestVoters }: Entry, trustedLosses: number, caution: number): void {
  let fans = 0;
  let inLonger = 0;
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
  const found = runs.reduce((sum, run) => sum + fansIn(run), 0);
  const most = FANS_PER_LOSS * Math.max(0, dissent);
  if (found > most) for (const run of runs) run.trust = 1 - ((1 - run.trust) * most) / found;
}

/** Yields between steps of a few milliseconds, so that a server can serve meanwhile. */
export function* fitting(picks: readonly Picked[], field: number[]): Generator<void, Fitted[]> {
  const kinds = doubtfulKinds();
  const entries = field.map(
    (userId, index): Entry => ({ index, userId, count: 0, losses: 0, runs: [], honestVoters: 0 }),
  );
  const columns = yield* readPicks(picks, entries, kinds);
  for (let passesLeft = PASSES.findingFans; passesLeft > -PASSES.settling; passesLeft--) {
    fitStrengths(entries, columns);
    if (passesLeft > 0) {
      expectRuns(entries, kinds, columns);
      const caution = passesLeft === 1 ? CAUTION.atLast : CAUTION.fedBack(entries.length);
      for (const entry of entries) findFans(entry, at(columns.trustedLosses, entry.index), caution);
    }
    yield;
  }
  return entries.map(({ index, userId, count }) => ({
    userId,
    strength: at(columns.strengths, index),
    error: 1 / Math.sqrt(at(columns.information, index)),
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
