// Honest scenes that leave some of a ring's marks. Where one fits a group, those marks don't count against it.
import type { EvidenceKind } from "../../../../contract/integrity.ts";
import type { Clue, Suspects } from "./clues/clue.ts";
import { at } from "./crowd.ts";
import { gapsOf, largestPart, median, spanOf } from "./groups.ts";

const LESSON_MS = 90 * 60_000;
const PUPILS_AT_A_DESK = 4;
const KIOSK = { fewest: 12, quickestMs: 15_000, mostOneWay: 0.75 };
/** How many others must have come with a group, for its size. */
const COMPANY = { share: 0.15, fewest: 8, browsers: 3 };

/** Whether others of their sort voted the same way meanwhile. A voter's place in the crowd is their turn. */
function hasCompany({ crowd, group }: Suspects): boolean {
  const [side, sort] = [crowd.side, crowd.sort].map((column) => column.of(at(largestPart(group, column), 0)));
  const isOwn = new Set(group);
  let others = 0;
  for (let voter = at(group, 0); voter < at(group, group.length - 1); voter++)
    if (!isOwn.has(voter) && crowd.side.of(voter) === side && crowd.sort.of(voter) === sort) others++;
  return others >= Math.max(COMPANY.fewest, COMPANY.share * group.length);
}

interface Scene {
  explains: EvidenceKind[];
  fits(suspects: Suspects, has: (kind: EvidenceKind) => Clue | undefined): unknown;
}

export const SCENES: Record<string, Scene> = {
  classroom: {
    explains: ["same_browser", "numbered_mail", "shared_device"],
    fits: ({ crowd, group, place }, has) =>
      group.length <= (has("one_domain") ? 45 : 35) &&
      has("shared_network") &&
      largestPart(group, crowd.device).length <= PUPILS_AT_A_DESK &&
      !(has("sleepers") || has("steady_timing") || has("steady_joining")) &&
      spanOf(place, crowd.votedAt) < LESSON_MS,
  },
  office: {
    explains: ["same_browser"],
    fits: ({ crowd, group }, has) =>
      group.length <= 150 &&
      largestPart(group, crowd.domain).length > 0.7 * group.length &&
      has("shared_network") &&
      !has("sleepers"),
  },
  // One carrier's cheap phones, or those behind one maker's relay, are a likeness within a varied crowd.
  carrier: {
    explains: ["same_browser"],
    fits: (suspects, has) =>
      has("shared_network") &&
      !has("sleepers") &&
      (has("same_browser")?.count ?? 0) <= COMPANY.browsers &&
      largestPart(suspects.place, suspects.crowd.network).length < suspects.place.length / 2 &&
      hasCompany(suspects),
  },
  yearGroup: {
    explains: ["numbered_mail"],
    fits: (_suspects, has) => has("one_domain") && !has("joined_together"),
  },
  club: { explains: ["moved_together"], fits: (_suspects, has) => has("shared_network") },
  // A queue for one tablet takes turns, but its people differ, and joined in their own time or there and then.
  kiosk: {
    explains: ["shared_device", "same_browser", "steady_timing", "steady_joining"],
    fits: ({ crowd, group }, has) =>
      largestPart(group, crowd.device).length > Math.max(KIOSK.fewest, group.length / 2) &&
      median(gapsOf(group, crowd.votedAt)) >= KIOSK.quickestMs &&
      largestPart(group, crowd.side).length < KIOSK.mostOneWay * group.length &&
      (has("new_accounts") || !(has("joined_together") || has("sleepers"))),
  },
};
