// Finds groups of votes that show two or more signs of one hand. One sign alone is how honest crowds look.
import type { RingSign } from "../../../contract/integrity.ts";

export interface TracedVote {
  id: number;
  /** Null for a guest, as is `joinedAt`. */
  userId: number | null;
  round: number;
  entryId: number;
  createdAt: Date;
  joinedAt: Date | null;
  networkHash: string | null;
  deviceHash: string | null;
}

export interface Ring {
  /** The same from one report to the next, while the ring grows. */
  key: string;
  round: number;
  entryId: number;
  signs: RingSign[];
  /** Oldest first. */
  votes: TracedVote[];
}

const NEW_FOR_MS = 24 * 60 * 60 * 1000;
/** A couple may share a tablet, and a household a router. */
const FEWEST = { shared_device: 3, shared_network: 5, steady_timing: 8 };
/** A venue or a kiosk splits its votes. */
const ONE_SIDED = 0.9;
const MOSTLY = 0.8;
/** The spread of the gaps between votes, over their mean. People arriving on their own give about 1. */
const STEADY = 0.35;

const isNew = (vote: TracedVote) =>
  vote.joinedAt !== null && vote.createdAt.getTime() - vote.joinedAt.getTime() < NEW_FOR_MS;
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

function groupBy(votes: TracedVote[], keyOf: (vote: TracedVote) => string | null): Map<string, TracedVote[]> {
  const groups = new Map<string, TracedVote[]>();
  for (const vote of votes) {
    const key = keyOf(vote);
    if (key === null) continue;
    const group = groups.get(key);
    if (group) group.push(vote);
    else groups.set(key, [vote]);
  }
  return groups;
}

function isSteady(votes: TracedVote[]): boolean {
  if (votes.length < FEWEST.steady_timing) return false;
  const times = votes.map((vote) => vote.createdAt.getTime());
  const gaps = times.slice(1).map((time, index) => time - (times[index] ?? 0));
  const usual = mean(gaps);
  return Math.sqrt(mean(gaps.map((gap) => (gap - usual) ** 2))) < STEADY * usual;
}

function signsOf(votes: TracedVote[]): RingSign[] {
  const allShare = (trace: "networkHash" | "deviceHash") =>
    votes.every((vote) => vote[trace] !== null && vote[trace] === votes[0]?.[trace]);
  const shows: Record<RingSign, boolean> = {
    new_accounts: votes.filter(isNew).length >= MOSTLY * votes.length,
    shared_device: votes.length >= FEWEST.shared_device && allShare("deviceHash"),
    shared_network: votes.length >= FEWEST.shared_network && allShare("networkHash"),
    steady_timing: isSteady(votes),
  };
  return (Object.keys(shows) as RingSign[]).filter((sign) => shows[sign]);
}

function ringIn(key: string, group: TracedVote[]): Ring | null {
  const sides = [...groupBy(group, (vote) => String(vote.entryId)).values()];
  const votes = sides.find((side) => side.length >= ONE_SIDED * group.length);
  const [first] = votes ?? [];
  if (!votes || !first) return null;
  const signs = signsOf(votes);
  return signs.length >= 2 ? { key, round: first.round, entryId: first.entryId, signs, votes } : null;
}

/** This grouping is one-sided by its making, so only its timing can tell against it. */
const byNewVotersSide = (vote: TracedVote) => (isNew(vote) ? `new-for:${vote.entryId}` : null);

/** The narrowest first, so that a ring at a venue doesn't take the people around it along. */
const GROUPINGS: ((vote: TracedVote) => string | null)[] = [
  (vote) => vote.deviceHash && `device:${vote.deviceHash}`,
  (vote) => (isNew(vote) && vote.networkHash ? `new:${vote.networkHash}` : null),
  (vote) => vote.networkHash && `network:${vote.networkHash}`,
  byNewVotersSide,
];

/** `votes` are oldest first. Each is in one ring at most, and the largest ring comes first. */
export function findRings(votes: TracedVote[]): Ring[] {
  const rings: Ring[] = [];
  let unclaimed = votes;
  for (const grouping of GROUPINGS) {
    const groups = groupBy(unclaimed, (vote) => grouping(vote)?.concat(`:${vote.round}`) ?? null);
    for (const [key, group] of groups) {
      if (grouping === byNewVotersSide && !isSteady(group)) continue;
      const ring = group.length >= FEWEST.shared_device && ringIn(key, group);
      if (ring) rings.push(ring);
    }
    const claimed = new Set(rings.flatMap((ring) => ring.votes));
    unclaimed = unclaimed.filter((vote) => !claimed.has(vote));
  }
  return rings.sort((a, b) => b.votes.length - a.votes.length);
}
