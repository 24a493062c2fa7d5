// The made-up site in which audiences and cheats are simulated: its people, their phones, and its earlier battles.
import { seeded } from "../../../../testing/seeded.ts";
import type { Account, PastVote, Voter } from "../crowd.ts";

export const [SECOND, MINUTE, HOUR, DAY] = [1_000, 60_000, 3_600_000, 86_400_000];
/** When voting opens. */
export const OPENING = Date.UTC(2030, 0, 1, 18);
/** Cheats back the first. */
export const [FAVOURED, RIVAL] = [1, 2];

const FIRST_NAMES =
  "ana ben bia cleo dev eli fay gus hal ida joao kai lena luis mei noor omar pia raj sam tom uma vic wei yara zoe".split(
    " ",
  );
const PROVIDERS = [
  "gmail.com",
  "gmail.com",
  "gmail.com",
  "outlook.com",
  "hotmail.com",
  "icloud.com",
  "yahoo.com",
];

export type World = ReturnType<typeof createWorld>;

export function createWorld(seed: number) {
  const random = seeded(seed);
  const between = (least: number, most: number) => least + (most - least) * random();
  const whole = (least: number, most: number) => Math.floor(between(least, most + 1));
  const chance = (share: number) => random() < share;
  const pick = <Item>(items: readonly Item[]) => items[whole(0, items.length - 1)] as Item;
  const normal = () => Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());
  /** Most come soon after a call, and some much later. */
  const delay = (usual: number, spread = 1) => usual * Math.exp(spread * normal());
  const many = <Item>(count: number, make: (index: number) => Item) =>
    Array.from({ length: count }, (_, index) => make(index));
  const word = () => many(whole(5, 8), () => pick([..."abcdefghiklmnoprstuvz"])).join("");
  let serial = 0;
  const unique = (name: string) => `${name} ${++serial}`;

  /** A few browsers are common and many are rare. The commonest has `topShare`, and is one of the site's usual three. */
  function browsers(topShare = between(0.15, 0.4)) {
    const top = whole(1, 3);
    return () => `browser ${chance(topShare) ? top : Math.floor(80 ** random())}`;
  }
  const anyBrowser = browsers();
  const newAddress = () => many(4, () => whole(1, 250)).join(".");
  const carriers = many(6, () => many(3, () => whole(1, 250)).join("."));
  /** Some mobile networks put thousands of people behind a few addresses. */
  const anyAddress = () => (chance(0.15) ? `${pick(carriers)}.${whole(1, 6)}` : newAddress());
  function anyEmail() {
    const name = pick([`${pick(FIRST_NAMES)}.${word()}`, `${pick(FIRST_NAMES)}${whole(1, 2012)}`, word()]);
    return `${name}@${chance(0.93) ? pick(PROVIDERS) : `${word()}.org`}`;
  }

  const openFor = pick([15 * MINUTE, 2 * HOUR, DAY, DAY, 3 * DAY]);
  const earlier = many(30, (index) => ({
    id: index + 1,
    opening: OPENING - (index + 2) * 3 * DAY + between(-DAY, DAY) / 2,
    openFor: pick([15 * MINUTE, 2 * HOUR, DAY, DAY]),
  }));
  type Battle = (typeof earlier)[number];
  /** When someone votes who heard of a battle as it opened, or came across it later. */
  const anyMoment = (length: number) =>
    chance(0.5) ? Math.min(length * random(), delay(length / 20)) : length * random();
  const pastVote = (battle: Battle, side: number, after = anyMoment(battle.openFor)): PastVote => [
    100 + battle.id * 2 + side,
    battle.opening + Math.min(after, battle.openFor),
    battle.openFor,
  ];
  const someHistory = (joinedAt: number, keenness = random() ** 2 / 2) =>
    earlier
      .filter(({ opening }) => opening > joinedAt && chance(keenness))
      .map((battle) => pastVote(battle, whole(0, 1)));

  interface Traits extends Partial<Account> {
    at?: number;
    side?: number;
    address?: string;
    device?: string | null;
    agent?: string;
    isGuest?: boolean;
  }

  /** An ordinary member on their own phone, but for the traits given. */
  function voter(traits: Traits = {}): Voter {
    const { at = OPENING + anyMoment(openFor), side = whole(FAVOURED, RIVAL), isGuest, ...rest } = traits;
    const { address = anyAddress(), device = unique("device"), agent = anyBrowser(), ...given } = rest;
    const joinedAt = given.joinedAt ?? OPENING - DAY - 700 * DAY * random() ** 1.5;
    const isNew = at - joinedAt < DAY;
    const account = {
      email: anyEmail(),
      firstDevice: isNew || chance(0.7) ? device : unique("device"),
      firstAddress: isNew || chance(0.3) ? address : anyAddress(),
      firstAgent: isNew || chance(0.5) ? agent : anyBrowser(),
      pastVotes: someHistory(joinedAt),
      isActive: chance(isNew ? 0.2 : 0.6),
      ...given,
      joinedAt,
    };
    const block = address.replace(/\.\d+$/, "");
    return {
      at: Math.round(at),
      side,
      network: address,
      block,
      device,
      agent,
      account: isGuest ? null : account,
    };
  }

  /** Someone who joins in order to vote. The vote that they tapped is often cast as the sign-up ends. */
  const newcomer = (at: number, traits: Traits = {}) =>
    voter({ at, joinedAt: at - (chance(0.7) ? between(200, 900) : delay(MINUTE)), ...traits });
  const sideWith = (share: number) => (chance(share) ? FAVOURED : RIVAL);
  /** `count` moments from `start`, each `gap()` after the last. */
  function inTurn(count: number, start: number, gap: () => number): number[] {
    let time = start;
    return many(count, () => (time += gap()));
  }

  return {
    ...{ random, between, whole, chance, pick, delay, many, word, unique, inTurn, sideWith },
    ...{
      browsers,
      anyBrowser,
      newAddress,
      anyEmail,
      openFor,
      earlier,
      pastVote,
      someHistory,
      voter,
      newcomer,
    },
    /** A moment in the first half of the voting. */
    early: () => OPENING + between(0, openFor / 2),
  };
}

/** One kind of audience or of cheat. A cheat is shown the honest voters, among whom it may hide. */
export type Kind = (world: World, honest?: Voter[]) => Voter[];
