import { hash } from "node:crypto";
import { expect, test } from "vitest";
import { hashOfContent } from "../../../../contract/ballots/signing.ts";
import { crowdRanker } from "./ranker.ts";

test.each([0, 1, 20_001])("%i picks are written and hashed as a recount would", async (length) => {
  const picks = Array.from({ length }, (_, index) => [1, 2, 1, true, String(index)]);
  for (const evidence of [{ picks }, { picks, voided: [{ picks: [[2, 1, "a"]], reason: 'A "ring"' }] }])
    expect(hash("sha256", await crowdRanker.serialise(evidence))).toBe(hashOfContent(evidence));
});
