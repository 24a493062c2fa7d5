// From a contest's votes, as the database writes them, to what is kept of each ring.
import { createHash } from "node:crypto";
import { type Evidence, INTEGRITY_LIMITS as LIMITS, type Timeline } from "../../../../contract/integrity.ts";
import { at, gatherCrowd, type PastVote } from "./crowd.ts";
import { findRings } from "./find-rings.ts";

type Text = string | null;
type AccountRow = [
  joinedAt: number,
  email: Text,
  firstDevice: Text,
  firstAddress: Text,
  firstAgent: Text,
  pastVotes: PastVote[] | null,
  isActive: boolean | null,
];
type VoteRow = [
  id: number,
  userId: number | null,
  round: number,
  side: number,
  at: number,
  traces: [network: Text, block: Text, device: Text, agent: Text],
  account: AccountRow | null,
];

/** What a report says of a ring. It names nobody. */
export interface Findings {
  evidence: Evidence[];
  voters: number;
  /** Votes, like the rest. */
  guests: number;
  tallies: { round: number; side: number; votes: number }[];
  firstAt: number;
  lastAt: number;
  timeline: number[];
}

export interface Analysis {
  timeline: Timeline;
  rings: { key: string; voteIds: number[]; findings: Findings }[];
}

const emptyVotes = (size: number) => ({
  id: new Float64Array(size),
  at: new Float64Array(size),
  voter: new Int32Array(size),
  side: new Int32Array(size),
  round: new Uint8Array(size),
  isGuest: new Uint8Array(size),
});
type Votes = ReturnType<typeof emptyVotes>;

function accountOf(row: AccountRow) {
  const [joinedAt, email, firstDevice, firstAddress, firstAgent, pastVotes, isActive] = row;
  return { joinedAt, email, firstDevice, firstAddress, firstAgent, pastVotes, isActive };
}

/** A voter is known by their first vote. In later rounds a guest is recognised by their browser. */
async function read(pages: AsyncIterable<string>, capacity: number) {
  const crowd = gatherCrowd(capacity);
  const votes = emptyVotes(capacity);
  const names = Object.keys(votes) as (keyof Votes)[];
  const voters = new Map<number | string, number>();
  let count = 0;
  for await (const page of pages)
    for (const [id, userId, round, side, at, traces, account] of JSON.parse(page) as VoteRow[]) {
      if (count === capacity) break;
      const [network, block, device, agent] = traces;
      const key = userId ?? device ?? -id;
      const voter =
        voters.get(key) ??
        crowd.add({ at, side, network, block, device, agent, account: account && accountOf(account) });
      voters.set(key, voter);
      const vote = { id, voter, round, side, at, isGuest: Number(userId === null) };
      for (const name of names) votes[name][count] = vote[name];
      count++;
    }
  return { crowd: crowd.finish(), votes, count };
}

function extremes(times: Float64Array) {
  const from = times.reduce((least, time) => Math.min(least, time), at(times, 0));
  return { from, until: times.reduce((most, time) => Math.max(most, time), from) };
}

function histogram(times: Float64Array, { from, until }: { from: number; until: number }): number[] {
  const bars = Array<number>(LIMITS.timelineBars).fill(0);
  for (const time of times) {
    const bar = Math.floor((bars.length * (time - from)) / (until - from + 1));
    bars[bar] = at(bars, bar) + 1;
  }
  return bars;
}

function talliesOf(votes: Votes, own: number[]): Findings["tallies"] {
  const tallies = new Map<string, Findings["tallies"][number]>();
  for (const vote of own) {
    const [round, side] = [at(votes.round, vote), at(votes.side, vote)];
    const key = `${round}:${side}`;
    tallies.set(key, { round, side, votes: (tallies.get(key)?.votes ?? 0) + 1 });
  }
  return [...tallies.values()].sort((a, b) => b.votes - a.votes);
}

/** Each page is a JSON array of votes. No more than `capacity` are read. */
export async function analyse(pages: AsyncIterable<string>, capacity: number): Promise<Analysis> {
  const { crowd, votes, count } = await read(pages, capacity);
  const rings = findRings(crowd).map((ring) => ({ ...ring, own: [] as number[] }));
  const ringOf = new Int32Array(crowd.size).fill(-1);
  for (const [index, { members }] of rings.entries())
    for (const voter of members) ringOf[at(crowd.addedAs, voter)] = index;
  for (let vote = 0; vote < count; vote++) rings[at(ringOf, at(votes.voter, vote))]?.own.push(vote);

  const allTimes = votes.at.subarray(0, count);
  const span = extremes(allTimes);
  const [from, until] = [new Date(span.from).toISOString(), new Date(span.until).toISOString()];
  return {
    timeline: { from, until, votes: histogram(allTimes, span) },
    rings: rings.map(({ members, evidence, own }) => {
      const times = Float64Array.from(own, (vote) => at(votes.at, vote));
      const voteIds = own.map((vote) => at(votes.id, vote));
      const { from: firstAt, until: lastAt } = extremes(times);
      const guests = own.filter((vote) => at(votes.isGuest, vote)).length;
      const timeline = histogram(times, span);
      return {
        key: createHash("sha256").update(Float64Array.from(voteIds)).digest("base64url"),
        voteIds,
        findings: {
          evidence,
          voters: members.length,
          guests,
          tallies: talliesOf(votes, own),
          firstAt,
          lastAt,
          timeline,
        },
      };
    }),
  };
}
