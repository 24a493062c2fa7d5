// How unlikely it is that a group are separate people, given the most innocent account of them.
import type { EvidenceKind } from "../../../../contract/integrity.ts";
import type { Choice } from "./candidates.ts";
import { keptToThemselves, noBrowser, sameBrowsers } from "./clues/browsers.ts";
import { inBursts } from "./clues/bursts.ts";
import { type Clue, type Suspects, strongest } from "./clues/clue.ts";
import { movedTogether } from "./clues/lockstep.ts";
import { ordinaryClues } from "./clues/ordinary.ts";
import {
  deletedAccounts,
  householdsIn,
  numberedAddresses,
  sharedDevices,
  sharedMailboxes,
  throwawayAddresses,
} from "./clues/sharing.ts";
import { sameOrder, steadyTiming } from "./clues/timing.ts";
import type { Crowd, Group } from "./crowd.ts";
import { inOrderOfJoining, largestPart } from "./groups.ts";
import { SCENES } from "./scenes.ts";

/** All the ordinary clues together count for no more. */
const MOST_ORDINARY = 5.5;

/** The surprise of meeting any of the honest scenes. */
const A_SCENE = 5;
const ENOUGH_OVERLAP = 0.4;
/** The surprise from which a mark is plain to see. */
const PLAIN = 3;

export interface Weighed {
  surprise: number;
  /** Those that the most innocent account leaves unexplained, strongest first. */
  decisive: Clue[];
  ordinary: Clue[];
  /** Those that it explains. */
  explained: Clue[];
}

const total = (clues: Clue[]) => clues.reduce((sum, { surprise }) => sum + surprise, 0);

/** Strongest first. In a wide group, a clue about other people adds little to the strongest. */
function aboutTheSamePeople(clues: Clue[]): Clue[] {
  const lead = new Set(strongest(clues)?.members);
  const weighted = clues.map((clue) => {
    const common = clue.members.filter((voter) => lead.has(voter)).length;
    const overlap = common / Math.max(lead.size, clue.members.length);
    return { ...clue, surprise: clue.surprise * Math.min(1, overlap / ENOUGH_OVERLAP) };
  });
  return weighted.filter(({ surprise }) => surprise > 1).sort((a, b) => b.surprise - a.surprise);
}

const suspectsIn = (crowd: Crowd, group: Group, { within = group }: Choice): Suspects => ({
  crowd,
  group,
  within,
  households: householdsIn(crowd, group),
  accounts: inOrderOfJoining(crowd, group),
  place: largestPart(group, crowd.block),
});

/** Null if it shows nothing unusual. */
export function weigh(crowd: Crowd, group: Group, choice: Choice, isExcused: Uint8Array): Weighed | null {
  const suspects = suspectsIn(crowd, group, choice);
  const unexcused = group.filter((voter) => !isExcused[voter]);
  const alike = unexcused.length < group.length ? suspectsIn(crowd, unexcused, choice) : suspects;
  const found = [
    sharedDevices(alike),
    sharedMailboxes(suspects),
    numberedAddresses(alike),
    throwawayAddresses(suspects),
    deletedAccounts(suspects),
    strongest([
      noBrowser(suspects),
      choice.wasChosenByBrowser ? keptToThemselves(alike) : sameBrowsers(alike),
    ]),
    ...steadyTiming(suspects),
    inBursts(suspects),
    sameOrder(suspects),
    movedTogether(suspects),
  ].flatMap((clue) => (clue && clue.surprise > 1 ? clue : []));
  if (total(found) < PLAIN) return null;
  const unusual = aboutTheSamePeople(found);

  const ordinary = ordinaryClues(suspects);
  const marks = [...ordinary, ...unusual.filter(({ surprise }) => surprise > PLAIN)];
  const has = (kind: EvidenceKind) => marks.find((clue) => clue.kind === kind);
  let best = { surprise: Math.min(MOST_ORDINARY, total(ordinary)) + total(unusual), decisive: unusual };
  for (const scene of Object.values(SCENES)) {
    const decisive = unusual.filter(({ kind }) => !scene.explains.includes(kind));
    const surprise = A_SCENE + total(decisive);
    if (decisive.length < unusual.length && surprise < best.surprise && scene.fits(suspects, has))
      best = { surprise, decisive };
  }
  return { ...best, ordinary, explained: unusual.filter((clue) => !best.decisive.includes(clue)) };
}
