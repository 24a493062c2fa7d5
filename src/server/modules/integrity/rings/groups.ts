// Ways to cut a group of voters up. Each keeps them in the order in which it was given them.
import { INTEGRITY_LIMITS } from "../../../../contract/integrity.ts";
import { at, type Column, type Crowd, type Group } from "./crowd.ts";

export const SMALLEST_RING: number = INTEGRITY_LIMITS.smallestRing;

/** Kept between calls, and all zero then, since there are millions of calls. */
let counts = new Int32Array(0);

/** Those who share a value, where at least `fewest` do. The largest part comes first. */
export function partition(group: Group, { values, holders }: Column, fewest = SMALLEST_RING): Group[] {
  if (holders.length === 1 || group.length < fewest) return [];
  if (counts.length < holders.length) counts = new Int32Array(holders.length);
  const seen: number[] = [];
  for (let index = 0; index < group.length; index++) {
    const value = values[group[index] ?? 0] ?? 0;
    if (value <= 0) continue;
    const count = counts[value] ?? 0;
    if (count === 0) seen.push(value);
    counts[value] = count + 1;
  }
  // Each count becomes the place where its part's next member goes, from 1.
  const spans: [start: number, end: number][] = [];
  let total = 0;
  for (const value of seen) {
    const count = counts[value] ?? 0;
    counts[value] = count >= fewest ? total + 1 : 0;
    if (count < fewest) continue;
    spans.push([total, total + count]);
    total += count;
  }
  if (total === 0) return [];
  const members = new Int32Array(total);
  for (let index = 0; index < group.length; index++) {
    const voter = group[index] ?? 0;
    const value = values[voter] ?? 0;
    const place = value > 0 ? (counts[value] ?? 0) : 0;
    if (place === 0) continue;
    members[place - 1] = voter;
    counts[value] = place + 1;
  }
  for (const value of seen) counts[value] = 0;
  return spans.map(([start, end]) => members.subarray(start, end)).sort((a, b) => b.length - a.length);
}

export const NOBODY: Group = new Int32Array(0);

export const largestPart = (group: Group, column: Column) => partition(group, column, 2)[0] ?? NOBODY;

export function joinGroups(groups: Group[]): Group {
  const all = new Int32Array(groups.reduce((sum, { length }) => sum + length, 0));
  groups.reduce((start, group) => {
    all.set(group, start);
    return start + group.length;
  }, 0);
  return all.sort();
}

/** Those who have an account, oldest first. */
export function inOrderOfJoining({ joinedAt }: Crowd, group: Group): Group {
  return group
    .filter((voter) => at(joinedAt, voter) > 0)
    .sort((a, b) => (joinedAt[a] ?? 0) - (joinedAt[b] ?? 0));
}

/** Cuts a group that is in order of `times` wherever nobody comes for longer than `pause`. */
export function waves(group: Group, times: Float64Array, pause: number, fewest = SMALLEST_RING): Group[] {
  const found: Group[] = [];
  for (let [start, end] = [0, 1]; end <= group.length; end++) {
    if (end < group.length && at(times, at(group, end)) - at(times, at(group, end - 1)) <= pause) continue;
    if (end - start >= fewest) found.push(group.subarray(start, end));
    start = end;
  }
  return found;
}

export const longest = (groups: Group[]) =>
  groups.reduce((best, group) => (group.length > best.length ? group : best), NOBODY);

/** From the first to the last of a group that is in order of `times`. */
export const spanOf = (group: Group, times: Float64Array) =>
  at(times, at(group, group.length - 1)) - at(times, at(group, 0));

export function gapsOf(group: Group, times: Float64Array): Float64Array {
  const gaps = new Float64Array(Math.max(0, group.length - 1));
  for (let index = 0; index < gaps.length; index++)
    gaps[index] = (times[group[index + 1] ?? 0] ?? 0) - (times[group[index] ?? 0] ?? 0);
  return gaps;
}

export const median = (values: ArrayLike<number>) => at(Float64Array.from(values).sort(), values.length >> 1);

/** The stretch of scores with the greatest sum, by Kadane's scan. */
export function bestStretch(count: number, scoreAt: (index: number) => number) {
  let [best, sum, start] = [{ sum: 0, start: 0, end: 0 }, 0, 0];
  for (let index = 0; index < count; index++) {
    if (sum <= 0) start = index;
    sum = Math.max(0, sum) + scoreAt(index);
    if (sum > best.sum) best = { sum, start, end: index + 1 };
  }
  return best;
}
