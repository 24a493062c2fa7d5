// Who is in a ring. A clue names most of it, and perhaps a passer-by. Each voter is then compared, by naive Bayes,
// with the ring and with everyone else, which also finds the votes that it gave the rival as cover.
import { at, type Column, type Crowd, type Group, type Trait } from "./crowd.ts";
import { gapsOf, inOrderOfJoining, median, partition, waves } from "./groups.ts";

/** Traits that tend to go together count as one. */
const FAMILIES: Trait[][] = [
  ["side"],
  ["sort"],
  ["device", "firstDevice"],
  ["network", "block", "firstBlock"],
  ["agent", "firstAgent"],
  ["mailbox", "stem", "domain", "mailShape"],
];
/** The logarithm of the odds for someone whom the clue names, and that of those which anyone must reach. */
const ODDS = { named: 1, needed: 1.5 };

/** A clue may have found only this share of a ring's sittings. */
const ONE_SITTING = 0.6;

/** The logarithm of how much likelier a member is than anyone else to be as this voter is. */
type Likeness = (voter: number, isNamed: boolean) => number;

function byTrait(crowd: Crowd, named: Group, column: Column): Likeness {
  const shared = partition(named, column, 2);
  const counts = new Map(shared.map((part) => [column.of(at(part, 0)), part.length]));
  const known = column.countKnown(named);
  const others = crowd.size - column.holdersOf(0) - known;
  // As Good and Turing have it, the share of values seen once is the chance of a new one.
  const novelty = (known - shared.reduce((sum, { length }) => sum + length, 0) + 0.5) / (known + 1);
  return (voter, isNamed) => {
    const value = column.of(voter);
    if (!value || known === 0) return 0;
    const inRing = counts.get(value) ?? 0;
    const elsewhere = (column.holdersOf(value) - inRing - Number(!isNamed) + 0.5) / (others + 1);
    const alike = inRing && (inRing - Number(isNamed)) / known / elsewhere;
    return Math.log(novelty + (1 - novelty) * alike);
  };
}

/** Whether they came during one of the ring's own waves. `ordered` is the ring in order of `times`. */
function byTime(ordered: Group, times: Float64Array, around: Group): Likeness {
  const usualGap = median(gapsOf(ordered, times));
  const found = waves(ordered, times, 8 * usualGap, 3);
  const spans = found.map((wave) => ({
    from: at(times, at(wave, 0)) - 2 * usualGap,
    until: at(times, at(wave, wave.length - 1)) + 2 * usualGap,
  }));
  const isDuring = (voter: number) =>
    spans.some(({ from, until }) => at(times, voter) >= from && at(times, voter) <= until);
  const inside = found.reduce((sum, { length }) => sum + length, 0);
  const ofRing = (inside + 0.5) / (ordered.length + 1);
  const ofOthers =
    (Math.max(0, around.filter(isDuring).length - inside) + 1) / (around.length - ordered.length + 2);
  return (voter, isNamed) => {
    const during = isNamed ? ofRing : Math.min(ofRing, ONE_SITTING);
    return Math.log(isDuring(voter) ? during / ofOthers : (1 - during) / (1 - ofOthers));
  };
}

/** Those of `around`, which holds the named, who are much more like them than like the rest. */
export function membersOf(crowd: Crowd, named: Group, around: Group): Group {
  const accounts = inOrderOfJoining(crowd, named);
  const families = FAMILIES.map((traits) => traits.map((trait) => byTrait(crowd, named, crowd[trait])));
  const times = [byTime(named, crowd.votedAt, around), byTime(accounts, crowd.joinedAt, around)];
  // For newcomers, joining and voting are one moment.
  const areNew =
    median(Array.from(accounts, (voter) => at(crowd.votedAt, voter) - at(crowd.joinedAt, voter))) < 600_000;
  families.push(...(areNew ? [times] : times.map((time) => [time])));

  const isNamed = new Set(named);
  const unnamed = Math.log((0.8 * named.length) / Math.max(named.length, around.length - named.length));
  return around.filter((voter) => {
    let odds = isNamed.has(voter) ? ODDS.named : unnamed;
    for (const family of families) {
      const signs = family.map((likeness) => likeness(voter, isNamed.has(voter)));
      odds += Math.max(0, ...signs) + Math.min(0, ...signs);
    }
    return odds >= ODDS.needed;
  });
}
