import { expect, test } from "vitest";
import { byJudges, leanings } from "../../../../contract/qualifiers/by-judges.ts";
import { judgesRanker } from "./ranker.ts";
import { findLeanings } from "./sums.ts";

test("a large field is ranked while other work goes on, and just as a recount ranks it", async () => {
  const field = Array.from({ length: 1_000 }, (_, index) => index + 1);
  const cards = field.flatMap((userId) =>
    [0, 1, 2].map((turn) => ({
      judgeId: 1 + ((userId + turn) % 7),
      scores: [1 + ((userId * (turn + 3)) % 10)],
      userId,
    })),
  );
  const evidence = { cards, criteria: [] };
  const ranked = judgesRanker.rank(evidence, field);
  expect(await Promise.race([ranked, new Promise((resolve) => setImmediate(resolve, "other work"))])).toBe(
    "other work",
  );
  expect(await ranked).toEqual(byJudges.rank(evidence, field));
  expect(await findLeanings(evidence)).toEqual(leanings(evidence));
});
