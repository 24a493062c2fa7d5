// How unlikely it is that a group are separate people, given the most innocent account of them.
import type { EvidenceKind } from "../../../../contract/integrity.ts";
import { noBrowser, sameBrowsers } from "./clues/browsers.ts";
import { type Clue, type Suspects, strongest } from "./clues/clue.ts";
import { movedTogether } from "./clues/lockstep.ts";
import { ordinaryClues } from "./clues/ordinary.ts";
import { deletedAccounts, numberedAddresses, sharedDevices, sharedMailboxes } from "./clues/sharing.ts";
import { sameOrder, steadyTiming } from "./clues/timing.ts";
import type { Crowd, Group } from "./crowd.ts";
import { gapsOf, inOrderOfJoining, largestPart, median, spanOf } from "./groups.ts";

/** All the ordinary clues together count for no more. */
const MOST_ORDINARY = 8;
const LESSON_MS = 90 * 60_000;
const KIOSK = { fewest: 12, quickestMs: 15_000, mostOneWay: 0.75 };

/** The surprise of meeting any of the scenes below. */
const A_SCENE = 5;
/** The surprise from which a mark is plain to see. */
const PLAIN = 3;

/** An honest scene that would leave some of the same marks. */
interface Scene {
  explains: EvidenceKind[];
  fits(suspects: Suspects, has: (kind: EvidenceKind) => boolean): boolean;
}

const SCENES: Record<string, Scene> = {
  classroom: {
    explains: ["same_browser", "numbered_mail"],
    fits: ({ crowd, group, place }, has) =>
      group.length <= (has("one_domain") ? 45 : 35) &&
      has("shared_network") &&
      !(has("sleepers") || has("steady_timing") || has("steady_joining")) &&
      spanOf(place, crowd.votedAt) < LESSON_MS,
  },
  office: {
    explains: ["same_browser"],
    fits: ({ group }, has) => group.length <= 150 && has("one_domain") && !has("sleepers"),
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

export interface Weighed {
  surprise: number;
  /** Those that the most innocent account leaves unexplained, strongest first. */
  decisive: Clue[];
  ordinary: Clue[];
  /** Those that it explains. */
  explained: Clue[];
}

const total = (clues: Clue[]) => clues.reduce((sum, { surprise }) => sum + surprise, 0);

/** A group that was chosen for its browser can't be blamed for sharing it. Null if it shows nothing unusual. */
export function weigh(crowd: Crowd, group: Group, { wasChosenByBrowser = false } = {}): Weighed | null {
  const suspects = {
    crowd,
    group,
    accounts: inOrderOfJoining(crowd, group),
    place: largestPart(group, crowd.block),
  };
  const unusual = [
    sharedDevices(suspects),
    sharedMailboxes(suspects),
    numberedAddresses(suspects),
    deletedAccounts(suspects),
    strongest([noBrowser(suspects), wasChosenByBrowser ? null : sameBrowsers(suspects)]),
    ...steadyTiming(suspects),
    sameOrder(suspects),
    movedTogether(suspects),
  ].flatMap((clue) => (clue && clue.surprise > 1 ? clue : []));
  if (total(unusual) < PLAIN) return null;
  unusual.sort((a, b) => b.surprise - a.surprise);

  const ordinary = ordinaryClues(suspects);
  const has = (kind: EvidenceKind) =>
    ordinary.some((clue) => clue.kind === kind) ||
    unusual.some((clue) => clue.kind === kind && clue.surprise > PLAIN);
  let best = { surprise: Math.min(MOST_ORDINARY, total(ordinary)) + total(unusual), decisive: unusual };
  for (const scene of Object.values(SCENES)) {
    const decisive = unusual.filter(({ kind }) => !scene.explains.includes(kind));
    const surprise = A_SCENE + total(decisive);
    if (decisive.length < unusual.length && surprise < best.surprise && scene.fits(suspects, has))
      best = { surprise, decisive };
  }
  return { ...best, ordinary, explained: unusual.filter((clue) => !best.decisive.includes(clue)) };
}
