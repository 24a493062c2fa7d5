import { BracketsManager } from "brackets-manager";
import { InMemoryDatabase } from "brackets-memory-db";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { countRounds, isTable, roundsOf } from "../../../../../contract/stages.ts";
import { finalPlacings } from "../placings.ts";
import { byPlace } from "./format.ts";
import { keepGroupsApart } from "./groups.ts";
import { FORMAT_RULES } from "./index.ts";

const SIZES = Array.from({ length: 127 }, (_, index) => index + 2);
const seeds = (size) => Array.from({ length: size }, (_, index) => index + 1);
const ascending = (numbers) => numbers.toSorted((a, b) => a - b);
const favourite = (sides) => Math.min(...sides);
const pairKey = ({ sides }) => String(ascending(sides));

/** Plays a stage out, a wave of matches at a time. Entrants are named by their seeds, and a null winner is a draw. */
function playOut(terms, size, pickWinner = favourite, pickQuitter = () => 0) {
  const rules = FORMAT_RULES[terms.format];
  const play = { terms, field: seeds(size), matches: [], gone: new Set() };
  for (let wave = 0; wave < 100; wave++) {
    const [pairings, stored] = [rules.pairings(play), byPlace(play.matches)];
    const due = pairings.filter((pairing) => pairing.isReady && !stored(pairing));
    if (due.length === 0) {
      expect(pairings.filter(({ isDecided }) => !isDecided)).toEqual([]);
      return {
        ...play,
        pairings,
        played: play.matches.filter(({ sides }) => sides[1]),
        standings: rules.standings(play),
      };
    }
    const playing = due.flatMap(({ isBye, sides }) => (isBye ? [] : sides));
    expect(new Set(playing).size, "someone plays twice at once").toBe(playing.length);
    for (const { round, slot, sides, isBye } of due) {
      const present = sides.filter((side) => side && !play.gone.has(side));
      const isPlayed = present.length === 2;
      const winnerUserId = isPlayed
        ? pickWinner(sides)
        : (present[0] ?? (isTable(terms.format) && !isBye ? null : sides[0]));
      const decisions = [["both_forfeited"], ["walkover"], [winnerUserId ? "win" : "draw"]];
      play.matches.push({
        round,
        slot,
        sides,
        winnerUserId,
        decision: isBye ? "bye" : decisions[present.length][0],
        score: null,
      });
    }
    play.gone.add(pickQuitter());
  }
  throw new Error("It never ends.");
}

/** Plays every size with random results and drop-outs. */
function atEverySize(termsFor, check) {
  for (const size of SIZES) {
    const terms = termsFor(size);
    const property = fc.property(fc.noBias(fc.infiniteStream(fc.noBias(fc.nat(9_999)))), (stream) => {
      const roll = (sides) => stream.next().value % sides;
      const pickWinner = (sides) => (isTable(terms.format) && roll(6) === 0 ? null : sides[roll(2)]);
      const result = playOut(terms, size, pickWinner, () => (roll(3) === 0 ? 1 + roll(size) : 0));
      expect(ascending(result.standings.map(({ userId }) => userId))).toEqual(seeds(size));
      check(result, size);
    });
    fc.assert(property, { seed: size, numRuns: size < 20 ? 5 : 1 });
  }
}

const lossesOf = ({ played }, seed) =>
  played.filter(({ sides, winnerUserId }) => sides.includes(seed) && winnerUserId !== seed).length;

describe("at every size, with random drop-outs", () => {
  test("in a knockout, all but the champion lose once, and the fourth twice", () => {
    atEverySize(
      () => ({ format: "knockout", thirdPlace: true }),
      (result, size) => {
        const losses = result.standings.map(({ userId }) => lossesOf(result, userId));
        expect(losses).toEqual(seeds(size).map((place) => ({ 1: 0, 4: 2 })[place] ?? 1));
        expect(result.standings.slice(0, 4).map(({ place }) => place)).toEqual(seeds(Math.min(4, size)));
      },
    );
  });

  test("in double elimination, all but the champion lose twice", () => {
    atEverySize(
      () => ({ format: "double" }),
      (result, size) => {
        const [champion, ...rest] = result.standings.map(({ userId }) => lossesOf(result, userId));
        expect(champion).toBeLessThan(2);
        expect(rest).toEqual(Array(size - 1).fill(2));
        expect(result.standings.slice(0, 4).map(({ place }) => place)).toEqual(seeds(Math.min(4, size)));
      },
    );
  });

  test("in groups, everyone meets the rest of their group once, and whoever has gone comes last", () => {
    atEverySize(
      (size) => ({ format: "groups", groups: Math.ceil(size / 7) }),
      ({ played, standings, gone }) => {
        const expected = standings.flatMap((a) =>
          standings.flatMap((b) =>
            a.group === b.group && a.userId < b.userId ? `${a.userId},${b.userId}` : [],
          ),
        );
        expect(played.map(pairKey).sort()).toEqual(expected.sort());
        const hasGone = standings.map(({ userId }) => Number(gone.has(userId)));
        expect(hasGone).toEqual(ascending(hasGone));
      },
    );
  });

  test("in Swiss, nobody meets twice or has a second bye while enough are left", () => {
    atEverySize(
      (size) => ({ format: "swiss", rounds: Math.min(countRounds(size), 5) }),
      ({ terms, matches, gone }, size) => {
        if (size - gone.size >= 2 * terms.rounds)
          expect(new Set(matches.map(pairKey)).size).toBe(matches.length);
      },
    );
  });
});

test("Swiss looks ahead, so a small field can play as many rounds as it has opponents", () => {
  for (const size of [3, 4, 5, 6, 7, 8, 9, 10]) {
    const property = fc.property(fc.noBias(fc.infiniteStream(fc.nat(1))), (picks) => {
      const { matches, played } = playOut(
        { format: "swiss", rounds: 15 },
        size,
        (sides) => sides[picks.next().value],
      );
      expect(played).toHaveLength((size * (size - 1)) / 2);
      expect(new Set(matches.map(pairKey)).size).toBe(matches.length);
    });
    fc.assert(property, { seed: size, numRuns: 10 });
  }
});

test("Swiss opens top half against bottom half, and its bye goes to the lowest-placed who hasn't had one", () => {
  const { matches } = playOut({ format: "swiss", rounds: 2 }, 7);
  expect(matches.slice(0, 4).map(({ sides }) => sides)).toEqual([
    [1, 4],
    [2, 5],
    [3, 6],
    [7, null],
  ]);
  expect(matches.at(-1).sides).toEqual([6, null]);
});

test("byes go to the top seeds, and the favourites meet as late as they can", () => {
  for (const size of SIZES) {
    const { pairings } = playOut({ format: "knockout" }, size);
    const places = 2 ** countRounds(size);
    expect(ascending(pairings.filter(({ isBye }) => isBye).map(({ winnerUserId }) => winnerUserId))).toEqual(
      seeds(places - size),
    );
    expect(
      pairings.filter(
        ({ round, sides, isBye }) => !isBye && sides[0] + sides[1] !== places / 2 ** (round - 1) + 1,
      ),
    ).toEqual([]);
  }
});

test("a knockout that is not the last stage stops once few enough are left", () => {
  const { standings, played } = playOut({ format: "knockout", advance: 4 }, 13);
  expect(played).toHaveLength(9);
  expect(standings.filter(({ isOut }) => !isOut).map(({ userId }) => userId)).toEqual([1, 2, 3, 4]);
});

test("the second grand final is played only if the upper side loses the first", () => {
  const finalsWhen = (pickWinner) =>
    playOut({ format: "double" }, 2, pickWinner).pairings.filter(({ isFinal }) => isFinal);
  const winners = [1, 2, 2];
  expect(finalsWhen(favourite)).toHaveLength(1);
  expect(finalsWhen(() => winners.shift()).map(({ label }) => label.round)).toEqual([1, 2]);
});

test("a table names the tie-break that separated each pair", () => {
  const match = (winner, loser, score) => ({
    sides: [winner, loser],
    winnerUserId: winner,
    decision: "win",
    score,
  });
  const rank = (matches) =>
    FORMAT_RULES.groups
      .standings({ terms: { format: "groups" }, field: seeds(4), matches, gone: new Set() })
      .map(({ userId, tieBreak }) => `${userId} ${tieBreak ?? ""}`.trim());
  const circle = [match(1, 2, [6, 4]), match(2, 3, [6, 4]), match(3, 1, [9, 1])];
  expect(rank(circle)).toEqual(["3", "2 share", "1 share", "4"]);
  expect(rank([match(2, 1, [5, 4]), match(1, 3, [9, 0])])).toEqual(["2", "1 head_to_head", "4", "3 share"]);
  expect(rank([])).toEqual(["1", "2 seed", "3 seed", "4 seed"]);
});

test("those who come from one group don't meet again at once", () => {
  const through = [0, 1, 1, 0].map((group, index) => ({
    userId: index + 1,
    group,
    groupPlace: index < 2 ? 1 : 2,
  }));
  expect(keepGroupsApart(through).map(({ userId }) => userId)).toEqual([1, 2, 4, 3]);
});

test("final places put later stages first, and keep shared places", () => {
  const placed = (...pairs) => pairs.map(([userId, place]) => ({ userId, place }));
  const stages = [
    placed([5, 1], [4, 2], [9, 3], [3, 4], [2, 5], [1, 6]),
    placed([3, 1], [5, 2], [4, 3], [2, 3]),
  ];
  expect(finalPlacings(stages)).toEqual(placed([3, 1], [5, 2], [4, 3], [2, 3], [9, 5], [1, 6]));
});

describe("brackets-manager pairs the same people", () => {
  /** Higher for the stronger entrant, and unrelated to seeds, so that upsets reach every part of a bracket. */
  const strength = (seed) => (seed * 7_919) % 131;
  const stronger = ([a, b]) => (strength(a) > strength(b) ? a : b);

  async function theirPairs(type, size, settings) {
    const storage = new InMemoryDatabase();
    const manager = new BracketsManager(storage);
    const places = type === "round_robin" ? size : 2 ** countRounds(size);
    const seeding = seeds(places).map((seed) => (seed <= size ? String(seed) : null));
    await manager.create.stage({ name: "Cup", tournamentId: 0, type, seeding, settings });
    const pairs = [];
    for (;;) {
      const [match] = await storage.select("match", { status: 2 });
      if (!match) return pairs.sort();
      const sides = [match.opponent1.id + 1, match.opponent2.id + 1];
      pairs.push(pairKey({ sides }));
      await manager.update.match({
        id: match.id,
        [stronger(sides) === sides[0] ? "opponent1" : "opponent2"]: { result: "win" },
      });
    }
  }
  const ourPairs = (terms, size) => playOut(terms, size, stronger).played.map(pairKey).sort();

  test.each([4, 5, 8, 11, 16, 27, 32])("with %i entrants", async (size) => {
    expect(ourPairs({ format: "knockout", thirdPlace: true }, size)).toEqual(
      await theirPairs("single_elimination", size, { seedOrdering: ["inner_outer"], consolationFinal: true }),
    );
    const drops = roundsOf({ format: "knockout" }, size)
      .slice(1)
      .map(({ round }) => (round % 2 === 0 ? "reverse" : "half_shift"));
    expect(ourPairs({ format: "double" }, size)).toEqual(
      await theirPairs("double_elimination", size, {
        seedOrdering: ["inner_outer", "natural", ...drops],
        grandFinal: "simple",
      }),
    );
    // It puts an odd one out in the first group, where we go on dealing.
    const groups = 2 - (size % 2);
    expect(ourPairs({ format: "groups", groups }, size)).toEqual(
      await theirPairs("round_robin", size, { groupCount: groups, seedOrdering: ["groups.seed_optimized"] }),
    );
  });
});
