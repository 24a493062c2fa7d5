import fc from "fast-check";
import { expect, test } from "vitest";
import { otherSide, SIDES } from "../../../../contract/battles.ts";
import { nextStep } from "./next-step.ts";

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 500 });

const ROUND_MS = 60_000;
const START = new Date("2030-01-01T12:00:00Z");

const seat = fc.record({ ready: fc.boolean(), forfeited: fc.boolean() });
const soundSeats = fc.constant(SIDES.map((side) => ({ side, ready: true, forfeited: false })));
const anySeats = fc
  .array(seat, { maxLength: 2 })
  .map((seats) => seats.map((state, index) => ({ ...state, side: SIDES[index] })));

const battles = (seats) =>
  fc.record({
    seats,
    startsAt: fc.constantFrom(null, new Date(START.getTime() - 1), new Date(START.getTime() + ROUND_MS)),
    votes: fc.array(fc.record({ left: fc.nat(2), right: fc.nat(2) }), { minLength: 1, maxLength: 9 }),
  });
const anyBattle = battles(fc.oneof(soundSeats, anySeats));

/** Follows the steps, jumping to each deadline, until there is nothing left to wait for. */
function play({ seats, startsAt, votes }) {
  const battle = { seats, startsAt, status: "open", currentRound: 1, totalRounds: votes.length, splits: [] };
  const steps = [];
  let now = START;
  while (steps.length < 30) {
    const step = nextStep(battle, now);
    if (step.kind === "wait" && !step.until) return steps;
    steps.push({ ...step, at: now });
    if (step.kind === "wait") now = step.until;
    if (step.kind === "schedule") battle.status = "scheduled";
    if (step.kind === "complete") battle.status = "completed";
    if (step.kind === "cancel") battle.status = "cancelled";
    if (step.kind === "open_round") {
      Object.assign(battle, { status: "live", currentRound: step.round, splits: votes.slice(0, step.round) });
      battle.roundEndsAt = new Date(now.getTime() + ROUND_MS);
    }
  }
  throw new Error("The battle never came to rest.");
}

const isEnding = ({ kind }) => kind === "complete" || kind === "cancel";

test("every battle comes to rest and ends at most once, and one with a start time always ends", () => {
  check(anyBattle, (battle) => {
    const steps = play(battle);
    expect(steps.slice(0, -1).filter(isEnding)).toEqual([]);
    if (battle.startsAt) expect(isEnding(steps.at(-1))).toBe(true);
  });
});

test("every round is played, in order and in full, and never before the start time", () => {
  check(battles(soundSeats), (battle) => {
    const steps = play(battle);
    const opened = steps.filter(({ kind }) => kind === "open_round");
    expect(opened.map(({ round }) => round)).toEqual(battle.votes.map((_, index) => index + 1));
    expect(opened[0].at.getTime()).toBe(Math.max(START, battle.startsAt));
    expect(steps.at(-1).at - opened[0].at).toBe(battle.votes.length * ROUND_MS);
  });
});

test("voting opens only between two playable clips", () => {
  check(anyBattle, (battle) => {
    const fit = battle.seats.filter(({ ready, forfeited }) => ready && !forfeited);
    expect(play(battle).some(({ kind }) => kind === "open_round")).toBe(fit.length === 2);
  });
});

test("whoever quits a live battle loses it, whatever the votes say", () => {
  check(battles(soundSeats), fc.constantFrom(...SIDES), ({ seats, votes }, quitter) => {
    const battle = { status: "live", currentRound: votes.length, totalRounds: 9, splits: votes };
    const oneLeft = seats.map((each) => ({ ...each, forfeited: each.side === quitter }));
    const bothLeft = seats.map((each) => ({ ...each, forfeited: true }));
    expect(nextStep({ ...battle, seats: oneLeft }, START)).toEqual({
      kind: "complete",
      outcome: "forfeit",
      winner: otherSide(quitter),
    });
    expect(nextStep({ ...battle, seats: bothLeft }, START)).toEqual({
      kind: "cancel",
      reason: "both_forfeited",
    });
  });
});
