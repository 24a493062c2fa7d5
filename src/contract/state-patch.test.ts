import fc from "fast-check";
import { expect, test } from "vitest";
import { applyPatch, KnownStates, patchBetween } from "./state-patch.ts";

// Few keys and values, so that two states often have parts of the same shape.
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, "", "live", false),
    fc.array(tie("json"), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom("votes", "0", "a/b", "~1", ""), tie("json"), { noNullPrototype: true }),
  ),
}));

test("a patch turns any state into any other, and leaves the first as it was", () => {
  const property = fc.property(json, json, (before, after) => {
    const untouched = structuredClone(before);
    expect(applyPatch(before, patchBetween(before, after))).toStrictEqual(after);
    expect(before).toEqual(untouched);
  });
  fc.assert(property, { seed: 12, numRuns: 2_000 });
});

test("a patch that arrives after leaving its topic gives no state", () => {
  const states = new KnownStates();
  const update = { type: "update", topic: "battle:1", signals: {} };
  const patch = patchBetween({ votes: 1 }, { votes: 2 });
  states.complete({ ...update, state: { votes: 1 } });
  expect(states.complete({ ...update, patch }).state).toEqual({ votes: 2 });
  states.forget("battle:1");
  expect(states.complete({ ...update, patch })).toEqual(update);
});
