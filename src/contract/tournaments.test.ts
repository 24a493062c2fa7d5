import fc from "fast-check";
import { expect, test } from "vitest";
import { DECISIONS, divideFinal } from "./tournaments.ts";

test("a final pays the whole pot or none of it, and never more than is held", () => {
  const stakes = fc.record({ entryFee: fc.nat(50_000), prize: fc.nat(1e6), runnerUpPrize: fc.nat(1e6) });
  const property = fc.property(
    stakes,
    fc.integer({ min: 2, max: 2_000 }),
    fc.constantFrom(...DECISIONS),
    (terms, size, decision) => {
      const { host, first, second } = divideFinal(terms, size, decision);
      const [paid, pot] = [host + first + second, terms.entryFee * size];
      expect(paid === 0 || paid >= pot).toBe(true);
      expect(paid).toBeLessThanOrEqual(pot + terms.prize + terms.runnerUpPrize);
    },
  );
  fc.assert(property, { seed: 11 });
});
