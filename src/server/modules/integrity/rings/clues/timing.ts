// Separate people come when they like. One hand, or one script, takes its accounts in turn.
import { at, type Crowd, type Group } from "../crowd.ts";
import { bestStretch, gapsOf, inOrderOfJoining, median } from "../groups.ts";
import { type Clue, type Suspects, strongest } from "./clue.ts";

/**
 * Among people who come by themselves, however fast, a gap's share of itself and the next is uniform from 0 to 1.
 * Taking turns gathers it at a half, as Beta(k, k) does. `peak` is that density at a half, and `breaks` the share at a break.
 */
const STEADINESS = [
  { k: 3, peak: 1.875, breaks: 0 },
  { k: 4, peak: 2.188, breaks: 0.15 },
  { k: 10, peak: 3.524, breaks: 0.05 },
  { k: 50, peak: 7.959, breaks: 0.03 },
  { k: 400, peak: 22.56, breaks: 0 },
];
const STEADIEST_PEOPLE = 10;
/** Gaps that differ by more than this share of their sum have a break between two sittings in them. */
const A_BREAK = 0.85;
/** The share of gaps that a slip, or someone else's vote, may spoil. */
const SPOILT = 0.1;
const STEPS = 500;
/** For each steadiness, the logarithm of the odds by how far two gaps differ, in steps. The last is for a queue. */
const WEIGHTS = STEADINESS.map(({ k, peak, breaks }) =>
  Float64Array.from({ length: STEPS + 2 }, (_, step) => {
    const difference = step / STEPS;
    const inTurn = (1 - SPOILT - breaks) * peak * (1 - difference ** 2) ** (k - 1);
    return step > STEPS
      ? -SPOILT
      : Math.log(SPOILT + inTurn + (difference > A_BREAK ? breaks / (1 - A_BREAK) : 0));
  }),
);
/** Neighbouring shares have a gap in common, so each says less than a whole one. */
const OVERLAP = 0.8;
/** A busy site spaces out what it does, so gaps under these say nothing. A sign-up costs it more than a vote. */
const QUEUEING_MS = { vote: 50, signUp: 300 };
/** A vote that was tapped before sign-up is cast straight after it. */
const WITH_SIGN_UP_MS = 5_000;

/** Whether the account was there well before anyone voted. */
const isOlder = (crowd: Crowd, voter: number) => at(crowd.joinedAt, voter) < at(crowd.votedAt, 0) - 600_000;

/** Someone who came between two turns leaves one usual gap behind when they are taken out. */
function onTheBeat(stretch: Group, times: Float64Array): Group {
  const beat = median(gapsOf(stretch, times));
  let last = Number.NEGATIVE_INFINITY;
  return stretch.filter((voter, index) => {
    const next = stretch[index + 1];
    if (next !== undefined && at(times, next) - last < 1.35 * beat) return false;
    last = at(times, voter);
    return true;
  });
}

/** The stretch of a group that is most like taking turns. */
function steadiest(
  kind: Clue["kind"],
  group: Group,
  times: Float64Array,
  queueing: (voter: number) => number,
) {
  const gaps = gapsOf(group, times);
  const steps = new Uint16Array(Math.max(0, gaps.length - 1));
  for (let index = 0; index < steps.length; index++) {
    const [gap, next] = [gaps[index] ?? 0, gaps[index + 1] ?? 0];
    const isQueued = gap + next < 2 * QUEUEING_MS.signUp && gap + next < 2 * queueing(at(group, index + 1));
    steps[index] = isQueued ? STEPS + 1 : Math.round((STEPS * Math.abs(gap - next)) / (gap + next));
  }
  const stretches = WEIGHTS.map((weights) =>
    bestStretch(steps.length, (index) => weights[steps[index] ?? 0] ?? 0),
  );
  const best = stretches.reduce((a, b) => (b.sum > a.sum ? b : a));
  const isExact = (STEADINESS[stretches.indexOf(best)]?.k ?? 0) > STEADIEST_PEOPLE;
  const stretch = group.subarray(best.start, best.end + 2);
  // The longer the group, the more places there were to look.
  const surprise = OVERLAP * best.sum - Math.log(group.length / (stretch.length + 1)) - 2;
  if (best.sum === 0 || surprise <= 0) return null;
  const members = onTheBeat(stretch, times);
  return { kind, surprise, members, isExact, seconds: median(gapsOf(members, times)) / 1000 };
}

/** For those who joined in order to vote, the two rhythms are one, so only the stronger counts. */
export function steadyTiming({
  crowd,
  group: all,
  households: group,
  accounts: allAccounts,
}: Suspects): (Clue | null)[] {
  const accounts = group === all ? allAccounts : inOrderOfJoining(crowd, group);
  const cameWithSignUp = (voter: number) =>
    at(crowd.votedAt, voter) - at(crowd.joinedAt, voter) < WITH_SIGN_UP_MS;
  const voting = steadiest("steady_timing", group, crowd.votedAt, (voter) =>
    cameWithSignUp(voter) ? QUEUEING_MS.signUp : QUEUEING_MS.vote,
  );
  const joining = steadiest("steady_joining", accounts, crowd.joinedAt, () => QUEUEING_MS.signUp);
  const joinedEarlier = joining?.members.every((voter) => isOlder(crowd, voter));
  return joinedEarlier ? [voting, joining] : [strongest([voting, joining])];
}

/** Accounts that were there before the voting began, and voted in the order in which they were made. */
export function sameOrder({ crowd, accounts }: Suspects): Clue {
  const older = accounts.filter((voter) => isOlder(crowd, voter));
  let best = { surprise: 0, members: older.subarray(0, 0) };
  // A run of n has the chance 1 / n!. Votes that were stored together have no order.
  for (let [start, end, surprise] = [0, 1, 0]; end < older.length; end++) {
    if (at(crowd.votedAt, at(older, end)) <= at(crowd.votedAt, at(older, end - 1)))
      [start, surprise] = [end, 0];
    surprise += Math.log(end - start + 1);
    if (surprise > best.surprise) best = { surprise, members: older.subarray(start, end + 1) };
  }
  return { kind: "same_order", ...best, surprise: best.surprise - Math.log(older.length || 1) - 2 };
}
