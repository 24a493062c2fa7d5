// Ways of behaving that several audiences and cheats share.
import type { PastVote, Voter } from "../crowd.ts";
import { DAY, type Kind, OPENING, type World } from "./world.ts";

/** An account that has done nothing else. */
export const idle = { pastVotes: [], isActive: false };
export const daysAgo = (w: World, least: number, most: number) => OPENING - w.between(least, most) * DAY;
export const cover = (w: World, share = 0.9) => ({ side: w.sideWith(share) });

/** Random moments within `over` of `start`, in order. */
export const moments = (w: World, count: number, start = w.early(), over = w.openFor / 2) =>
  w.many(count, () => start + w.between(0, over)).sort((a, b) => a - b);

/** Moments in a few sittings, which begin within `over` of `start`. */
export function sittings(w: World, count: number, start: number, over: number, gap: () => number) {
  const starts = moments(w, w.whole(3, 6), start, over);
  return starts
    .flatMap((from) => w.inTurn(Math.ceil(count / starts.length), from, gap))
    .sort((a, b) => a - b);
}

export const shuffled = <Item>(w: World, items: Item[]) =>
  items
    .map((item) => ({ item, key: w.random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);

/** Draws from a list of `count` things, made once. */
export function oneOf<Item>(w: World, count: number, make: () => Item) {
  const items = w.many(count, make);
  return () => w.pick(items);
}

/** Draws addresses from one /24. */
export function subnet(w: World) {
  const block = w.newAddress().replace(/\d+$/, "");
  return () => `${block}${w.whole(2, 250)}`;
}

/** An account that signed up and votes in the same surroundings. */
export const throughout = (address: string, agent: string, device: string) => ({
  ...{ address, agent, device },
  ...{ firstAddress: address, firstAgent: agent, firstDevice: device },
});

/** The past votes of a member of a group that was called to the last `count` battles, and came `lag()` later. */
export function calledBefore(w: World, count: number, turnout: number, loyalty: number, lag: () => number) {
  const calls = w.earlier
    .slice(0, count)
    .map((battle) => ({ battle, side: w.whole(0, 1), after: w.between(0, battle.openFor / 2) }));
  return (joinedAt: number): PastVote[] =>
    calls
      .filter(({ battle }) => battle.opening > joinedAt && w.chance(turnout))
      .map(({ battle, side, after }) =>
        w.pastVote(battle, w.chance(loyalty) ? side : 1 - side, after + lag()),
      );
}

/** Whoever comes after the close has no vote. */
export const whileOpen = (kinds: Record<string, Kind>): Record<string, Kind> =>
  Object.fromEntries(
    Object.entries(kinds).map(([name, kind]) => [
      name,
      (w: World, honest?: Voter[]) => kind(w, honest).filter(({ at }) => at <= OPENING + w.openFor),
    ]),
  );

/** The vote of someone who has since deleted their account. */
export const erased = (voter: Voter): Voter => ({
  ...voter,
  ...{ network: null, block: null, device: null, agent: null },
  account: voter.account && {
    ...voter.account,
    email: null,
    firstDevice: null,
    firstAddress: null,
    firstAgent: null,
  },
});
