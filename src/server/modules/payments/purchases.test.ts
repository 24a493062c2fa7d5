import fc from "fast-check";
import { expect, test } from "vitest";
import { refusal } from "../../testing/index.ts";
import { earn, TEENAGER, tip } from "./testing/people.ts";
import { useStripeSite } from "./testing/stripe-site.ts";

const { site, stripe } = await useStripeSite({ LOG_LEVEL: "silent" });

async function read(user, path) {
  await site.drainJobs();
  return user.get(path);
}
const wallet = (user) => read(user, "/api/wallet");
const statusOf = async (user, { reference }) =>
  (await read(user, `/api/wallet/purchases/${reference}`)).status;
const buying = (user, credits) => refusal(user.send("POST", "/api/wallet/purchases", { credits }));

test("paying on the hosted page grants once, however often its news arrives", async () => {
  const [user, other] = await site.users(2);
  const session = await stripe.checkout(user, 2_500);
  const path = `/api/wallet/purchases/${session.reference}`;
  await user.post(`${path}/check`);
  expect(await wallet(user)).toMatchObject({ spendable: 0 });

  const paid = await fetch(session.url, { method: "POST", redirect: "manual" });
  expect(paid.headers.get("location")).toBe(`${site.url}/wallet?purchase=${session.reference}`);
  await Promise.all(
    [1, 2, 3].flatMap(() => [stripe.deliver(stripe.events.at(-1)), user.post(`${path}/check`)]),
  );
  expect(await wallet(user)).toMatchObject({ spendable: 2_500 });
  expect(await user.get("/api/wallet/history")).toHaveLength(1);
  expect(await refusal(other.send("GET", path))).toBe("404 not_found");
});

test("buying is for adults, within limits, and says when Stripe is down", async () => {
  const user = await site.user();
  expect(await buying(await site.user(TEENAGER), 500)).toBe("403 adults_only");
  for (const credits of [99, 50_001, 500.5, "500"]) expect(await buying(user, credits)).toBe("400 bad_input");
  stripe.isDown = true;
  expect(await buying(user, 500)).toBe("503 provider_failed");
  stripe.isDown = false;
});

test("a slow method grants only when it clears", async () => {
  const user = await site.user();
  const [good, bad] = [
    await stripe.buy(user, 500, { delayed: true }),
    await stripe.buy(user, 700, { delayed: true }),
  ];
  expect(await statusOf(user, good)).toBe("processing");
  expect(await wallet(user)).toMatchObject({ spendable: 0 });
  await stripe.clear(good);
  await stripe.clear(bad, { succeeds: false });
  expect([await statusOf(user, good), await statusOf(user, bad)]).toEqual(["paid", "failed"]);
  expect(await wallet(user)).toMatchObject({ spendable: 500 });
  expect(await user.get("/api/notifications")).toMatchObject([{ kind: "purchase_failed" }]);
});

test("a lost webhook is made up for by the reconciling job", async () => {
  const user = await site.user();
  stripe.holdsEvents = true;
  await stripe.buy(user, 500);
  const abandoned = await stripe.expire(await stripe.checkout(user, 900));
  stripe.holdsEvents = false;
  await site.runJob("payments:reconcile");
  expect(await wallet(user)).toMatchObject({ spendable: 500 });
  expect(await statusOf(user, abandoned)).toBe("expired");
});

test("a webhook counts only when freshly signed and in our mode, and what it claims is not believed", async () => {
  const user = await site.user();
  const unpaid = await stripe.checkout(user, 900);
  stripe.holdsEvents = true;
  await stripe.buy(user, 500);
  stripe.holdsEvents = false;
  const event = stripe.events.at(-1);
  expect(await stripe.deliver(event, { secret: "whsec_other" })).toBe(400);
  expect(await stripe.deliver(event, { age: 301 })).toBe(400);
  expect(await refusal(user.send("POST", "/api/webhooks/stripe", event))).toBe("400 bad_signature");
  expect(await stripe.deliver({ ...event, livemode: true })).toBe(204);
  expect(await stripe.deliver({ ...event, data: { object: { ...unpaid, payment_status: "paid" } } })).toBe(
    204,
  );
  expect(await wallet(user)).toMatchObject({ spendable: 0 });
  await stripe.deliver(event);
  expect(await wallet(user)).toMatchObject({ spendable: 500 });
});

test("refunds follow their running total, and a failed one gives the credits back", async () => {
  const user = await site.user();
  const session = await stripe.buy(user, 1_000);
  const first = await stripe.refund(session, 300);
  await stripe.refund(session, 200);
  expect(await wallet(user)).toMatchObject({ spendable: 500 });
  await stripe.failRefund(first);
  expect(await wallet(user)).toMatchObject({ spendable: 800 });
  await stripe.refund(session, 300);
  expect(await wallet(user)).toMatchObject({ spendable: 500 });
  await stripe.dispute(session);
  expect(await wallet(user)).toMatchObject({ spendable: 0, debt: 0 });
});

test("a dispute of spent credits is a debt until it is won or paid off, and an inquiry takes nothing", async () => {
  const [user, creator] = await site.users(2);
  const session = await stripe.buy(user, 1_000);
  await stripe.dispute(session, { status: "warning_needs_response" });
  expect(await wallet(user)).toMatchObject({ spendable: 1_000 });
  await tip(site, user, creator, 600);
  const dispute = await stripe.dispute(session);
  expect(await wallet(user)).toMatchObject({ spendable: 0, debt: 600 });
  await stripe.closeDispute(dispute, "won");
  expect(await wallet(user)).toMatchObject({ spendable: 400, debt: 0 });

  await stripe.refund(session);
  await site.drainJobs();
  expect(await user.post("/api/wallet/debt/repay")).toEqual({ hasPaid: false });
  await earn(site, user, 250);
  expect(await user.post("/api/wallet/debt/repay")).toEqual({ hasPaid: true });
  await stripe.buy(user, 500);
  expect(await wallet(user)).toMatchObject({ spendable: 150, earned: 0, debt: 0 });
});

test("any events of a purchase, in any order, lead to the same balance", async () => {
  const deliveries = fc.array(fc.nat(4), { minLength: 1, maxLength: 6 });
  const sameBalance = fc.asyncProperty(deliveries, async (order) => {
    const user = await site.user();
    stripe.holdsEvents = true;
    const session = await stripe.buy(user, 1_000);
    await stripe.refund(session, 100);
    await stripe.failRefund(await stripe.refund(session, 200));
    await stripe.dispute(session, { amount: 400 });
    stripe.holdsEvents = false;
    await Promise.all(order.map((index) => stripe.deliver(stripe.events.at(index - 5))));
    expect(await wallet(user)).toMatchObject({ spendable: 500, debt: 0 });
  });
  await fc.assert(sameBalance, { seed: 17, numRuns: 5, examples: [[[3]]] });
});

test("verify notices a purchase that disagrees with the ledger", async () => {
  const { reference } = await stripe.buy(await site.user(), 500);
  await site.drainJobs();
  const setCredits = (credits) =>
    site.db.updateTable("purchases").set({ credits }).where("reference", "=", reference).execute();
  await setCredits(600);
  expect(await site.verify()).toEqual([expect.stringMatching(/purchase:\d+ .*500.*600/)]);
  await setCredits(500);
});
