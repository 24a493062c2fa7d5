// What honest crowds have in common too: a venue's Wi-Fi, a school's domain, a link that brought them all at once.
// Each can add to a suspicion, but all of them together are never enough for one.
import { DAY_MS } from "../../../../../contract/units.ts";
import { ACTIVITY, at, type Group } from "../crowd.ts";
import { largestPart, longest, spanOf, waves } from "../groups.ts";
import type { Clue, Suspects } from "./clue.ts";

/** The longest pause within one wave of sign-ups. */
const WAVE_PAUSE_MS = 15 * 60_000;
/** A clue is about a group if it holds for this share. */
export const MOST = 0.7;

export function ordinaryClues({ crowd, group, accounts, place }: Suspects): Clue[] {
  const wave = longest(waves(accounts, crowd.joinedAt, WAVE_PAUSE_MS));
  const isNew = (voter: number) => at(crowd.votedAt, voter) - at(crowd.joinedAt, voter) < DAY_MS;
  const hasSlept = (voter: number) => !isNew(voter) && at(crowd.activity, voter) === ACTIVITY.idle;
  const clue = (kind: Clue["kind"], surprise: number, members: Group, seconds?: number) =>
    members.length >= MOST * group.length ? [{ kind, surprise, members, seconds }] : [];
  const network = clue("shared_network", 3, place);
  return [
    ...(network.length > 0
      ? network
      : clue("joined_on_one_network", 3, largestPart(group, crowd.firstBlock))),
    ...clue("one_domain", 2, largestPart(group, crowd.domain)),
    ...clue("joined_together", 2, wave, spanOf(wave, crowd.joinedAt) / 1000),
    ...clue("new_accounts", 1, accounts.filter(isNew)),
    ...clue("sleepers", 3, accounts.filter(hasSlept)),
    ...clue("one_sided", 2, largestPart(group, crowd.side)),
  ];
}
