// Accounts that turn up together in battle after battle, as SynchroTrap and CopyCatch look for. A creator's fans meet
// in the same battles too, but each comes in their own time, and misses some.
import { at, type Crowd, type Group, type PastVote } from "../crowd.ts";
import { median, SMALLEST_RING } from "../groups.ts";
import type { Clue, Suspects } from "./clue.ts";

const MINUTE = 60_000;
/** The least half-width of a sitting, and the length of the slots in which one is first looked for. */
const [NARROWEST, SLOT] = [MINUTE, 30 * MINUTE];
/** One night's matches bring the same people together once, not once for each match. */
const NIGHT = 6 * 60 * MINUTE;
const FEWEST_SITTINGS = 3;
/** The chance that one of a ring is at a sitting, and one of a circle of friends who were all called to it. */
const TURNOUT = { ring: 0.93, friends: 0.65 };
/** So many friends may go everywhere together. */
const FRIENDS = 6;
/** A sitting that holds more of the battle's time or of its other voters than this would catch anyone. */
const MOST_BY_CHANCE = 0.4;
const MOST_SEEDS = 300;

/** A short while in which many of a group voted for one entry. */
interface Sitting {
  entryId: number;
  from: number;
  until: number;
}

interface Cast {
  voter: number;
  at: number;
  openFor: number;
}
const indexes = new WeakMap<Crowd, Map<number, Cast[]>>();

function byEntry(voters: Iterable<number>, { pastVotes }: Crowd): Map<number, Cast[]> {
  const casts = new Map<number, Cast[]>();
  for (const voter of voters)
    for (const [entryId, at, openFor] of pastVotes.get(voter) ?? []) {
      const list = casts.get(entryId) ?? [];
      if (list.push({ voter, at, openFor }) === 1) casts.set(entryId, list);
    }
  return casts;
}

function everyoneByEntry(crowd: Crowd): Map<number, Cast[]> {
  const index = indexes.get(crowd) ?? byEntry(crowd.pastVotes.keys(), crowd);
  indexes.set(crowd, index);
  return index;
}

const isAt = ({ from, until }: Sitting, cast: { at: number }) => cast.at >= from && cast.at <= until;

/** The sittings of at least this share of the group, a night apart. Beside part of a group, the others may be its rest. */
function sittingsOf(crowd: Crowd, group: Group, share: number, { isWhole = true } = {}): Sitting[] {
  const found = [...byEntry(group, crowd)].flatMap(([entryId, casts]) => {
    if (casts.length < Math.max(SMALLEST_RING, share * group.length)) return [];
    const middle = median(casts.map((cast) => cast.at));
    // Twice the median distance spans an even spread, and cuts off the long tail of those who answer a call.
    const reach = Math.max(NARROWEST, 2.4 * median(casts.map((cast) => Math.abs(cast.at - middle))));
    const sitting = { entryId, from: middle - reach, until: middle + reach };
    const all = everyoneByEntry(crowd).get(entryId) ?? [];
    const present = (list: Cast[]) => list.reduce((count, cast) => count + Number(isAt(sitting, cast)), 0);
    if (2 * reach > MOST_BY_CHANCE * (casts[0]?.openFor ?? 0)) return [];
    return isWhole && present(all) - present(casts) > MOST_BY_CHANCE * (all.length - casts.length) + 1
      ? []
      : [sitting];
  });
  const kept: Sitting[] = [];
  for (const sitting of found.sort((a, b) => a.from - b.from))
    if (sitting.from - (kept.at(-1)?.from ?? 0) > NIGHT) kept.push(sitting);
  return kept;
}

function attendance(votes: PastVote[] | undefined, sittings: Sitting[]): number {
  const attended = (sitting: Sitting) =>
    votes?.some(([entryId, at]) => entryId === sitting.entryId && isAt(sitting, { at }));
  return sittings.filter(attended).length;
}

export function movedTogether({ crowd, group }: Suspects): Clue | null {
  const sittings = crowd.pastVotes.size > 0 ? sittingsOf(crowd, group, 0.5) : [];
  if (sittings.length < FEWEST_SITTINGS) return null;
  const attended = (voter: number) => attendance(crowd.pastVotes.get(voter), sittings);
  // Those who came less often are weighed too, or any large circle's keenest would look like a ring.
  const members = group.filter((voter) => attended(voter) >= 2);
  const present = members.reduce((sum, voter) => sum + attended(voter), 0);
  const absent = members.length * sittings.length - present;
  const odds =
    present * Math.log(TURNOUT.ring / TURNOUT.friends) +
    absent * Math.log((1 - TURNOUT.ring) / (1 - TURNOUT.friends));
  const surprise = odds * Math.max(0, 1 - FRIENDS / members.length) || 0;
  return { kind: "moved_together", surprise, members, count: sittings.length };
}

/** Everyone who was at two or more of these. */
function regularsAt(crowd: Crowd, sittings: Sitting[]): Group {
  const visits = new Map<number, number>();
  for (const sitting of sittings)
    for (const cast of everyoneByEntry(crowd).get(sitting.entryId) ?? [])
      if (isAt(sitting, cast)) visits.set(cast.voter, (visits.get(cast.voter) ?? 0) + 1);
  return Int32Array.from([...visits].flatMap(([voter, count]) => (count >= 2 ? voter : []))).sort();
}

/** Starts from those who voted alike within one slot, and moves to whoever shares their other sittings. */
export function* circles(crowd: Crowd): Generator<Group> {
  const slots = new Map<string, number[]>();
  for (const [entryId, casts] of everyoneByEntry(crowd))
    for (const cast of casts) {
      const key = `${entryId}:${Math.floor(cast.at / SLOT)}`;
      const slot = slots.get(key) ?? [];
      if (slot.push(cast.voter) === 1) slots.set(key, slot);
    }
  const seeds = [...slots.values()].filter(({ length }) => length >= SMALLEST_RING);
  const isPlaced = new Uint8Array(crowd.size);
  for (const seed of seeds.sort((a, b) => b.length - a.length).slice(0, MOST_SEEDS)) {
    let group: Group = Int32Array.from(seed).filter((voter) => !at(isPlaced, voter));
    for (const share of [0.3, 0.5])
      group = regularsAt(crowd, sittingsOf(crowd, group, share, { isWhole: false }));
    if (group.length < SMALLEST_RING) continue;
    for (const voter of group) isPlaced[voter] = 1;
    yield group;
  }
}
