// People who are called at once still take seconds to answer, and some take longer. Parallel scripts leave no such tail.
import { at, type Group } from "../crowd.ts";
import { joinGroups, waves } from "../groups.ts";
import { type Clue, type Suspects, strongest } from "./clue.ts";

const BURST = { pauseMs: 600, fewest: 6, longestMs: 5_000, quietMs: 20_000, power: 3 };

/** How many of a group, which is in order of `times`, came before this time. */
function countBefore(group: Group, times: Float64Array, time: number): number {
  let [low, high] = [0, group.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (at(times, at(group, middle)) < time) low = middle + 1;
    else high = middle;
  }
  return low;
}

function bursts(kind: Clue["kind"], group: Group, times: Float64Array, within = group): Clue {
  const found = waves(group, times, BURST.pauseMs, BURST.fewest).flatMap((members) => {
    const [from, until] = [at(times, at(members, 0)), at(times, at(members, members.length - 1))];
    if (until - from > BURST.longestMs) return [];
    const around =
      countBefore(within, times, until + BURST.quietMs) - countBefore(within, times, from - BURST.quietMs);
    const surprise = BURST.power * Math.log(members.length / (around - members.length + 2));
    return surprise > 1 ? { members, surprise } : [];
  });
  const surprise = found.reduce((sum, burst) => sum + burst.surprise, 0);
  return { kind, surprise, members: joinGroups(found.map(({ members }) => members)), count: found.length };
}

export const inBursts = ({ crowd, group, accounts, within }: Suspects) =>
  strongest([
    bursts("in_bursts", group, crowd.votedAt, within),
    bursts("joined_in_bursts", accounts, crowd.joinedAt),
  ]);
