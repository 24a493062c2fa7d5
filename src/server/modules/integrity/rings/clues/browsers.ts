// People bring their own phones, so a crowd's browsers are varied, and much like those of the rest.
import { at, type Column } from "../crowd.ts";
import { partition } from "../groups.ts";
import { binomialSurprise, type Clue, type Suspects, strongest } from "./clue.ts";

/** The most of an honest crowd that its commonest browser may cover, then its commonest two, and so on. */
const MOST_COVERED = [0.6, 0.82, 0.92, 1, 1, 1, 1, 1, 1, 1, 1, 1];
/** One audience's taste in phones differs from another's: it may have this share, and twice that of the rest. */
const OWN_TASTE = 0.28;
/** Where the rest are few, it is as if this many more of them used the same browsers. */
const DOUBT = 6;
const PROGRAMS = 0.03;

function commonest({ crowd, group: all }: Suspects, column: Column): Clue | null {
  // Those who share a tablet share its browser, and that is weighed elsewhere.
  const borrowers = new Set(partition(all, crowd.device, 2).flatMap((users) => [...users.subarray(1)]));
  const group = borrowers.size > 0 ? all.filter((voter) => !borrowers.has(voter)) : all;
  const known = column.countKnown(group);
  const others = crowd.size - column.holdersOf(0) - known;
  const shared = partition(group, column, 2);
  const parts = shared.slice(0, MOST_COVERED.length);
  // The rest are a measure only as far as they are varied themselves, since they may be the ring.
  const kinds = shared.reduce((count, { length }) => count - length + 1, known);
  const witnesses = Math.min(others, 3 * (column.kinds - kinds));
  let [inside, outside, best] = [0, 0, { surprise: 0, count: 0 }];
  for (const [index, part] of parts.entries()) {
    inside += part.length;
    outside += column.holdersOf(column.of(at(part, 0))) - part.length;
    const usual = OWN_TASTE + (2 * ((outside / (others || 1)) * witnesses + DOUBT)) / (witnesses + DOUBT);
    const surprise = binomialSurprise(inside, known, Math.min(usual, at(MOST_COVERED, index)));
    if (surprise > best.surprise) best = { surprise, count: index + 1 };
  }
  const browsers = parts.slice(0, best.count).map((part) => column.of(at(part, 0)));
  return {
    kind: "same_browser",
    ...best,
    members: all.filter((voter) => browsers.includes(column.of(voter))),
  };
}

export const sameBrowsers = (suspects: Suspects) =>
  strongest([commonest(suspects, suspects.crowd.agent), commonest(suspects, suspects.crowd.firstAgent)]);

export function noBrowser({ crowd, group }: Suspects): Clue {
  const members = group.filter((voter) => at(crowd.isProgram, voter));
  return { kind: "no_browser", surprise: binomialSurprise(members.length, group.length, PROGRAMS), members };
}
