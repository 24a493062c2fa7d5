// The groups that are worth weighing: voters who share something, or who came at the same time.
import { groupBy } from "../../../../contract/group-by.ts";
import { circles } from "./clues/lockstep.ts";
import { at, type Column, type Crowd, everyoneOf, type Group } from "./crowd.ts";
import {
  bestStretch,
  inOrderOfJoining,
  joinGroups,
  largestPart,
  NOBODY,
  partition,
  SMALLEST_RING,
  waves,
} from "./groups.ts";

/** The pauses that end a wave, from a script's to a patient hand's. */
const PAUSES_MS = { joining: [30_000, 600_000, 6 * 3_600_000], voting: [5_000, 60_000, 900_000] };

/** A huge crowd has countless small groups on one network or browser, and none of them could sway it. */
const LEAST_SHARE = 1 / 50_000;

const MOST_BROWSERS = 60;
/** How many votes from the commonest browser another one cancels, and how far it must then be ahead. */
const [OTHER_BROWSER, LONG_LEAD] = [8, 20];

/** How a group was chosen, which must not count against it. */
export interface Choice {
  wasChosenByBrowser?: boolean;
  /** Those from whose voting it is a stretch. */
  within?: Group;
}

export interface Candidate extends Choice {
  /** In order of voting or of joining, whichever keeps a run of them alike. */
  group: Group;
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
  return best.sum >= LONG_LEAD ? group.subarray(best.start, best.end) : NOBODY;
}

/** Those on a few addresses that each show no more than two browsers, as a VPN's exits or rented servers do. */
function onNarrowNetworks({ agent }: Crowd, network: Column, everyone: Group, fewest: number): Group[] {
  const narrow = partition(everyone, network, fewest - 1).flatMap((group) => {
    const [first = NOBODY, second = NOBODY] = partition(group, agent, 2);
    const isNarrow =
      first.length === group.length ||
      (group.length > SMALLEST_RING && first.length + second.length === group.length);
    return isNarrow ? { group, browser: agent.of(at(first, 0)) } : [];
  });
  const alike = [...groupBy(narrow, ({ browser }) => browser).values()];
  const busy = narrow.filter(({ group }) => group.length > SMALLEST_RING);
  return [busy, ...alike]
    .filter(({ length }) => length > 1)
    .map((parts) => joinGroups(parts.map(({ group }) => group)));
}

/** Those whose browsers came and went together, as a script's short list of them does. */
function byCompanyOfBrowsers({ agent, votedAt }: Crowd, everyone: Group): Group[] {
  const companies: { middle: number; spread: number; parts: Group[] }[] = [];
  for (const part of partition(everyone, agent, 3).slice(0, MOST_BROWSERS)) {
    const timeAt = (share: number) => at(votedAt, at(part, Math.floor(share * part.length)));
    const [middle, spread] = [(timeAt(0.1) + timeAt(0.9)) / 2, timeAt(0.9) - timeAt(0.1)];
    const company = companies.find(
      (known) => Math.abs(known.middle - middle) + Math.abs(known.spread - spread) / 2 < 0.3 * known.spread,
    );
    if (company) company.parts.push(part);
    else companies.push({ middle, spread, parts: [part] });
  }
  return companies.filter(({ parts }) => parts.length > 1).map(({ parts }) => joinGroups(parts));
}

const plain = (groups: Iterable<Group>) => Array.from(groups, (group) => ({ group }));

/** The narrowest come early, so that a ring at a venue doesn't take the people around it along. */
export function* candidates(crowd: Crowd): Generator<Candidate> {
  const everyone = everyoneOf(crowd.size);
  const fewest = Math.max(SMALLEST_RING, crowd.size * LEAST_SHARE);
  const byBrowser = (group: Group) =>
    partition(group, crowd.agent, fewest).map((part) => ({ group: part, wasChosenByBrowser: true }));

  // An institution's machines are explained by the whole of which they are part.
  yield* plain(partition(everyone, crowd.domain, fewest));
  for (const trait of ["mailbox", "device", "firstDevice"] as const)
    yield* plain(partition(everyone, crowd[trait]));
  yield { group: everyone.filter((voter) => crowd.domain.of(voter) > 0 || crowd.isThrowaway[voter]) };
  for (const column of [crowd.network, crowd.block])
    yield* plain(onNarrowNetworks(crowd, column, everyone, fewest));
  for (const trait of ["network", "block", "firstBlock", "stem"] as const)
    for (const group of partition(everyone, crowd[trait], fewest)) {
      yield { group };
      yield* byBrowser(group).filter((part) => part.group.length < group.length);
    }
  yield* plain(circles(crowd));
  yield* inWaves(inOrderOfJoining(crowd, everyone), crowd.joinedAt, PAUSES_MS.joining);
  yield* byBrowser(everyone);
  for (const group of byCompanyOfBrowsers(crowd, everyone)) yield { group, wasChosenByBrowser: true };

  const sides = partition(everyone, crowd.side);
  const bySort = (group: Group) => partition(group, crowd.sort);
  for (const side of sides) {
    for (const { group } of inWaves(side, crowd.votedAt, PAUSES_MS.voting)) yield { group, within: side };
    for (const group of bySort(side))
      yield* [...byBrowser(group), { group: whereOneBrowserLeads(crowd, group), within: group }, { group }];
  }
  // Among a crowd of the same sort, a script's own habits set it apart.
  for (const group of bySort(everyone))
    for (const habit of [crowd.pace, crowd.mailShape]) yield* plain(partition(group, habit, 2 * fewest));
  yield* plain([...bySort(everyone), ...sides, everyone]);
}
