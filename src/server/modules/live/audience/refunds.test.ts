import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { now } from "../../../platform/database/index.ts";
import { freshKey, refusal, useSite } from "../../../testing/index.ts";
import { setSuspended } from "../../accounts/index.ts";
import { deposit, pay } from "../../ledger/index.ts";
import { signAgreement } from "../../payments/testing/people.ts";
import { deleteAccount } from "../../privacy/deletion.ts";
import { endStream } from "../life-cycle.ts";
import { createStream } from "../streams.ts";
import { payOwedRefunds, refundAll } from "./refunds.ts";

const site = useSite();

const grant = ({ id }, amount) =>
  pay(site.platform, site.db, {
    key: randomUUID(),
    kind: "grant",
    memo: "",
    from: "treasury",
    to: id,
    amount,
  });
const buy = ({ id }, amount) =>
  deposit(site.platform, site.db, { key: randomUUID(), kind: "purchase", memo: "", userId: id, amount });
const tip = (from, to, amount) => from.post("/api/tips", { toUserId: to.id, amount }, freshKey());
async function walletOf(person) {
  await site.drainJobs();
  await Promise.all([1, 2].map(() => payOwedRefunds(site.platform)));
  const { spendable, earned, debt } = await person.get("/api/wallet");
  return [spendable, earned, debt];
}

/** The fan has paid 500: 200 granted and 300 bought. */
async function sold({ isOnAir = true } = {}) {
  const [owner, fan] = await site.users(2);
  await Promise.all([signAgreement(owner), grant(fan, 200), buy(fan, 300)]);
  const { id } = await createStream(site.platform, site.db, owner.id, { title: "Gig", ticketPrice: 500 });
  await site.drainJobs();
  const change = (columns) => site.db.updateTable("streams").set(columns).where("id", "=", id).execute();
  if (isOnAir) await change({ status: "live", startedAt: now });
  const path = `/api/live/${id}`;
  await fan.post(`${path}/ticket`);
  return { id, owner, fan, path, change };
}

test("earnings list all that came in, by where it was given, and mark what can only be spent here", async () => {
  const { owner, fan, path } = await sold();
  await grant(fan, 30);
  await tip(fan, owner, 10);
  await fan.post(`${path}/tips`, { amount: 20 }, freshKey());
  expect(await owner.get("/api/influencers/earnings/transactions")).toMatchObject([
    { type: "Live Stream Tips", amount: 20, spendOnly: 20 },
    { type: "Tips", amount: 10, spendOnly: 10 },
    { type: "Tickets", amount: 500, spendOnly: 200, status: "pending" },
  ]);
  expect(await owner.get("/api/influencers/earnings")).toMatchObject({
    totalEarnings: 530,
    spendOnly: 230,
    platformFee: 60,
  });

  await Promise.all([grant(fan, 100), buy(fan, 400)]);
  const terms = {
    username: owner.username,
    kind: "sponsorship",
    title: "Shoes",
    brief: "Wear them",
    amount: 500,
  };
  await fan.post("/api/partnerships", terms, freshKey());
  expect(await owner.get("/api/partnerships")).toMatchObject([{ amount: 500, spendOnly: 100 }]);
});

test.each([true, false])(
  "only the streamer's block refunds a ticket, which can be bought again (on air: %s)",
  async (isOnAir) => {
    const { owner, fan, path } = await sold({ isOnAir });
    await fan.post(`/api/users/${owner.id}/block`);
    expect(await walletOf(fan)).toEqual([0, 0, 0]);
    await fan.delete(`/api/users/${owner.id}/block`);

    for (const _ of [1, 2]) await owner.post(`/api/users/${fan.id}/block`);
    expect([await walletOf(fan), await walletOf(owner)]).toEqual([
      [500, 0, 0],
      [0, 0, 0],
    ]);
    expect(await owner.get("/api/influencers/earnings/transactions")).toEqual([]);

    await owner.delete(`/api/users/${fan.id}/block`);
    expect(await fan.get(path)).toMatchObject({ mayWatch: false });
    await Promise.all([1, 2].map(() => fan.post(`${path}/ticket`)));
    expect(await fan.get(path)).toMatchObject({ mayWatch: true });
    expect(await walletOf(fan)).toEqual([0, 0, 0]);
  },
);

test("deleting a replay refunds once, when a streamer who spent it all has paid, and gifts repay only gifts", async () => {
  const { id, owner, fan, path, change } = await sold();
  await tip(owner, await site.user(), 500);
  await change({ startedAt: null });
  await endStream(site.platform, site.db, id, "owner");
  await change({ startedAt: now, replayId: await site.video(owner) });
  await grant(fan, 5);
  expect(await refusal(fan.send("POST", `${path}/tips`, { amount: 5 }, freshKey()))).toBe("409 stream_ended");

  await owner.delete(`${path}/replay`);
  expect(await walletOf(fan)).toEqual([5, 0, 0]);
  await refundAll(site.platform, id);
  expect([await walletOf(fan), await walletOf(owner)]).toEqual([
    [5, 0, 0],
    [0, 0, 500],
  ]);

  await grant(owner, 1000);
  for (const _ of [1, 2]) await owner.send("POST", "/api/wallet/debt/repay");
  expect(await walletOf(owner)).toEqual([800, 0, 300]);

  await buy(owner, 300);
  await expect(deleteAccount(site.db, site.modules, owner.id)).rejects.toThrow("still being refunded");
  expect([await walletOf(fan), await walletOf(owner)]).toEqual([
    [505, 0, 0],
    [800, 0, 0],
  ]);
});

test("a streamer who tips the price back and then blocks its buyer makes no credits", async () => {
  const { owner, fan } = await sold();
  await tip(owner, fan, 500);
  await owner.post(`/api/users/${fan.id}/block`);
  expect(await walletOf(fan)).toEqual([200, 300, 0]);
});

test("nor does one who deletes their account before the refund is made", async () => {
  const { id, owner, fan } = await sold();
  await tip(owner, fan, 500);
  await site.drainJobs();
  await deleteAccount(site.db, site.modules, owner.id);
  await refundAll(site.platform, id);
  expect(await walletOf(fan)).toEqual([200, 300, 0]);
});

test("with the wallet off a streamer who owes refunds can leave, unless they have just paid them", async () => {
  const [admin, debtor, payer] = [await site.user({ role: "admin" }), await sold(), await sold()];
  for (const { id, owner } of [debtor, payer]) {
    await tip(owner, admin, 500);
    await refundAll(site.platform, id);
  }
  await buy(payer.owner, 500);
  await admin.patch("/api/admin/site", { features: { wallet: false } });
  try {
    expect((await payer.owner.get("/api/me/deletion")).obstacles).toMatchObject([{ path: null }]);
    await deleteAccount(site.db, site.modules, debtor.owner.id);
  } finally {
    await admin.patch("/api/admin/site", { features: { wallet: true } });
  }
  expect([await walletOf(debtor.fan), await walletOf(payer.fan)]).toEqual([
    [0, 0, 0],
    [500, 0, 0],
  ]);
});

test("gifts that were refunded at once don't let other gifts repay bought credits", async () => {
  const { owner, fan } = await sold();
  await tip(owner, await site.user(), 500);
  await grant(owner, 1000);
  await owner.post(`/api/users/${fan.id}/block`);
  expect(await walletOf(fan)).toEqual([200, 0, 0]);
  await owner.send("POST", "/api/wallet/debt/repay");
  expect(await walletOf(owner)).toEqual([800, 0, 300]);
});

test("a suspended streamer's replay is not on sale", async () => {
  const { owner, path, change } = await sold({ isOnAir: false });
  const late = await site.user();
  await buy(late, 500);
  await change({ status: "ended", startedAt: now, endedAt: now, replayId: await site.video(owner) });
  await setSuspended(site.platform, site.db, owner.id, true);
  expect(await refusal(late.send("POST", `${path}/ticket`))).toBe("409 not_on_sale");
});

test("a buyer who is blocked is told of the refund, once", async () => {
  const { id, owner, fan } = await sold();
  await owner.post(`/api/users/${fan.id}/block`);
  await site.drainJobs();
  await refundAll(site.platform, id);
  expect(await fan.get("/api/notifications")).toMatchObject([{ kind: "ticket_refunded", path: "/wallet" }]);
});
