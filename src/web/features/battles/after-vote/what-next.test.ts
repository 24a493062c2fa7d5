import { expect, test } from "vitest";
import { whatNext } from "./what-next.ts";

const at = (day, hour) => new Date(2030, 4, day, hour).toISOString();
const clock = (hour) => new Date(at(1, hour)).toLocaleString(undefined, { timeStyle: "short" });
const LIVE = { currentRound: 1, totalRounds: 1, entryFee: 0, prize: 0, runnerUpPrize: 0, bonus: 0 };

test.each([
  [{ endTime: at(1, 23) }, `Result today at ${clock(23)}.`],
  [{ endTime: at(2, 1) }, `Result tomorrow at ${clock(1)}.`],
  [{ endTime: at(3, 1) }, `Result on May 3 at ${clock(1)}.`],
  [{ endTime: at(2, 20), review: true }, `Unconfirmed result tomorrow at ${clock(20)}.`],
  [{ endTime: at(2, 20), prize: 500 }, `Unconfirmed result tomorrow at ${clock(20)}.`],
  [
    { endTime: at(2, 20), roundEndsAt: at(1, 23), totalRounds: 3 },
    `Round 2 opens today at ${clock(23)}. Result tomorrow at ${clock(20)}.`,
  ],
])("at ten in the evening, %j reads %s", (terms, expected) => {
  expect(whatNext({ ...LIVE, roundEndsAt: terms.endTime, ...terms }, Date.parse(at(1, 22)))).toBe(expected);
});
