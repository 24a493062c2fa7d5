// A contest's voters, as columns of numbers, so that a million of them take little room.
import { crc32 } from "node:zlib";
import { PROGRAM_MARK } from "../../../../contract/integrity.ts";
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
] as const;
export type Trait = (typeof TRAITS)[number];

/** Voters by their place in the crowd, which is the order in which they voted. */
export type Group = Int32Array;

/** Reads a column, in which 0 means unknown. */
export const at = (column: ArrayLike<number>, index: number) => column[index] ?? 0;

/** One trait of every voter, numbered from 1. */
export class Column {
  readonly values: Int32Array;
  /** How many in the whole crowd have each value. */
  readonly holders: Int32Array;

  constructor(hashes: Int32Array) {
    const numbers = new Map([[0, 0]]);
    this.values = hashes.map((hash) => {
      if (!numbers.has(hash)) numbers.set(hash, numbers.size);
      return numbers.get(hash) ?? 0;
    });
    this.holders = new Int32Array(numbers.size);
    for (const value of this.values) this.holders[value] = at(this.holders, value) + 1;
  }

  of = (voter: number) => at(this.values, voter);
  holdersOf = (value: number) => at(this.holders, value);
}

export const ACTIVITY = { unknown: 0, idle: 1, active: 2 };
const MEASURES = ["votedAt", "joinedAt", "mailNumber", "isProgram", "isDeleted", "activity"] as const;

export interface Crowd extends Record<(typeof MEASURES)[number], Float64Array>, Record<Trait, Column> {
  size: number;
  /** Each voter's number as they were added. */
  addedAs: Int32Array;
  pastVotes: Map<number, PastVote[]>;
}

const hashOf = (text: string | null | undefined) => (text ? crc32(text) | 0 : 0);

function describe({ at: votedAt, side, network, block, device, agent, account }: Voter) {
  const mail = account?.email ? readMailbox(account.email) : null;
  const address = account?.firstAddress;
  const isActive = account?.isActive || Boolean(account?.pastVotes?.length);
  return {
    votedAt,
    joinedAt: account?.joinedAt ?? 0,
    mailNumber: mail?.number ?? 0,
    isProgram: Number(agent?.startsWith(PROGRAM_MARK) ?? false),
    isDeleted: Number(account?.email === null),
    activity: account?.pastVotes ? ACTIVITY[isActive ? "active" : "idle"] : ACTIVITY.unknown,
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
  };
}

/** Takes up to `capacity` voters, in any order. */
export function gatherCrowd(capacity: number) {
  const measures = MEASURES.map((name) => [name, new Float64Array(capacity)] as const);
  const hashes = TRAITS.map((name) => [name, new Int32Array(capacity)] as const);
  const pastVotes: Crowd["pastVotes"] = new Map();
  let size = 0;
  return {
    /** Returns their number. */
    add(voter: Voter): number {
      const facts = describe(voter);
      for (const [name, column] of measures) column[size] = facts[name];
      for (const [name, column] of hashes) column[size] = facts[name];
      if (voter.account?.pastVotes?.length) pastVotes.set(size, voter.account.pastVotes);
      return size++;
    },
    finish(): Crowd {
      const times = measures[0]?.[1] ?? [];
      const addedAs = new Int32Array(size)
        .map((_, voter) => voter)
        .sort((a, b) => at(times, a) - at(times, b));
      const crowd = { size, addedAs, pastVotes: new Map() } as Crowd;
      for (const [name, column] of measures)
        crowd[name] = new Float64Array(size).map((_, place) => at(column, at(addedAs, place)));
      for (const [name, column] of hashes)
        crowd[name] = new Column(addedAs.map((voter) => at(column, voter)));
      for (const [place, voter] of pastVotes.size > 0 ? addedAs.entries() : [])
        if (pastVotes.has(voter)) crowd.pastVotes.set(place, pastVotes.get(voter) ?? []);
      return crowd;
    },
  };
}
