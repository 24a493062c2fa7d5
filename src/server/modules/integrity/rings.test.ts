import fc from "fast-check";
import { expect, test } from "vitest";
import { findRings } from "./rings.ts";

const [START, DAY] = [Date.UTC(2030, 0, 1), 86_400_000];
const [ANA, BEN] = [1, 2];
let serial = 0;

/** `count` votes at random moments in ten minutes, each from an old account on its own phone and network. */
function crowd(seed, count, differences = () => ({})) {
  const moments = fc.sample(fc.noBias(fc.nat(600_000)), { seed, numRuns: count });
  return moments.map((moment, index) => ({
    receipt: String(++serial),
    userId: serial,
    round: 1,
    entryId: moment % 2 ? ANA : BEN,
    createdAt: new Date(START + moment),
    joinedAt: new Date(START - 100 * DAY),
    networkHash: `network ${serial}`,
    deviceHash: `device ${serial}`,
    ...differences(index),
  }));
}

const justJoined = { joinedAt: new Date(START - 60_000) };
const ringsIn = (...crowds) => findRings(crowds.flat().sort((a, b) => a.createdAt - b.createdAt));
const summaries = (rings) => rings.map(({ votes, signs }) => `${votes.length}: ${signs.join(" ")}`);

test.each([
  ["a venue on one Wi-Fi, all signing up at the door", () => ({ networkHash: "venue", ...justJoined })],
  ["a home crowd on one Wi-Fi", () => ({ networkHash: "venue", entryId: ANA })],
  ["a creator's fans, all signing up from a link", () => ({ entryId: ANA, ...justJoined })],
  ["a kiosk that everyone votes on", () => ({ networkHash: "venue", deviceHash: "kiosk" })],
  [
    "families of four on one tablet each",
    (n) => ({ entryId: ANA, networkHash: `${n >> 2}`, deviceHash: `${n >> 2}` }),
  ],
])("%s is no ring", (_name, differences) => {
  for (let seed = 1; seed <= 20; seed++) expect(ringsIn(crowd(seed, 300, differences))).toEqual([]);
});

test("fresh accounts on one phone are found inside a venue, without the people around them", () => {
  const venue = crowd(1, 300, () => ({ networkHash: "venue" }));
  const socks = crowd(2, 12, () => ({
    entryId: BEN,
    networkHash: "venue",
    deviceHash: "one",
    ...justJoined,
  }));
  expect(summaries(ringsIn(venue, socks))).toEqual(["12: new_accounts shared_device shared_network"]);
});

test("clearing cookies, or changing address on a timer, still leaves two signs", () => {
  const incognito = crowd(3, 20, () => ({
    entryId: BEN,
    networkHash: "home",
    deviceHash: null,
    ...justJoined,
  }));
  const script = crowd(4, 40, (n) => ({
    entryId: ANA,
    createdAt: new Date(START + n * 2000 + (n % 3) * 90),
    ...justJoined,
  }));
  expect(summaries(ringsIn(crowd(5, 500), incognito, script))).toEqual([
    "40: new_accounts steady_timing",
    "20: new_accounts shared_network",
  ]);
});
