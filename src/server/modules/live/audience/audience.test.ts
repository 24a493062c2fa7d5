import fc from "fast-check";
import { expect, test } from "vitest";
import { CHAT_LIMITS } from "../../../../contract/live-audience.ts";
import { now } from "../../../platform/database/index.ts";
import { refusal, useSite } from "../../../testing/index.ts";
import { signAgreement, TEENAGER } from "../../payments/testing/people.ts";
import { changeStream, endStream, streamChanged } from "../life-cycle.ts";
import { createStream } from "../streams.ts";
import { verifyAudience } from "./index.ts";
import { settleTickets } from "./tickets.ts";

const site = useSite({ env: { PAID_CONTESTS: "on" } });

async function newStream(ticketPrice) {
  const owner = await site.user();
  if (ticketPrice) await signAgreement(owner);
  const { id } = await createStream(site.platform, site.db, owner.id, { title: "On air", ticketPrice });
  return { id, owner, path: `/api/live/${id}` };
}

const goOnAir = (streamId) =>
  changeStream(site.platform, site.db, streamId, async (tx, { endedAt }) => {
    if (endedAt) return;
    await tx
      .updateTable("streams")
      .set({ status: "live", startedAt: now })
      .where("id", "=", streamId)
      .execute();
    await site.platform.jobs.announce(tx, streamChanged, { streamId });
  });
const end = (id) => endStream(site.platform, site.db, id, "owner");

async function fanWith(amount, traits) {
  const [fan, admin] = [await site.user(traits), await site.user({ role: "admin" })];
  await admin.post("/api/admin/credits", { userId: fan.id, amount, reason: "To spend" });
  return fan;
}

const textsOf = async (reader, path) =>
  (await reader.get(`${path}/chat`)).messages.map(({ content }) => content);

test("a cursor finds new and removed messages, and slow mode, mutes and the end hold", async () => {
  const { id, owner, path } = await newStream();
  const [ana, ben] = await site.users(2);
  const say = (who, content) => who.send("POST", `${path}/chat`, { content });
  const first = (await say(ana, "First")).body;
  const { cursor } = await ben.get(`${path}/chat`);
  await say(ben, "Second");
  expect(await refusal(ben.send("DELETE", `${path}/chat/${first.id}`))).toBe("403 not_author");
  await owner.delete(`${path}/chat/${first.id}`);
  expect(await ben.get(`${path}/chat?after=${cursor}`)).toMatchObject({
    messages: [{ content: "Second", canRemove: true }],
    removedIds: [first.id],
  });

  expect(await refusal(ana.send("PUT", `${path}/slow-mode`, { seconds: 30 }))).toBe("403 not_owner");
  await owner.put(`${path}/slow-mode`, { seconds: 30 });
  expect(await refusal(say(ana, "Too soon"))).toBe("429 slow_mode");
  await site.moveClock(31);
  const burst = await Promise.all([1, 2, 3].map(() => say(ana, "Third")));
  expect(burst.map(({ status }) => status).sort()).toEqual([200, 429, 429]);

  await ana.post(`/api/users/${ben.id}/mute`);
  expect(await textsOf(ana, path)).toEqual(["Third"]);
  await owner.post(`/api/users/${ana.id}/block`);
  expect(await refusal(say(ana, "Hello?"))).toBe("404 not_found");
  await end(id);
  expect(await refusal(say(ben, "Late"))).toBe("409 stream_ended");
  expect(await textsOf(site.guest(), path)).toEqual(["Second", "Third"]);
});

test("chat outruns the write budget, and keeps only the newest messages", async () => {
  const { id, owner, path } = await newStream();
  const old = { streamId: id, userId: owner.id, content: "Old", createdAt: new Date(0) };
  await site.db.insertInto("streamMessages").values(Array(CHAT_LIMITS.history).fill(old)).execute();
  await Promise.all(Array.from({ length: 55 }, () => owner.post(`${path}/chat`, { content: "New" })));
  const kept = await site.db.selectFrom("streamMessages").select("id").where("streamId", "=", id).execute();
  expect(kept).toHaveLength(CHAT_LIMITS.history);
});

test("likes, views and tips count once", async () => {
  const { id, owner, path } = await newStream();
  const fan = await fanWith(300);
  await goOnAir(id);
  const tip = () =>
    fan.send("POST", `${path}/tips`, { amount: 100, message: "Bravo" }, { "idempotency-key": "once" });
  const view = (who) => who.post(`${path}/view`);
  await Promise.all(
    [1, 2, 3].flatMap(() => [tip(), fan.post(`${path}/like`), ...[fan, owner, site.guest()].map(view)]),
  );
  await site.drainJobs();
  expect(await fan.get(path)).toMatchObject({ likes: 1, isLiked: true });
  expect((await owner.get(`${path}/chat`)).messages).toMatchObject([{ tip: 100, content: "Bravo" }]);
  expect(await fan.get("/api/wallet")).toMatchObject({ spendable: 200 });
  await Promise.all([1, 2].map(() => fan.delete(`${path}/like`)));
  expect(await fan.get(path)).toMatchObject({ likes: 0, views: 2 });
});

test("a ticket opens the chat, is for adults who can pay, and waits in escrow", async () => {
  const { id, owner, path } = await newStream(500);
  const [fan, poor, teen] = [await fanWith(500), await fanWith(499), await fanWith(500, TEENAGER)];
  const buy = (who) => refusal(who.send("POST", `${path}/ticket`));
  expect(await Promise.all([owner, poor, teen].map(buy))).toEqual([
    "400 own_stream",
    "409 not_enough_credits",
    "403 adults_only",
  ]);
  expect(await refusal(poor.send("GET", `${path}/chat`))).toBe("403 ticket_needed");
  expect(await fan.post(`${path}/ticket`)).toMatchObject({ mayWatch: true });
  expect(await textsOf(fan, path)).toEqual([]);
  expect(await owner.get("/api/wallet")).toMatchObject({ earned: 0 });

  const tx = await site.db.startTransaction().execute();
  await tx.updateTable("tickets").set({ paid: true }).where("streamId", "=", id).execute();
  const faults = await verifyAudience(tx);
  await tx.rollback().execute();
  expect(faults).toHaveLength(3);
});

test("however buying races the start and the end, a ticket is paid once or refunded once", async () => {
  const fans = await Promise.all([1, 2, 3].map(() => fanWith(1_000)));
  const balances = new Map(fans.map((fan) => [fan, 1_000]));
  const steps = [0, 0, 1, 1, 2, 2, "start", "end", "settle"];
  const orders = fc.sample(fc.shuffledSubarray(steps, { minLength: steps.length }), { seed: 7, numRuns: 8 });

  for (const [round, order] of orders.entries()) {
    const { id, owner, path } = await newStream(100);
    const starts = round % 2 === 0;
    const acts = {
      start: () => starts && goOnAir(id),
      end: () => end(id),
      settle: () => settleTickets(site.platform, id),
    };
    const buyers = new Set();
    async function buy(fan) {
      const { status } = await fan.send("POST", `${path}/ticket`);
      expect([200, 409]).toContain(status);
      if (status === 200) buyers.add(fan);
    }
    await buy(fans[0]);
    for (const wave of [order.slice(0, 5), order.slice(5)]) {
      await Promise.all(wave.map((step) => (step in acts ? acts[step]() : buy(fans[step]))));
    }
    await Promise.all([acts.settle(), site.drainJobs()]);

    const payers = (await owner.get(path)).startedAt ? [...buyers] : [];
    for (const fan of payers) balances.set(fan, balances.get(fan) - 100);
    for (const [fan, spendable] of balances)
      expect(await fan.get("/api/wallet")).toMatchObject({ spendable });
    expect(await owner.get("/api/wallet")).toMatchObject({ earned: payers.length * 100 });
  }
  expect(balances.get(fans[0])).toBeLessThan(1_000);
  expect(await verifyAudience(site.db)).toEqual([]);
});

test("the streamer isn't one of the watchers", async () => {
  const { id, owner, path } = await newStream();
  await goOnAir(id);
  for (const person of [owner, site.guest(), await site.user()]) await person.listen(`stream:${id}`);
  await expect.poll(async () => (await owner.get(path)).viewers).toBe(2);
  const second = await newStream();
  await goOnAir(second.id);
  await owner.listen(`stream:${second.id}`);
  // Counts are written together, so by now a third watcher would have shown.
  await expect.poll(async () => (await owner.get(second.path)).viewers).toBe(1);
  expect((await owner.get(path)).viewers).toBe(2);
});
