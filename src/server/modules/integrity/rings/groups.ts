// Ways to cut a group of voters up. Each keeps them in the order in which it was given them.
import { INTEGRITY_LIMITS } from "../../../../contract/integrity.ts";
import { at, type Column, type Crowd, type Group } from "./crowd.ts";

export const SMALLEST_RING: number = INTEGRITY_LIMITS.smallestRing;

let counts = new Int32Array(0);

/** Calls `use` with how many of the group have each value. The counts are lent, since there may be a million. */
function withCounts<T>(group: Group, column: Column, use: (counted: Int32Array) => T): T {
  if (counts.length < column.holders.length) counts = new Int32Array(column.holders.length);
  for (const voter of group) counts[column.of(voter)] = at(counts, column.of(voter)) + 1;
  counts[0] = 0;
  const result = use(counts);
  for (const voter of group) counts[column.of(voter)] = 0;
  return result;
}

/** Those who share a known value, where at least `fewest` do. The largest part comes first. */
export function partition(group: Group, column: Column, fewest = SMALLEST_RING): Group[] {
  return withCounts(group, column, (counted) => {
    const parts = new Map<number, { members: Group; filled: number }>();
    for (const voter of group) {
      const value = column.of(voter);
      if (at(counted, value) < fewest) continue;
      const part = parts.get(value) ?? { members: new Int32Array(at(counted, value)), filled: 0 };
      if (part.filled === 0) parts.set(value, part);
      part.members[part.filled++] = voter;
    }
    return [...parts.values()].map(({ members }) => members).sort((a, b) => b.length - a.length);
  });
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
  return group.filter((voter) => at(joinedAt, voter) > 0).sort((a, b) => at(joinedAt, a) - at(joinedAt, b));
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

export const gapsOf = (group: Group, times: Float64Array) =>
  Float64Array.from(group.subarray(1), (voter, index) => at(times, voter) - at(times, at(group, index)));

export const median = (values: ArrayLike<number>) => at(Float64Array.from(values).sort(), values.length >> 1);
