import fc from "fast-check";
import { expect, test } from "vitest";
import { findVote, readReceiptCode, readReceiptFile } from "./receipts.ts";
import { checkFollows, recount } from "./recount.ts";
import { LIST_FORMAT, NAMED_LIST_FORMAT, RECEIPT_FORMAT, RecountError, signedPartOf } from "./shapes.ts";
import { createBallotHasher, createSigner } from "./signing.ts";

const signer = createSigner(new Uint8Array(32).fill(7));
const code = (digit) => `AAAA-BBBB-CCCC-000${digit}`;
const ballot = (digit, entryId) => ({ receipt: code(digit), round: 1, entryId, voidReason: null });
const BALLOTS = [ballot(1, 10), ballot(2, 10), ballot(3, 20)];
const win = (winnerEntryId) => ({ outcome: "win", winnerEntryId, cancelReason: null });

function signedList(changes = {}, ballots = BALLOTS) {
  const hasher = createBallotHasher();
  ballots.forEach(hasher.add);
  const head = signer.sign({
    format: NAMED_LIST_FORMAT,
    site: "https://versus.example",
    battleId: 1,
    title: "Finale à deux 🔥",
    revision: 1,
    previousHash: null,
    totalRounds: 1,
    endedRounds: 1,
    entrants: [
      { entryId: 10, side: "left", username: "ana", forfeited: false },
      { entryId: 20, side: "right", username: "ben", forfeited: false },
    ],
    judges: [],
    tally: [{ left: 2, right: 1 }],
    result: win(10),
    ballotsHash: hasher.finish(),
    ...changes,
  });
  return { ...head, ballots };
}

const bytesOf = (value) => Buffer.from(typeof value === "string" ? value : JSON.stringify(value));
const check = (list, receipts) => recount([bytesOf(list)], receipts);
const TEXT = JSON.stringify(signedList());

test("spacing, field order, a byte order mark and chunk boundaries don't matter", async () => {
  const reversed = Object.fromEntries(Object.entries(signedList()).reverse());
  const bytes = bytesOf(`\ufeff${JSON.stringify(reversed, null, 2).replaceAll("\n", "\r\n")}\r\n`);
  expect(await recount(Array.from(bytes, (byte) => Uint8Array.of(byte)))).toEqual(await check(TEXT));
});

test("a list signs account numbers and not names, and follows one that signed names", async () => {
  const earlier = await check(TEXT);
  const {
    ballots,
    signature: _signature,
    ...named
  } = signedList({ revision: 2, previousHash: earlier.hash });
  const entrants = named.entrants.map((entrant, index) => ({ ...entrant, userId: index + 1 }));
  const head = { ...named, format: LIST_FORMAT, entrants };
  const list = { ...head, signature: signer.sign(signedPartOf(head)).signature, ballots };
  const { hash } = await check(list);
  checkFollows(await check(list), earlier);

  const changing = (change) => ({ ...list, entrants: [{ ...entrants[0], ...change }, entrants[1]] });
  expect((await check({ ...changing({ username: "deleted-1" }), title: "Removed" })).hash).toBe(hash);
  await expect(check(changing({ userId: 9 }))).rejects.toThrow("changed after it was signed");
  await expect(check({ ...signedList(), entrants })).rejects.toThrow("doesn't belong");
});

test("judges outrank the crowd", async () => {
  const judges = [{ username: "jo", entryId: 20 }];
  expect((await check(signedList({ judges, result: win(20) }))).listed).toBe(3);
  await expect(check(signedList({ judges }))).rejects.toThrow("doesn't follow");
});

test.each([
  ["changed after it was signed", { ...signedList(), title: "Another" }],
  [
    "aren't the ballots that were signed",
    { ...signedList(), ballots: [ballot(1, 20), ballot(2, 10), ballot(3, 10)] },
  ],
  ["don't add up", signedList({ tally: [{ left: 3, right: 1 }] })],
  ["doesn't follow", signedList({ result: win(20) })],
  ["listed twice", signedList({}, [ballot(1, 10), ballot(1, 10), ballot(3, 20)])],
  ["isn't in this battle", signedList({}, [ballot(1, 10), ballot(2, 30)])],
  ["had not ended", signedList({}, [{ ...ballot(1, 10), round: 2 }])],
  ['Ballot 1 has no valid "round"', { ...signedList(), ballots: [{ ...ballot(1, 10), round: "1" }] }],
  ["doesn't belong", { ...signedList(), winner: "ben" }],
  ['"ballots" twice', `${TEXT.slice(0, -1)},"ballots":[]}`],
  ["cut off", TEXT.slice(0, -30)],
  ["More text follows", TEXT + TEXT],
  ["isn't valid JSON", "<!doctype html>"],
  ['Its "format" should be', { hello: 1 }],
  ["over 1 MB", `"${"a".repeat(2 ** 20)}`],
  ["It is empty", ""],
])("a bad list is refused: %s", async (reason, list) => {
  await expect(check(list)).rejects.toThrow(reason);
});

test("no changed byte gets through, or causes a crash", async () => {
  const bytes = bytesOf(TEXT);
  const damage = fc.asyncProperty(
    fc.nat(bytes.length - 1),
    fc.integer({ min: 1, max: 255 }),
    async (at, flip) => {
      await expect(recount([bytes.with(at, bytes[at] ^ flip)])).rejects.toThrow(RecountError);
    },
  );
  await fc.assert(damage, { seed: 1, numRuns: 200 });
});

test("a signed receipt shows a dropped or changed vote", async () => {
  const vote = { format: RECEIPT_FORMAT, site: "https://versus.example", battleId: 1, round: 1, entryId: 10 };
  const sign = (digit, changes = {}, by = signer) => by.sign({ ...vote, receipt: code(digit), ...changes });
  const stranger = createSigner(new Uint8Array(32));
  const file = [sign(1), sign(3), sign(4), sign(1, { battleId: 2 }), sign(1, {}, stranger)];
  const list = await check(TEXT, [1, 3, 4].map(code));
  const states = readReceiptFile(bytesOf(file)).map((signed) => findVote(list, signed).state);
  expect(states).toEqual(["counted", "changed", "missing", "foreign", "foreign"]);
  expect(() => readReceiptFile(bytesOf({ ...sign(1), entryId: 20 }))).toThrow("changed after it was signed");
});

test("a receipt can be typed loosely", () => {
  expect(readReceiptCode(" aaaa bbbb–cccc oOol ")).toBe(code(1));
  expect(readReceiptCode("AAAA-BBBB")).toBeNull();
});
