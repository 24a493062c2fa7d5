import { createHash, createPublicKey, verify } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { versus } from "../../../cli/testing/command.ts";
import { findVote } from "../../../contract/ballots/receipts.ts";
import { checkFollows, recount } from "../../../contract/ballots/recount.ts";
import { NAMED_LIST_FORMAT } from "../../../contract/ballots/shapes.ts";
import { otherSide } from "../../../contract/battles.ts";
import { useSite } from "../../testing/index.ts";
import { Stage } from "../battles/testing/stage.ts";
import { loadListFacts } from "../battles/votes/list-facts.ts";
import { deleteAccount } from "../privacy/deletion.ts";
import { siteSigner } from "./signer.ts";

const site = useSite();

const listOf = (stage, query = "") => site.guest().get(`${stage.path}/ballots${query}`);
const check = (list, receipts) => recount([Buffer.from(JSON.stringify(list))], receipts);

test("each ended round adds a revision, and earlier ones never change", async () => {
  const stage = await Stage.filled(site, { votingMode: "rounds" });
  const fan = await site.user();
  await stage.vote(fan, stage.ana);
  expect((await fan.send("GET", `${stage.path}/ballots`)).body.code).toBe("no_ballots_yet");

  await stage.playRound(1, 1);
  await stage.vote(fan, stage.ben);
  const first = await listOf(stage);
  const { side } = await stage.entryOf(stage.ana);
  expect(first).toMatchObject({
    revision: 1,
    previousHash: null,
    tally: [{ [side]: 2, [otherSide(side)]: 1 }],
    result: null,
  });
  expect(Object.keys(first.ballots[0])).toEqual(["receipt", "round", "entryId", "voidReason"]);
  const receipts = await fan.get(`${stage.path}/receipts`);
  const codes = receipts.map(({ receipt }) => receipt);
  const early = await check(first, codes);
  expect(receipts.map((signed) => findVote(early, signed).state)).toEqual(["counted", "pending"]);

  await stage.playRound(0, 0);
  const second = await check(await listOf(stage), codes);
  expect(second.head).toMatchObject({ revision: 2, previousHash: early.hash });
  expect(receipts.map((signed) => findVote(second, signed).state)).toEqual(["counted", "counted"]);
  expect(await listOf(stage, "?revision=1")).toEqual(first);
  expect((await fan.send("GET", `${stage.path}/ballots?revision=9`)).status).toBe(404);
  await expect(site.db.deleteFrom("ballotPages").execute()).rejects.toThrow("never changes");
});

test("the documented form can be checked with other tools than ours", async () => {
  const stage = await Stage.filled(site);
  await stage.playRound(2, 1);
  const { ballots, signature, ...head } = await listOf(stage);
  const lines = ballots.map((ballot) => `${JSON.stringify(Object.values(ballot))}\n`).join("");
  expect(createHash("sha256").update(lines).digest("hex")).toBe(head.ballotsHash);

  const fields = [head, head.entrants[0], head.tally[0], head.result]
    .flatMap(Object.keys)
    .filter((field) => field !== "title" && field !== "username")
    .sort();
  const { publicKey } = await site.guest().get("/api/signing-key");
  const x = Buffer.from(publicKey, "hex").toString("base64url");
  const key = createPublicKey({ format: "jwk", key: { kty: "OKP", crv: "Ed25519", x } });
  expect(verify(null, Buffer.from(JSON.stringify(head, fields)), key, Buffer.from(signature, "hex"))).toBe(
    true,
  );
});

test("a reopened window leaves the list until it ends again, and a crowd publishes once", async () => {
  const moderator = await site.user({ role: "moderator" });
  const stage = await Stage.filled(site, { review: true });
  await stage.playRound(1, 0);
  expect((await listOf(stage)).result.winnerEntryId).toBe(stage.ana.entry.id);

  await moderator.post(`${stage.path}/rulings`, { action: "extend", seconds: 600, reason: "Outage" });
  await stage.crowdVotes(stage.ben, 2);
  expect((await check(await listOf(stage))).head).toMatchObject({ revision: 2, tally: [], result: null });

  await moderator.post(`${stage.path}/rulings`, { action: "cancel", reason: "Wrong clips" });
  const lists = await Promise.all(Array.from({ length: 8 }, () => listOf(stage)));
  expect(lists.map(({ revision }) => revision)).toEqual(Array(8).fill(3));
  expect(await check(lists[0])).toMatchObject({ listed: 3, head: { result: { cancelReason: "moderator" } } });
});

test("voiding a ring publishes a revision that follows the last, and still lists its ballots", async () => {
  const moderator = await site.user({ role: "moderator" });
  const stage = await Stage.filled(site, { review: true });
  await stage.vote(await site.user({ createdAt: new Date(2020, 0) }), stage.ben);
  await stage.vote(await site.user({ createdAt: new Date(2020, 0) }), stage.ben);
  const [fan] = await stage.crowdVotes(stage.ana, 5);
  await stage.playRound(0, 0);
  const before = await check(await listOf(stage));
  expect(before.head.result.winnerEntryId).toBe(stage.ana.entry.id);

  const { groups } = await moderator.get(`${stage.path}/integrity`);
  const reason = 'Sold as "fans" \\ 五票';
  await moderator.post(`${stage.path}/void`, { group: groups[0].key, reason });
  const [signed] = await fan.get(`${stage.path}/receipts`);
  const after = await check(await listOf(stage), [signed.receipt]);
  expect(after).toMatchObject({
    listed: 7,
    voided: 5,
    head: { revision: 2, previousHash: before.hash, result: { winnerEntryId: stage.ben.entry.id } },
  });
  expect(findVote(after, signed)).toMatchObject({ state: "voided", detail: expect.stringContaining(reason) });
});

test("judges' picks join the list only once voting is over, under its signature", async () => {
  const [first, second, silent] = await site.users(3);
  const judges = [first, second, silent].map(({ username }) => username);
  const stage = await Stage.filled(site, { judges, votingMode: "rounds", totalRounds: 3 });
  const entryId = stage.ben.entry.id;
  for (const judge of [first, second]) await judge.post(`${stage.path}/pick`, { entryId });
  await stage.playRound(1, 0);
  expect((await listOf(stage)).judges).toEqual([]);

  await stage.playRound(0, 0);
  await stage.playRound(0, 0);
  const list = await listOf(stage);
  expect((await check(list)).head.result.winnerEntryId).toBe(entryId);
  expect(Object.fromEntries(list.judges.map((judge) => [judge.username, judge.entryId]))).toEqual({
    [first.username]: entryId,
    [second.username]: entryId,
    [silent.username]: null,
  });
  await expect(check({ ...list, judges: list.judges.slice(1) })).rejects.toThrow("signature doesn't match");
});

test("a list that signed its names is served as it was after a deletion, and the next revision follows it", async () => {
  const stage = await Stage.filled(site, { votingMode: "rounds" });
  const { ana, ben, id: battleId } = stage;
  const entrants = [ana, ben].map(({ entry, username }) => ({
    entryId: entry.id,
    side: entry.side,
    username,
    forfeited: false,
  }));
  const head = siteSigner(site.platform.folder).sign({
    ...{
      format: NAMED_LIST_FORMAT,
      site: site.url,
      battleId,
      title: "Floor final",
      revision: 1,
      previousHash: null,
    },
    ...{ totalRounds: 3, endedRounds: 0, entrants, judges: [], tally: [], result: null },
    ballotsHash: createHash("sha256").digest("hex"),
  });
  const { basis } = await loadListFacts(site.db, battleId);
  await site.db
    .insertInto("ballotLists")
    .values({ battleId, revision: 1, basis, head: JSON.stringify(head) })
    .execute();
  expect((await ana.get("/api/me/deletion")).consequences.join()).toContain("Your username stays");

  await deleteAccount(site.db, site.modules, ana.id);
  const [first, second] = [await listOf(stage, "?revision=1"), await listOf(stage)];
  expect(first).toEqual({ ...head, ballots: [] });
  checkFollows(await check(second), await check(first));
  expect(second.entrants.map(({ username }) => username)).toContain(`deleted-${ana.id}`);
});

test("the command recounts a battle's address against a signed receipt and a key", async () => {
  const stage = await Stage.filled(site);
  const [fan] = await stage.crowdVotes(stage.ben, 1);
  await stage.playRound(0, 0);
  const folder = mkdtempSync(join(tmpdir(), "versus-recount-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "receipts.json");
  writeFileSync(file, JSON.stringify(await fan.get(`${stage.path}/receipts`)));

  const address = `${site.platform.publicUrl}/battle/${stage.id}`;
  const [good, otherKey] = await Promise.all([
    versus(["recount", address, "--receipt", file]),
    versus(["recount", address, "--key", "ab".repeat(32)]),
  ]);
  expect(good).toMatchObject({ status: 0, stdout: expect.stringContaining("Your vote is in the list") });
  expect(otherKey).toMatchObject({ status: 1, stderr: expect.stringContaining("not with abab") });
});
