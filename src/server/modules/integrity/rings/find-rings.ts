// Finds the groups of voters who are unlikely to be separate people. docs/reference/rings.md gives the method.
import type { Evidence } from "../../../../contract/integrity.ts";
import { type Candidate, type Choice, candidates } from "./candidates.ts";
import { type Crowd, everyoneOf, type Group } from "./crowd.ts";
import { SMALLEST_RING } from "./groups.ts";
import { membersOf } from "./members.ts";
import { DEVICES } from "./scenes.ts";
import { type Weighed, weigh } from "./weigh.ts";

/** The surprise that makes a ring in a crowd of one. A larger crowd has more groups in which to meet a coincidence. */
const SURPRISE = 7.5;
/** An honest scene of this many, with this much explained, is excused that likeness in other groups. */
const EXCUSED = { surprise: 5, fewest: 10 };
/** In a larger crowd, a ring's other members are looked for only in the group where it was found. */
const SEARCHED_WHOLE = 20_000;
/** There, a group of more than this is weighed only if a sample of it looks odd. A small ring shows in a smaller group. */
const SAMPLED = { from: 2_000, size: 300 };
/** How many rings one group is searched for. */
const MOST_IN_A_GROUP = 20;

export interface Ring {
  members: Group;
  evidence: Evidence[];
}

function evidenceOf({ decisive, ordinary }: Weighed, members: Group): Evidence[] {
  const inRing = new Set(members);
  return [...decisive, ...ordinary].map(({ kind, members: named, count, seconds }, index) => ({
    kind,
    voters: named.filter((voter) => inRing.has(voter)).length,
    count,
    seconds,
    isDecisive: index < decisive.length,
  }));
}

/** Each voter is in one ring at most, and the largest ring comes first. */
export function findRings(crowd: Crowd): Ring[] {
  const rings: Ring[] = [];
  const isTaken = new Uint8Array(crowd.size);
  const free = (group: Group) => group.filter((voter) => !isTaken[voter]).sort();
  const isExcused = new Uint8Array(crowd.size);
  const mark = (flags: Uint8Array, group: Group) => {
    for (const voter of group) flags[voter] = 1;
  };
  const everyone = crowd.size <= SEARCHED_WHOLE && everyoneOf(crowd.size);
  const needed = SURPRISE + Math.log(crowd.size);

  function ringIn(group: Group, choice: Choice): Ring | null {
    const weighed = group.length >= SMALLEST_RING && weigh(crowd, group, choice, isExcused);
    if (!weighed) return null;
    if (weighed.surprise < needed) {
      // A classroom's likeness must not count against a wider group, which is no classroom.
      for (const { kind, members, surprise, seconds } of weighed.explained) {
        if (seconds !== undefined || surprise < EXCUSED.surprise || members.length < EXCUSED.fewest) continue;
        // Those at a kiosk or a desk are accounted for altogether.
        mark(DEVICES.includes(kind) ? isTaken : isExcused, members);
      }
      return null;
    }
    const named = weighed.decisive[0]?.members.toSorted() ?? group;
    // Seen alone, they may turn out to be an honest scene.
    const alone = named.length < group.length ? weigh(crowd, named, choice, isExcused) : weighed;
    if (!alone || alone.surprise < needed) return null;
    const around = free(everyone || group);
    const first = membersOf(crowd, named, around);
    // Those who were added may show more of the ring's habits.
    const members = first.length > named.length ? membersOf(crowd, first, around) : first;
    if (members.length < SMALLEST_RING) return null;
    return { members, evidence: evidenceOf({ ...alone, decisive: weighed.decisive }, members) };
  }

  function isWorthWeighing(candidate: Candidate): boolean {
    const { group } = candidate;
    if (everyone || group.length <= SAMPLED.from) return true;
    return [0.25, 0.5, 0.75].some((share) => {
      const sample = group.subarray(Math.floor(share * group.length)).subarray(0, SAMPLED.size);
      return (weigh(crowd, free(sample), candidate, isExcused)?.surprise ?? 0) >= needed;
    });
  }

  for (const candidate of candidates(crowd))
    for (let found = 0; found < MOST_IN_A_GROUP && isWorthWeighing(candidate); found++) {
      const ring = ringIn(free(candidate.group), candidate);
      if (!ring) break;
      rings.push(ring);
      mark(isTaken, ring.members);
    }
  return rings.sort((a, b) => b.members.length - a.members.length);
}
