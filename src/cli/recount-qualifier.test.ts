import { expect, test } from "vitest";
import { describePick } from "./recount-qualifier.ts";

const record = {
  rankedBy: "crowd",
  labels: { usernames: { 1: "ana", 2: "ben" } },
  evidence: { picks: [[1, 2, 1, true, "KEPT"]], voided: [{ picks: [[2, 1, "GONE"]], reason: "A script" }] },
};

test("a receipt is counted, listed as void with the reason, or not confirmed", () => {
  expect(describePick({ record }, "KEPT")).toMatch(/counts for @ana .* over @ben/);
  expect(describePick({ record }, "GONE")).toMatch(/listed as void.*@ben .* over @ana .*reason: A script/);
  expect(() => describePick({ record }, "ELSE")).toThrow("doesn't confirm receipt ELSE");
});
