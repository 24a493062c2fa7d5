// The groups that are worth weighing: voters who share something, or who came at the same time.
import { DAY_MS } from "../../../../contract/units.ts";
import { circles } from "./clues/lockstep.ts";
import { ACTIVITY, at, type Crowd, everyoneOf, type Group } from "./crowd.ts";
import { inOrderOfJoining, partition, SMALLEST_RING, waves } from "./groups.ts";

/** The pauses that end a wave, from a script's to a patient hand's. */
const PAUSES_MS = { joining: [30_000, 600_000, 6 * 3_600_000], voting: [5_000, 60_000, 900_000] };

/** A huge crowd has countless small groups on one network or browser, and none of them could sway it. */
const LEAST_SHARE = 1 / 50_000;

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
  yield* plain(circles(crowd));
  yield* inWaves(inOrderOfJoining(crowd, everyone), crowd.joinedAt, PAUSES_MS.joining);
  yield* byBrowser(everyone);

  const sides = partition(everyone, crowd.side);
  const ageOf = (voter: number) =>
    at(crowd.joinedAt, voter) && at(crowd.votedAt, voter) - at(crowd.joinedAt, voter);
  const sorts = [
    (voter: number) => !at(crowd.joinedAt, voter),
    (voter: number) => at(crowd.joinedAt, voter) && ageOf(voter) < DAY_MS,
    (voter: number) => ageOf(voter) >= DAY_MS && at(crowd.activity, voter) === ACTIVITY.idle,
  ];
  for (const side of sides) {
    yield* inWaves(side, crowd.votedAt, PAUSES_MS.voting);
    for (const group of sorts.map((isOfSort) => side.filter(isOfSort)))
      yield* [...byBrowser(group), { group }];
  }
  yield* plain([...sorts.map((isOfSort) => everyone.filter(isOfSort)), ...sides, everyone]);
}
