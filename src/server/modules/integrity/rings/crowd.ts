// A contest's voters, as columns of numbers, so that a million of them take little room.
import { crc32 } from "node:zlib";
import { PROGRAM_MARK } from "../../../../contract/integrity.ts";
import { DAY_MS } from "../../../../contract/units.ts";
import { blockAt } from "../../../platform/http/network.ts";
import { readMailbox } from "./mailbox.ts";

/** A vote in an earlier battle, and how long that battle was open. Times are in milliseconds. */
export type PastVote = [entryId: number, at: number, openFor: number];

export interface Account {
  joinedAt: number;
  /** Null once the account is deleted. */
  email: string | null;
  /** Of the browser that it has been known on the longest. */
  firstDevice: string | null;
  firstAddress: string | null;
  firstAgent: string | null;
  /** Null where they weren't read. */
  pastVotes: PastVote[] | null;
  /** Whether it has ever followed, liked, commented or posted. */
  isActive: boolean | null;
}

export interface Voter {
  at: number;
  side: number | null;
  network: string | null;
  block: string | null;
  device: string | null;
  agent: string | null;
  /** Null for a guest. */
  account: Account | null;
}

export const TRAITS = [
  "side",
  "sort",
  "device",
  "network",
  "block",
  "agent",
  "firstDevice",
  "firstBlock",
  "firstAgent",
  "mailbox",
  "stem",
  "domain",
  "mailShape",
  "pace",
] as const;
export type Trait = (typeof TRAITS)[number];

/** Voters by their place in the crowd, which is the order in which they voted. */
export type Group = Int32Array;

export const everyoneOf = (size: number): Group => new Int32Array(size).map((_, voter) => voter);

/** Reads a column, in which 0 means unknown. */
export const at = (column: ArrayLike<number>, index: number) => column[index] ?? 0;

/** In a column, a value that nobody else has. */
export const UNIQUE = -1;

/** One trait of every voter. The values that are shared are numbered from 1. */
export class Column {
  /** How many in the whole crowd have each value. */
  readonly holders = [0];
  /** How many have a value to themselves. */
  readonly unique: number = 0;

  readonly values: Int32Array;

  /** It turns the hashes into the values. */
  constructor(values: Int32Array) {
    this.values = values;
    const numbers = new Map([[0, 0]]);
    const sorted = values.toSorted();
    for (let [start, end] = [0, 1]; end <= sorted.length; end++) {
      const hash = at(sorted, start);
      if (sorted[end] === hash) continue;
      if (hash === 0) this.holders[0] = end - start;
      else if (end - start > 1) numbers.set(hash, this.holders.push(end - start) - 1);
      else this.unique++;
      start = end;
    }
    for (let voter = 0; voter < values.length; voter++)
      values[voter] = numbers.get(at(values, voter)) ?? UNIQUE;
  }

  of(voter: number): number {
    return this.values[voter] ?? 0;
  }

  holdersOf(value: number): number {
    return value === UNIQUE ? 1 : (this.holders[value] ?? 0);
  }

  /** For how many of the group it is known. */
  countKnown(group: Group): number {
    return group.reduce((count, voter) => count + Number(this.of(voter) !== 0), 0);
  }
}

/** A sleeper's account is older than a day, and has never done anything else. */
export const SORTS = { guest: 1, newcomer: 2, sleeper: 3, regular: 4 };

function sortOf({ at, account }: Voter): number {
  if (!account) return SORTS.guest;
  if (at - account.joinedAt < DAY_MS) return SORTS.newcomer;
  return account.pastVotes?.length === 0 && !account.isActive ? SORTS.sleeper : SORTS.regular;
}

const emptyMeasures = (size: number) => ({
  votedAt: new Float64Array(size),
  joinedAt: new Float64Array(size),
  mailNumber: new Int32Array(size),
  isProgram: new Uint8Array(size),
  isThrowaway: new Uint8Array(size),
  isDeleted: new Uint8Array(size),
  /** One of `SORTS`. The trait `sort` only tells who is alike, since a column numbers its values afresh. */
  sortOf: new Uint8Array(size),
});
type Measures = ReturnType<typeof emptyMeasures>;

export interface Crowd extends Measures, Record<Trait, Column> {
  size: number;
  /** Each voter's number as they were added. */
  addedAs: Int32Array;
  pastVotes: Map<number, PastVote[]>;
}

const hashOf = (text: string | null | undefined) => (text ? crc32(text) | 0 : 0);

function describe(voter: Voter) {
  const { at: votedAt, side, network, block, device, agent, account } = voter;
  const mail = account?.email ? readMailbox(account.email) : null;
  const address = account?.firstAddress;
  const sort = sortOf(voter);
  return {
    votedAt,
    joinedAt: account?.joinedAt ?? 0,
    mailNumber: mail?.number ?? 0,
    isProgram: Number(agent?.startsWith(PROGRAM_MARK) ?? false),
    isThrowaway: Number(mail?.isThrowaway ?? false),
    isDeleted: Number(account?.email === null),
    sortOf: sort,
    sort,
    side: side ?? 0,
    device: hashOf(device),
    network: hashOf(network),
    block: hashOf(block ?? network),
    agent: hashOf(agent),
    firstDevice: hashOf(account?.firstDevice),
    firstBlock: hashOf(address && blockAt(address)),
    firstAgent: hashOf(account?.firstAgent),
    mailbox: hashOf(mail?.mailbox),
    stem: hashOf(mail?.stem),
    domain: hashOf(mail?.domain),
    mailShape: hashOf(mail?.shape),
    // How long a newcomer took from joining to voting, in steps of four times.
    pace:
      account && sort === SORTS.newcomer
        ? 1 + Math.floor(Math.log2(Math.max(1, (votedAt - account.joinedAt) / 250)) / 2)
        : 0,
  };
}

/** Takes up to `capacity` voters, in any order. */
export function gatherCrowd(capacity: number) {
  const traits = Object.fromEntries(TRAITS.map((name) => [name, new Int32Array(capacity)]));
  const measures = emptyMeasures(capacity);
  const columns = Object.entries({ ...measures, ...traits }) as [keyof Measures | Trait, Int32Array][];
  const pastVotes: Crowd["pastVotes"] = new Map();
  let size = 0;
  return {
    /** Returns their number. */
    add(voter: Voter): number {
      const facts = describe(voter);
      for (const [name, column] of columns) column[size] = facts[name];
      if (voter.account?.pastVotes?.length) pastVotes.set(size, voter.account.pastVotes);
      return size++;
    },
    finish(): Crowd {
      const addedAs = everyoneOf(size).sort((a, b) => at(measures.votedAt, a) - at(measures.votedAt, b));
      const sorted = new Float64Array(size);
      const finished = columns.map(([name, column]) => {
        for (let place = 0; place < size; place++) sorted[place] = at(column, at(addedAs, place));
        column.set(sorted);
        return [name, name in traits ? new Column(column.subarray(0, size)) : column];
      });
      const crowd: Crowd = { ...Object.fromEntries(finished), size, addedAs, pastVotes: new Map() };
      for (const [place, voter] of pastVotes.size > 0 ? addedAs.entries() : [])
        if (pastVotes.has(voter)) crowd.pastVotes.set(place, pastVotes.get(voter) ?? []);
      return crowd;
    },
  };
}
