// Honest scenes that leave some of a ring's marks. Where one fits a group, those marks don't count against it.
import type { EvidenceKind } from "../../../../contract/integrity.ts";
import type { Clue, Suspects } from "./clues/clue.ts";
import { at, type Crowd, type Group, SORTS } from "./crowd.ts";
import { gapsOf, largestPart, median, partition, spanOf } from "./groups.ts";

const SMALLEST_CLASS = 12;
const LESSON_MS = 90 * 60_000;
const AT_ONE_DESK = { classroom: 4, institution: 8 };
/** The quickest that people are helped to join, one after another. */
const QUEUE_SECONDS = 30;
/** The quickest that one hand clears its cookies, or signs in, and votes. */
const VOTE_SECONDS = 7;
const KIOSK = { fewest: 12, quickestMs: 15_000, mostOneWay: 0.75 };
/** How many others must have come with a group, for its size. */
const COMPANY = { share: 0.15, fewest: 8, browsers: 3 };

/** Whether others of their sort, with other browsers, voted the same way meanwhile. A voter's place in the crowd is their turn. */
function hasCompany({ crowd, group }: Suspects): boolean {
  const [side, sort] = [crowd.side, crowd.sort].map((column) => column.of(at(largestPart(group, column), 0)));
  const browsers = new Set(
    partition(group, crowd.agent, 2)
      .slice(0, COMPANY.browsers)
      .map((part) => crowd.agent.of(at(part, 0))),
  );
  const isOwn = new Set(group);
  let others = 0;
  for (let voter = at(group, 0); voter < at(group, group.length - 1); voter++)
    if (
      !isOwn.has(voter) &&
      !browsers.has(crowd.agent.of(voter)) &&
      crowd.side.of(voter) === side &&
      crowd.sort.of(voter) === sort
    )
      others++;
  return others >= Math.max(COMPANY.fewest, COMPANY.share * group.length);
}

/** Varied browsers, some of them rare. */
function areOwnPhones({ device, agent }: Crowd, group: Group): boolean {
  const alike = partition(group, agent, 2);
  const repeated = alike.reduce((sum, { length }) => sum + length, 0);
  return (
    largestPart(group, device).length <= AT_ONE_DESK.classroom &&
    (alike[0]?.length ?? 0) < 0.8 * group.length &&
    repeated < 0.96 * group.length
  );
}

/** Quicker than one hand could be, or with some votes close on each other's heels. */
function wereSideBySide({ votedAt, sortOf }: Crowd, group: Group): boolean {
  const gaps = gapsOf(group, votedAt);
  const usual = median(gaps);
  const quickest = sortOf[at(group, 0)] === SORTS.newcomer ? QUEUE_SECONDS : VOTE_SECONDS;
  return usual < quickest * 1000 || gaps.filter((gap) => gap < usual / 3).length >= 0.1 * gaps.length;
}

const areNew = ({ sortOf }: Crowd, group: Group) =>
  group.filter((voter) => sortOf[voter] === SORTS.newcomer).length >= 0.4 * group.length;

const isQueue = (rhythm?: Clue) => !rhythm || (!rhythm.isExact && (rhythm.seconds ?? 0) >= QUEUE_SECONDS);
const BROWSERS: EvidenceKind[] = ["same_browser", "joined_in_one_browser"];
export const DEVICES: EvidenceKind[] = ["shared_device", "joined_on_one_device"];
const RHYTHMS: EvidenceKind[] = ["steady_timing", "steady_joining"];

interface Scene {
  explains: EvidenceKind[];
  fits(suspects: Suspects, has: (kind: EvidenceKind) => Clue | undefined): unknown;
}

export const SCENES: Record<string, Scene> = {
  classroom: {
    explains: [...BROWSERS, ...DEVICES, "numbered_mail"],
    fits: ({ crowd, group, place }, has) =>
      group.length >= SMALLEST_CLASS &&
      group.length <= (has("one_domain") ? 45 : 35) &&
      has("shared_network") &&
      largestPart(group, crowd.device).length <= AT_ONE_DESK.classroom &&
      !(has("sleepers") || has("steady_timing") || has("steady_joining")) &&
      spanOf(place, crowd.votedAt) < LESSON_MS &&
      largestPart(group, crowd.agent).length > 0.7 * group.length &&
      !has("throwaway_mail") &&
      wereSideBySide(crowd, place) &&
      (has("joined_together") || largestPart(group, crowd.firstBlock).length < group.length / 2),
  },
  // A school or a firm gives out the addresses and the machines.
  institution: {
    explains: [...BROWSERS, ...DEVICES],
    fits: ({ crowd, group }, has) =>
      largestPart(group, crowd.domain).length > 0.35 * group.length &&
      largestPart(group, crowd.device).length <= AT_ONE_DESK.institution &&
      !has("throwaway_mail") &&
      partition(group, crowd.block, 2)
        .slice(0, 3)
        .reduce((sum, { length }) => sum + length, 0) >
        group.length / 2 &&
      !has("sleepers"),
  },
  // People are asked one by one, in the street or at a door, and join on their own phones.
  canvassing: {
    explains: RHYTHMS,
    fits: ({ crowd }, has) =>
      !(has("one_domain") || has("throwaway_mail")) &&
      RHYTHMS.map(has).every(
        (rhythm) =>
          !rhythm ||
          (isQueue(rhythm) && areNew(crowd, rhythm.members) && areOwnPhones(crowd, rhythm.members)),
      ),
  },
  // They join on the organisers' tablets, and vote on their own phones.
  signUpDesk: {
    explains: ["joined_on_one_device", "joined_in_one_browser", "steady_joining"],
    fits: (suspects, has) =>
      !has("sleepers") &&
      (has("shared_network") || has("joined_on_one_network")) &&
      isQueue(has("steady_joining")) &&
      !has("steady_timing") &&
      areOwnPhones(suspects.crowd, suspects.group),
  },
  // One carrier's cheap phones, or those behind one maker's relay, are a likeness within a varied crowd.
  carrier: {
    explains: BROWSERS,
    fits: (suspects, has) =>
      has("shared_network") &&
      !has("sleepers") &&
      BROWSERS.every((kind) => (has(kind)?.count ?? 0) <= COMPANY.browsers) &&
      largestPart(suspects.place, suspects.crowd.network).length < suspects.place.length / 2 &&
      hasCompany(suspects),
  },
  // Where phones are few and alike, families share them.
  village: {
    explains: BROWSERS,
    fits: ({ crowd, group, households }, has) =>
      has("shared_network") &&
      households.length < 0.9 * group.length &&
      largestPart(group, crowd.device).length <= AT_ONE_DESK.classroom,
  },
  yearGroup: {
    explains: ["numbered_mail"],
    fits: (_suspects, has) => has("one_domain") && !has("joined_together"),
  },
  club: { explains: ["moved_together"], fits: (_suspects, has) => has("shared_network") },
  // A queue for one tablet takes turns, but its people differ, and joined in their own time or there and then.
  kiosk: {
    explains: [...DEVICES, ...BROWSERS, ...RHYTHMS],
    fits: ({ crowd, group }, has) =>
      largestPart(group, crowd.device).length > Math.max(KIOSK.fewest, group.length / 2) &&
      median(gapsOf(group, crowd.votedAt)) >= KIOSK.quickestMs &&
      largestPart(group, crowd.side).length < KIOSK.mostOneWay * group.length &&
      (has("new_accounts") || !(has("joined_together") || has("sleepers"))),
  },
};
