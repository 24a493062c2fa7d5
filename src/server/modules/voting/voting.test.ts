import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { refusal, TestSite, useSite } from "../../testing/index.ts";
import { advanceBattle, changeBattle } from "../battles/life-cycle.ts";
import { Stage } from "../battles/testing/stage.ts";
import { writeBallots } from "../battles/votes/write-ballots.ts";
import { newReceipt } from "./receipts.ts";

const site = useSite();

async function blocked() {
  const { rows } = await sql`
    select from pg_stat_activity where wait_event_type = 'Lock' and datname = current_database()`.execute(
    site.db,
  );
  return rows.length;
}

test("every vote type counts one, and the voter gets a receipt to keep", async () => {
  const stage = await Stage.filled(site);
  for (const voteType of ["like", "love", "fire", "crown"]) {
    const fan = await site.user();
    const { body } = await stage.vote(fan, stage.ana, { voteType, round: 1, platform: "web" });
    expect(body.receipt).toMatch(/^\w{4}(-\w{4}){3}$/);
    expect((await stage.read(fan)).myVote).toMatchObject({ entryId: stage.ana.entry.id, round: 1, ...body });
  }
  await stage.crowdVotes(stage.ben, 2);
  expect(await stage.entryOf(stage.ana)).toMatchObject({ votes: 4, percentage: 67 });
  expect(await stage.entryOf(stage.ben)).toMatchObject({ votes: 2, percentage: 33 });
});

test("twenty votes at once, through two processes, count once", async () => {
  const twin = await new TestSite().start({ twinOf: site });
  onTestFinished(() => twin.stop());
  const stage = await Stage.filled(site);
  const fan = await site.user();
  const sameFan = Object.assign(twin.guest(), { cookies: fan.cookies });

  const attempts = Array.from({ length: 20 }, (_, n) =>
    stage.vote(n % 2 ? fan : sameFan, n % 3 ? stage.ana : stage.ben),
  );
  const replies = await Promise.all(attempts.map(refusal));

  expect(replies.filter((reply) => reply !== "409 already_voted")).toEqual(["200 undefined"]);
  expect((await stage.read()).totalVotes).toBe(1);
});

test("only outsiders in good standing vote, and only for this battle's entries", async () => {
  const [stage, other] = [await Stage.filled(site), await Stage.filled(site)];
  const [fan, suspended] = [await site.user(), await site.user({ suspendedAt: new Date() })];

  expect(await refusal(stage.vote(site.guest(), stage.ana))).toBe("401 signed_out");
  expect(await refusal(stage.vote(stage.host, stage.ana))).toBe("403 involved");
  expect(await refusal(stage.vote(stage.ben, stage.ben))).toBe("403 involved");
  expect(await refusal(stage.vote(suspended, stage.ana))).toBe("403 suspended");
  expect(await refusal(stage.vote(fan, stage.ana, { userId: stage.host.id }))).toBe("403 not_self");
  expect(await refusal(stage.vote(fan, other.ana))).toBe("400 unknown_entry");
  expect(await refusal(stage.vote(fan, stage.ana, { battleId: 999_999 }))).toBe("404 not_found");
  expect(await refusal(stage.vote(fan, stage.ana, { round: 2 }))).toBe("409 wrong_round");
  expect((await stage.read()).totalVotes).toBe(0);
});

test("the host can require a verified email and an account older than the battle", async () => {
  const [veteran, unverified] = [await site.user({ emailVerified: true }), await site.user()];
  const stage = await Stage.filled(site, { requireVerifiedEmail: true, requireOlderAccount: true });
  const newcomer = await site.user({ emailVerified: true });

  expect(await refusal(stage.vote(unverified, stage.ana))).toBe("403 email_not_verified");
  expect(await refusal(stage.vote(newcomer, stage.ana))).toBe("403 account_too_new");
  expect((await stage.vote(veteran, stage.ana)).status).toBe(200);
});

test("no vote is taken before the start", async () => {
  const stage = await Stage.open(site);
  await stage.enter(stage.ana);
  expect(await refusal(stage.vote(await site.user(), stage.ana))).toBe("409 voting_closed");
});

test("the deadline holds even while the job that closes the window is late", async () => {
  const stage = await Stage.filled(site, { roundSeconds: 60 });
  await site.moveClockOnly(60);
  expect((await stage.read()).status).toBe("live");
  expect(await refusal(stage.vote(await site.user(), stage.ana))).toBe("409 voting_closed");
});

test("a vote that waits behind a closing window is refused, not counted after the result", async () => {
  const stage = await Stage.filled(site);
  const fan = await site.user();

  let late = null;
  await site.db.transaction().execute(async (tx) => {
    await tx.updateTable("battles").set({ status: "cancelled" }).where("id", "=", stage.id).execute();
    late = stage.vote(fan, stage.ana);
    await expect.poll(blocked).toBe(1);
  });
  expect(await refusal(late)).toBe("409 voting_closed");
});

test("a battle that is being changed holds up only its own votes, and then counts them", async () => {
  const [locked, free, fan] = [await Stage.filled(site), await Stage.filled(site), await site.user()];
  await site.drainJobs();

  let held = null;
  await changeBattle(site.platform, site.db, locked.id, async () => {
    held = locked.vote(fan, locked.ana);
    await expect.poll(blocked).toBe(1);
    expect((await free.vote(fan, free.ana)).status).toBe(200);
  });
  expect((await held).status).toBe(200);
  expect([(await locked.read()).totalVotes, (await free.read()).totalVotes]).toEqual([1, 1]);
});

test("a closing window waits for a vote that is being stored, and counts it", async () => {
  const stage = await Stage.filled(site, { roundSeconds: 10 });
  const [fan, entryId] = [await site.user(), stage.ana.entry.id];
  const ballot = { battleId: stage.id, userId: fan.id, entryId, voteType: "like", receipt: newReceipt() };

  let closing = null;
  await site.db.transaction().execute(async (tx) => {
    await writeBallots(tx, [ballot], "skip");
    await site.moveClockOnly(10);
    closing = advanceBattle(site.platform, site.db, stage.id);
    await expect.poll(blocked).toBeGreaterThan(0);
  });
  await closing;
  expect(await stage.read()).toMatchObject({ status: "completed", winnerEntryId: entryId });
});

test("a batch that loses a deadlock is stored all the same", async () => {
  const [stage, fan] = [await Stage.filled(site), await site.user()];
  await site.drainJobs();
  let vote = null;
  await site.db.transaction().execute(async (tx) => {
    // The order in which deleting an account locks. Unless the machine stalls, the batch is the loser.
    await tx.selectFrom("users").select("id").where("id", "=", fan.id).forUpdate().execute();
    vote = stage.vote(fan, stage.ana);
    await expect.poll(blocked).toBe(1);
    const closesTheCircle = tx.selectFrom("battles").select("id").where("id", "=", stage.id).forUpdate();
    await closesTheCircle.execute().catch((error) => expect(error.message).toContain("deadlock"));
  });
  expect((await vote).status).toBe(200);
  expect((await stage.read()).totalVotes).toBe(1);
});

test("verify finds a count that drifted and a result that the votes don't support", async () => {
  const stage = await Stage.filled(site, { roundSeconds: 10 });
  await stage.crowdVotes(stage.ana, 2);
  await stage.crowdVotes(stage.ben, 1);
  await site.moveClock(10);
  const setTally = (votes) =>
    site.db.updateTable("tallies").set({ votes }).where("entryId", "=", stage.ben.entry.id).execute();

  await setTally(5);
  expect(await site.verify()).toEqual([
    `Entry ${stage.ben.entry.id} shows 5 votes in round 1 and has 1.`,
    expect.stringContaining(`Battle ${stage.id} records`),
  ]);
  await setTally(1);
});

test("a batch tells a locked battle from a missing one, and stores any text as it is", async () => {
  const [stage, fan] = [await Stage.filled(site), await site.user()];
  await site.drainJobs();
  const networkHash = 'a,"b"} \\ null';
  const vote = { battleId: stage.id, userId: fan.id, entryId: stage.ana.entry.id, voteType: "like" };
  const ballot = { ...vote, receipt: newReceipt(), networkHash };
  const missing = { ...ballot, battleId: 2_000_000, receipt: newReceipt() };

  await changeBattle(site.platform, site.db, stage.id, async () => {
    expect(await writeBallots(site.db, [ballot, missing], "skip")).toEqual(["locked", "no_battle"]);
  });
  expect(await writeBallots(site.db, [ballot], "skip")).toEqual([null]);
  const stored = site.db.selectFrom("votes").select("networkHash").where("receipt", "=", ballot.receipt);
  expect(await stored.execute()).toEqual([{ networkHash }]);
});
