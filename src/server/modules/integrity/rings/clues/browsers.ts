// People bring their own phones, so a crowd's browsers are varied, and much like those of the rest.
import { at, type Column, type Group, UNIQUE } from "../crowd.ts";
import { partition } from "../groups.ts";
import { binomialSurprise, type Clue, type Suspects, strongest } from "./clue.ts";

/**
 * One phone may be most of a country's, but every honest crowd has a tail of others. The chance that the commonest
 * browser leaves only a share x falls as x to the first of these powers, and likewise for the commonest two, and so on.
 */
const TAIL_POWERS = [5, 4, 3.5, 3.2, 3, 2.8, 2.6, 2.5, 2.4, 2.3, 2.2, ...Array<number>(50).fill(2.1)];
/** Of the browsers in an honest crowd, at most this share are seen more than once. A short list repeats them all. */
const REPEATED = 0.65;
/** With nobody to compare them with, so much of a crowd may well use its commonest one, two or three. */
const USUALLY_COVERED = [0.6, 0.82, 0.92];
/** One audience's taste in phones differs from another's: it may have this share, and twice that of the rest. */
const OWN_TASTE = 0.28;
/** It also has at least this much of the rest's share of other browsers. */
const LEAST_TAIL = 0.35;
/** Where the rest are few, it is as if this many more of them used the same browsers. */
const DOUBT = 3;
const SHORT_LIST = 12;
const MOST_EVENNESS = 10;
const PROGRAMS = 0.03;

/** How far on to look for the next voter of the same sort. */
const NEIGHBOURHOOD = 50;

const tailSurprise = (tail: number, total: number, browsers = 1) =>
  -at(TAIL_POWERS, browsers - 1) * Math.log((tail + 2.5) / (total - 2 * browsers + 9)) - 1.8;

/** People's browsers run from common to rare. Drawn from a list, their counts vary only as much as their mean. */
function evenness(shared: Group[], voters: number, kinds: number): number {
  const mean = voters / kinds;
  if (mean < 2) return 0;
  const squares = shared.reduce((sum, { length }) => sum + length ** 2, kinds - shared.length);
  const ratio = Math.max(0.7, squares / voters - mean) / (1 + mean);
  return ratio < 1 ? Math.min(MOST_EVENNESS, ((kinds - 1) / 2) * (ratio - 1 - Math.log(ratio))) : 0;
}

function commonest(
  kind: Clue["kind"],
  { crowd, group: all, households: group }: Suspects,
  column: Column,
): Clue | null {
  const known = column.countKnown(group);
  const others = crowd.size - column.holdersOf(0) - known;
  const shared = partition(group, column, 2);
  const kinds = shared.reduce((count, { length }) => count - length + 1, known);
  // The rest are a measure only as far as they have a tail themselves, since they may be the ring.
  const rareElsewhere = column.unique - group.filter((voter) => column.of(voter) === UNIQUE).length;
  const witnesses = Math.min(others, 5 * rareElsewhere);
  // A large crowd repeats even its rare browsers, so many count as a list only if they are used evenly.
  const even = evenness(shared, known, kinds);
  const parts = shared.slice(0, even > 0 ? TAIL_POWERS.length : SHORT_LIST);
  let [inside, outside, best] = [0, 0, { surprise: 0, count: 0 }];
  for (const [index, part] of parts.entries()) {
    inside += part.length;
    outside += column.holdersOf(column.of(at(part, 0))) - part.length;
    const amongOthers = outside / (others || 1);
    const likely = (amongOthers * witnesses + DOUBT) / (witnesses + DOUBT);
    const byTaste = Math.min(
      OWN_TASTE + 2 * likely,
      1 - LEAST_TAIL * (1 - likely),
      USUALLY_COVERED[index] ?? 1,
    );
    const usual = Math.max(byTaste, 1 - (1 - amongOthers) * (1 - amongOthers / 2));
    const fromAList =
      index === shared.length - 1 ? binomialSurprise(shared.length, kinds, REPEATED) + even : 0;
    // They must both lack a tail and be unlike the rest.
    const surprise = Math.min(
      tailSurprise(known - inside, known, index + 1) + fromAList,
      binomialSurprise(inside, known, usual),
    );
    if (surprise > best.surprise) best = { surprise, count: index + 1 };
  }
  const browsers = parts.slice(0, best.count).map((part) => column.of(at(part, 0)));
  return {
    kind,
    ...best,
    members: all.filter((voter) => browsers.includes(column.of(voter))),
  };
}

export const sameBrowsers = (suspects: Suspects) =>
  strongest([
    commonest("same_browser", suspects, suspects.crowd.agent),
    commonest("joined_in_one_browser", suspects, suspects.crowd.firstAgent),
  ]);

/** For a group that was chosen for its browser: whether its tail is missing from the voters who came between them. */
export function keptToThemselves({ crowd, households: group, group: members }: Suspects): Clue {
  const { agent, sort, size } = crowd;
  const parts = partition(members, agent, 1);
  const browsers = new Set(parts.map((part) => agent.of(at(part, 0))));
  const isInterrupted = (voter: number) => {
    for (let next = voter + 1; next < Math.min(size, voter + NEIGHBOURHOOD); next++)
      if (sort.of(next) === sort.of(voter)) return !browsers.has(agent.of(next));
    return false;
  };
  const first = at(group, 0);
  const tail = group.filter(isInterrupted).length;
  const share =
    [...browsers].reduce((sum, browser) => sum + agent.holdersOf(browser), 0) /
    sort.holdersOf(sort.of(first));
  const usual = Math.min(
    parts.length > 1 ? 0.97 : 0.85,
    Math.max(USUALLY_COVERED[parts.length - 1] ?? 0.95, 1.2 * share),
  );
  const surprise = Math.min(
    tailSurprise(tail, group.length, parts.length),
    binomialSurprise(group.length - tail, group.length, usual),
  );
  return { kind: "same_browser", surprise, members, count: parts.length };
}

export function noBrowser({ crowd, group }: Suspects): Clue {
  const members = group.filter((voter) => at(crowd.isProgram, voter));
  return { kind: "no_browser", surprise: binomialSurprise(members.length, group.length, PROGRAMS), members };
}
