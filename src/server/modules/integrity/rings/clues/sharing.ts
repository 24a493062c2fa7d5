// What separate people don't share: a browser's cookie, a mailbox, a series of addresses.
import { at, type Column, type Crowd, type Group } from "../crowd.ts";
import { joinGroups, largestPart, partition } from "../groups.ts";
import { binomialSurprise, type Clue, poissonSurprise, type Suspects, strongest } from "./clue.ts";

/** As many as a family may have on one tablet or one mailbox, and the surprise of each one more. */
const FAMILY = { size: 4, surprise: 5 };
/** The share of a venue that may vote on a friend's phone. */
const LENDING = 0.4;
/** More than live behind one router. */
const HOUSEHOLD = 7;

export function householdsIn({ device }: Crowd, group: Group): Group {
  const families = partition(group, device, 2).filter(({ length }) => length <= FAMILY.size);
  const followers = new Set(families.flatMap((family) => [...family.subarray(1)]));
  return followers.size > 0 ? group.filter((voter) => !followers.has(voter)) : group;
}

function shared(kind: Clue["kind"], { group, place }: Suspects, column: Column): Clue | null {
  const most = largestPart(group, column);
  // Many families, each with its tablet, are not all in one place.
  const lent = most.length > 0 && place.length >= HOUSEHOLD ? partition(place, column, 2) : [];
  const members = joinGroups(lent);
  const surprise = binomialSurprise(members.length - lent.length, place.length, LENDING);
  return strongest([
    { kind, surprise: FAMILY.surprise * (most.length - FAMILY.size), members: most, count: 1 },
    { kind, surprise, members, count: lent.length },
  ]);
}

export const sharedDevices = (suspects: Suspects) =>
  strongest([
    shared("shared_device", suspects, suspects.crowd.device),
    shared("joined_on_one_device", suspects, suspects.crowd.firstDevice),
  ]);

export const sharedMailboxes = (suspects: Suspects) =>
  shared("one_mailbox", suspects, suspects.crowd.mailbox);

/** Namesakes mostly add a year or a small number, so theirs are often neighbours. */
const FAVOURITE_NUMBERS = 60;

const WHOLE = 0.75;

const usualStems = new WeakMap<Crowd, number>();

/** How many may share a name by chance: a crowd has its Anas, each with a number after it. */
function namesakes(crowd: Crowd): number {
  const known = usualStems.get(crowd);
  if (known) return known;
  const fifthCommonest = crowd.stem.holders.slice(1).sort((a, b) => b - a)[4] ?? 1;
  const usual = Math.max(1 + crowd.size * 0.004, 2 * fifthCommonest);
  usualStems.set(crowd, usual);
  return usual;
}

export function numberedAddresses({ crowd, group, place }: Suspects): Clue | null {
  const alike = largestPart(group, crowd.stem);
  const numbers = new Set(Array.from(alike, (voter) => at(crowd.mailNumber, voter)));
  const hasNeighbour = (number: number) => numbers.has(number - 1) || numbers.has(number + 1);
  const inSeries = alike.filter((voter) => hasNeighbour(at(crowd.mailNumber, voter)));
  const usual = namesakes(crowd);
  // Unless that is all that they share, a group has only its part of the crowd's namesakes.
  const isOnlyNamesakes = alike.length === group.length && place.length < group.length / 2;
  const expected = isOnlyNamesakes ? usual : Math.max(1, (usual * group.length) / crowd.size);
  const series = (inSeries.length - FAMILY.size) * Math.log(Math.max(1, FAVOURITE_NUMBERS / expected));
  // A firm or a university numbers all its addresses, so on a domain of its own only a series without gaps tells.
  if (crowd.domain.of(at(alike, 0))) {
    const isWhole =
      alike.filter((voter) => numbers.has(at(crowd.mailNumber, voter) + 1)).length >= WHOLE * alike.length;
    return isWhole ? { kind: "numbered_mail", surprise: series, members: inSeries } : null;
  }
  const many = poissonSurprise(alike.length, usual);
  return strongest([
    { kind: "numbered_mail", surprise: many, members: alike },
    { kind: "numbered_mail", surprise: series, members: inSeries },
  ]);
}

/** The share of a crowd that may delete its accounts straight after voting. */
const LEAVING = 0.2;

/** Deleting an account erases its other marks. */
export function deletedAccounts({ crowd, group }: Suspects): Clue {
  const members = group.filter((voter) => at(crowd.isDeleted, voter));
  return {
    kind: "deleted_since",
    surprise: binomialSurprise(members.length, group.length, LEAVING),
    members,
  };
}

/** Honest people use throwaway addresses too, so even a group that has nothing else gets only this much surprise. */
const THROWAWAY = { fewest: 10, share: 0.9, mostDomains: 8, surprise: 4 };

/** Known services, or several unknown domains in turn. A school has only one. */
export function throwawayAddresses({ crowd, group }: Suspects): Clue | null {
  if (group.length < THROWAWAY.fewest) return null;
  const domains = partition(group, crowd.domain, 2).slice(0, THROWAWAY.mostDomains);
  const areSeveral = (domains[0]?.length ?? 0) < 0.7 * group.length;
  const members = joinGroups([
    group.filter((voter) => crowd.isThrowaway[voter]),
    ...(areSeveral ? domains : []),
  ]);
  return members.length > THROWAWAY.share * group.length
    ? { kind: "throwaway_mail", surprise: THROWAWAY.surprise, members }
    : null;
}
