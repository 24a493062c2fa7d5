// Fits Bradley–Terry strengths to pairs, allowing for fans who pick one entry whatever it meets.
// It uses only + − × ÷ and square roots, which IEEE 754 fixes to the last bit, unlike `Math.exp` and `Math.log`.

/** One voter's picks in the order made, each a winner and a loser. */
export type Picks = (readonly [winnerId: number, loserId: number, ...rest: unknown[]])[];

export interface Fitted {
  userId: number;
  /** Its odds of beating an average entry. */
  strength: number;
  /** The standard error of the strength's logarithm. */
  error: number;
  count: number;
}

const PASSES = 80;
/** Half of an entry's voters are first taken for fans. That share wears away unless their picks bear it out. */
const FANS = { atFirst: 0.5, slack: 0.5, decay: 0.03 };
/** Each entry starts with this many wins and losses against an average one, so that few pairs claim little. */
const PRIOR = 1;
/** Voters who left at once, after one pair more, after two, and later. */
const COHORTS = 4;
export const VOTERS_PER_STEP = 500;

/** Some of an entry's voters. */
interface Cohort {
  voters: number;
  fanShare: number;
  fans: number;
}

interface Entry extends Fitted {
  /** By how many pairs its voters went on to judge after first meeting it, as a fan tends to pick it and leave. */
  cohorts: Cohort[];
  gained: number;
  lost: number;
  information: number;
}

/** One voter's meetings with one entry. */
interface Acquaintance {
  entry: Entry;
  cohort: Cohort;
  /** That someone who is no fan would have picked it every time. */
  chance: number;
  isUnbeaten: boolean;
  /** That they are no fan of it. */
  trust: number;
}

interface Game {
  winner: Acquaintance;
  loser: Entry;
}

function addVoter(picks: Picks, entries: Map<number, Entry>, games: Game[], unbeaten: Acquaintance[]): void {
  const met = new Map<number, Acquaintance>();
  function meet(userId: number, pairsLeft: number): Acquaintance {
    const [entry, known] = [entries.get(userId), met.get(userId)];
    const cohort = entry?.cohorts[Math.min(pairsLeft, COHORTS - 1)];
    if (!entry || !cohort) throw new Error(`${userId} is not in the field.`);
    entry.count++;
    if (known) return known;
    const acquaintance = { entry, cohort, chance: 1, isUnbeaten: true, trust: 1 };
    met.set(userId, acquaintance);
    cohort.voters++;
    return acquaintance;
  }
  for (const [index, [winnerId, loserId]] of picks.entries()) {
    const pairsLeft = picks.length - 1 - index;
    const [winner, loser] = [meet(winnerId, pairsLeft), meet(loserId, pairsLeft)];
    loser.isUnbeaten = false;
    games.push({ winner, loser: loser.entry });
  }
  for (const acquaintance of met.values()) if (acquaintance.isUnbeaten) unbeaten.push(acquaintance);
}

/** Newman's form of Zermelo's iteration. All move at once and by half a step, so their order doesn't matter. */
function fitStrengths(entries: Entry[], games: Game[]): void {
  for (const entry of entries) {
    entry.gained = entry.lost = PRIOR / (entry.strength + 1);
    entry.information = (2 * entry.gained * entry.strength) / (entry.strength + 1);
  }
  for (const { winner, loser } of games) {
    const { entry, trust } = winner;
    const part = 1 / (entry.strength + loser.strength);
    const chance = entry.strength * part;
    winner.chance *= chance;
    entry.gained += trust * (1 - chance);
    loser.lost += trust * part;
    entry.information += trust * chance * (1 - chance);
    loser.information += trust * chance * (1 - chance);
  }
  for (const entry of entries) entry.strength = Math.sqrt((entry.strength * entry.gained) / entry.lost);
}

const shareOf = ({ fans, voters }: Pick<Cohort, "fans" | "voters">) =>
  Math.max(0, fans - FANS.slack) / (voters * (1 + FANS.decay) + 1);

/** A step of expectation–maximisation. Wins that an entry's strength explains are no sign of fans. */
function findFans(entries: Entry[], unbeaten: Acquaintance[]): void {
  for (const acquaintance of unbeaten) {
    const { cohort, chance } = acquaintance;
    const isFan = cohort.fanShare / (cohort.fanShare + (1 - cohort.fanShare) * chance);
    cohort.fans += isFan;
    acquaintance.trust = 1 - isFan;
    acquaintance.chance = 1;
  }
  for (const { cohorts } of entries) {
    const all = { fans: 0, voters: 0 };
    for (const { fans, voters } of cohorts) {
      all.fans += fans;
      all.voters += voters;
    }
    // A small cohort alone proves little, so none is trusted more than the entry's voters as a whole.
    for (const cohort of cohorts) {
      cohort.fanShare = Math.max(shareOf(cohort), shareOf(all));
      cohort.fans = 0;
    }
  }
}

/** Yields between steps of a few milliseconds, so that a server can serve meanwhile. */
export function* fitting(voters: Picks[], field: number[]): Generator<void, Fitted[]> {
  const entries = field.map((userId) => ({
    userId,
    strength: 1,
    error: 0,
    count: 0,
    cohorts: Array.from({ length: COHORTS }, () => ({ voters: 0, fanShare: FANS.atFirst, fans: 0 })),
    gained: 0,
    lost: 0,
    information: 0,
  }));
  const byId = new Map(entries.map((entry) => [entry.userId, entry]));
  const games: Game[] = [];
  const unbeaten: Acquaintance[] = [];
  for (const [index, picks] of voters.entries()) {
    addVoter(picks, byId, games, unbeaten);
    if (index % VOTERS_PER_STEP === 0) yield;
  }
  for (let pass = 0; pass < PASSES; pass++) {
    fitStrengths(entries, games);
    findFans(entries, unbeaten);
    yield;
  }
  return entries.map(({ userId, strength, information, count }) => ({
    userId,
    strength,
    error: 1 / Math.sqrt(information),
    count,
  }));
}

export function fitAtOnce(voters: Picks[], field: number[]): Fitted[] {
  const steps = fitting(voters, field);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
