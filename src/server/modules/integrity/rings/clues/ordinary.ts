// What honest crowds have in common too: a venue's Wi-Fi, a school's domain, a link that brought them all at once.
// Each can add to a suspicion, but all of them together are never enough for one.
import { type Group, SORTS } from "../crowd.ts";
import { largestPart, longest, spanOf, waves } from "../groups.ts";
import type { Clue, Suspects } from "./clue.ts";

/** The longest pause within one wave of sign-ups. */
const WAVE_PAUSE_MS = 15 * 60_000;
/** A clue is about a group if it holds for this share. */
const MOST = 0.7;

export function ordinaryClues({ crowd, group, accounts, place }: Suspects): Clue[] {
  const wave = longest(waves(accounts, crowd.joinedAt, WAVE_PAUSE_MS));
  const ofSort = (sort: number) => accounts.filter((voter) => crowd.sortOf[voter] === sort);
  const clue = (kind: Clue["kind"], surprise: number, members: Group, more = {}) =>
    members.length >= MOST * group.length ? [{ kind, surprise, members, ...more }] : [];
  const network = clue("shared_network", 3, place);
  return [
    ...(network.length > 0
      ? network
      : clue("joined_on_one_network", 3, largestPart(group, crowd.firstBlock))),
    ...clue("one_domain", 3, largestPart(group, crowd.domain)),
    ...clue("joined_together", 2, wave, { seconds: spanOf(wave, crowd.joinedAt) / 1000 }),
    ...clue("new_accounts", 1, ofSort(SORTS.newcomer)),
    ...clue("sleepers", 3, ofSort(SORTS.sleeper)),
    ...clue("one_sided", 2, largestPart(group, crowd.side)),
  ];
}
