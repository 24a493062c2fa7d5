// The groups that are worth weighing: voters who share something, or who came at the same time.
import { groupBy } from "../../../../contract/group-by.ts";
import { circles } from "./clues/lockstep.ts";
import { at, type Crowd, everyoneOf, type Group } from "./crowd.ts";
import {
  bestStretch,
  inOrderOfJoining,
  joinGroups,
  largestPart,
  partition,
  SMALLEST_RING,
  waves,
} from "./groups.ts";

/** The pauses that end a wave, from a script's to a patient hand's. */
const PAUSES_MS = { joining: [30_000, 600_000, 6 * 3_600_000], voting: [5_000, 60_000, 900_000] };

/** A huge crowd has countless small groups on one network or browser, and none of them could sway it. */
const LEAST_SHARE = 1 / 50_000;

const OTHER_BROWSER = 8;

export interface Candidate {
  /** In order of voting or of joining, whichever keeps a run of them alike. */
  group: Group;
  wasChosenByBrowser?: boolean;
}

function* inWaves(group: Group, times: Float64Array, pauses: number[]): Generator<Candidate> {
  const seen = new Set<string>();
  for (const pause of pauses)
    for (const wave of waves(group, times, pause)) {
      const key = `${wave[0]}:${wave.length}`;
      if (wave.length < group.length && !seen.has(key)) yield { group: wave };
      seen.add(key);
    }
}

/** The stretch of a group in which its commonest browser is nearly alone. */
function whereOneBrowserLeads({ agent }: Crowd, group: Group): Group {
  const commonest = agent.of(largestPart(group, agent)[0] ?? -1);
  const best = bestStretch(group.length, (index) =>
    agent.of(at(group, index)) === commonest ? 1 : -OTHER_BROWSER,
  );
  return group.subarray(best.start, best.end);
}

const plain = (groups: Iterable<Group>) => Array.from(groups, (group) => ({ group }));

/** The narrowest come first, so that a ring at a venue doesn't take the people around it along. */
export function* candidates(crowd: Crowd): Generator<Candidate> {
  const everyone = everyoneOf(crowd.size);
  const fewest = Math.max(SMALLEST_RING, crowd.size * LEAST_SHARE);
  const byBrowser = (group: Group) =>
    partition(group, crowd.agent, fewest).map((part) => ({ group: part, wasChosenByBrowser: true }));

  for (const trait of ["mailbox", "device", "firstDevice"] as const)
    yield* plain(partition(everyone, crowd[trait]));
  for (const trait of ["network", "block", "firstBlock", "domain", "stem"] as const)
    for (const group of partition(everyone, crowd[trait], fewest)) {
      yield { group };
      yield* byBrowser(group).filter((part) => part.group.length < group.length);
    }
  yield { group: everyone.filter((voter) => crowd.domain.of(voter) > 0) };
  // A VPN's few exits, each with too few on it to tell.
  const exits = groupBy(partition(everyone, crowd.network, SMALLEST_RING - 1), (group) =>
    crowd.agent.of(largestPart(group, crowd.agent)[0] ?? -1),
  );
  yield* plain([...exits.values()].filter(({ length }) => length > 1).map(joinGroups));
  yield* plain(circles(crowd));
  yield* inWaves(inOrderOfJoining(crowd, everyone), crowd.joinedAt, PAUSES_MS.joining);
  yield* byBrowser(everyone);

  const sides = partition(everyone, crowd.side);
  const bySort = (group: Group) => partition(group, crowd.sort);
  for (const side of sides) {
    yield* inWaves(side, crowd.votedAt, PAUSES_MS.voting);
    for (const group of bySort(side))
      yield* [...byBrowser(group), { group: whereOneBrowserLeads(crowd, group) }, { group }];
  }
  yield* plain([...bySort(everyone), ...sides, everyone]);
}
