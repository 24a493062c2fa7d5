import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { creditsBehind, MIN_PAYOUT_CREDITS, splitPayout } from "../../../contract/payments.ts";
import { refusal, TestSite } from "../../testing/index.ts";
import { earn, signAgreement, TEENAGER, tip } from "./testing/people.ts";
import { useStripeSite } from "./testing/stripe-site.ts";

const { site, stripe } = await useStripeSite({ PAYOUT_HOLD_DAYS: "0", LOG_LEVEL: "silent" });

async function read(user, path, from = site) {
  await from.drainJobs();
  return user.get(path);
}
const cashOut = (user, credits, key) =>
  user.post("/api/wallet/payouts", { credits }, key && { "idempotency-key": key });
const trying = (user, credits) => refusal(user.send("POST", "/api/wallet/payouts", { credits }));
const transfersTo = (user) =>
  stripe.all("transfer").filter(({ destination }) => destination === user.accountId);

async function creatorWith(earned) {
  const user = await site.user();
  await signAgreement(user);
  user.accountId = (await stripe.onboard(user)).id;
  await earn(site, user, earned);
  await site.drainJobs();
  return user;
}

/** The latest payout's status, the earned and reserved credits, and the cents of each transfer. */
async function standing(user) {
  const [{ status }] = await read(user, "/api/wallet/payouts");
  const { earned, inEscrow } = await user.get("/api/wallet");
  return [status, earned, inEscrow, transfersTo(user).map(({ amount }) => amount)];
}

test("the minimum is $10 after the fee, and reversing all of a payout returns all of its credits", () => {
  expect([MIN_PAYOUT_CREDITS - 1, MIN_PAYOUT_CREDITS].map((each) => splitPayout(each).amount)).toEqual([
    999, 1_000,
  ]);
  const isWhole = fc.property(fc.integer({ min: MIN_PAYOUT_CREDITS, max: 10_000_000 }), (credits) => {
    const { fee, amount } = splitPayout(credits);
    return creditsBehind({ credits, fee }, amount) === credits;
  });
  fc.assert(isWhole, { seed: 17 });
});

test("cashing out needs the agreement, an account that Stripe has verified, and enough earnings", async () => {
  const user = await site.user();
  const account = async () => (await read(user, "/api/wallet/setup")).account;
  await earn(site, user, 2_000);
  expect(await trying(user, 2_000)).toBe("409 agreement_needed");
  await signAgreement(user);
  expect(await account()).toBe("not_connected");
  expect(await refusal(user.send("POST", "/api/wallet/account", { country: "ZZ" }))).toBe("400 bad_country");
  const { id } = await stripe.onboard(user, "restricted");
  expect(await account()).toBe("incomplete");
  await stripe.onboard(user, "pending");
  expect([await account(), await trying(user, 2_000)]).toEqual(["in_review", "409 not_connected"]);

  // With no webhook, coming back to the page is enough.
  stripe.get(id).status = "active";
  await user.post("/api/wallet/account/check");
  expect(await account()).toBe("connected");
  expect(await user.post("/api/wallet/account")).toEqual({ url: `${stripe.url}/dashboard/${id}` });
  expect([await trying(user, 1_248), await trying(user, 2_001)]).toEqual([
    "400 bad_input",
    "409 not_enough_credits",
  ]);
  expect(await user.get("/api/wallet/payouts")).toEqual([]);
});

test("a repeated request pays 80% once, and racing ones can't overdraw", async () => {
  const user = await creatorWith(10_202);
  const repeats = await Promise.all([1, 2, 3].map(() => cashOut(user, 8_202, "once")));
  expect(repeats).toMatchObject(Array(3).fill({ id: repeats[0].id, fee: 1_640, amount: 6_562 }));
  expect(await standing(user)).toEqual(["paid", 2_000, 0, [6_562]]);
  expect(await user.get("/api/notifications")).toMatchObject([{ kind: "payout_paid", title: "$65.62" }]);
  await expect(cashOut(user, 2_000, "once")).rejects.toThrow("key_reused");
  await Promise.all([1, 2, 3].map(() => trying(user, 1_500)));
  expect(await standing(user)).toEqual(["paid", 500, 0, [6_562, 1_200]]);
});

test("a refusal returns the credits", async () => {
  const user = await creatorWith(2_000);
  stripe.failNextTransfer();
  await cashOut(user, 2_000);
  expect(await standing(user)).toEqual(["failed", 2_000, 0, []]);
  expect(await user.get("/api/notifications")).toMatchObject([{ kind: "payout_failed" }]);
});

test.each([
  ["lost", [1_600]],
  ["error", []],
])(
  "an unknown outcome (%s) stays reserved, and pays once even after Stripe forgets the key",
  async (fault, sent) => {
    const user = await creatorWith(2_000);
    stripe.failNextTransfer(fault);
    await cashOut(user, 2_000);
    expect(await standing(user)).toEqual(["pending", 0, 2_000, sent]);
    expect(await site.verify()).toEqual([]);
    stripe.keys.clear();
    await site.runJob("payments:reconcile");
    expect(await standing(user)).toEqual(["paid", 0, 0, [1_600]]);
  },
);

test("reversals return the credits with their share of the fee", async () => {
  const user = await creatorWith(2_003);
  await cashOut(user, 2_003);
  await site.drainJobs();
  const [transfer] = transfersTo(user);
  await stripe.reverse(transfer, 401);
  expect(await standing(user)).toEqual(["paid", 501, 0, [1_603]]);
  await stripe.reverse(transfer);
  await stripe.deliver(stripe.events.at(-2));
  expect(await standing(user)).toEqual(["reversed", 2_003, 0, [1_603]]);
});

async function debtorWithPayout() {
  const user = await creatorWith(4_000);
  const session = await stripe.buy(user, 500);
  stripe.failNextTransfer("error");
  await cashOut(user, 2_000);
  await site.drainJobs();
  await tip(site, user, await site.user(), 500);
  await stripe.dispute(session);
  await site.drainJobs();
  stripe.keys.clear();
  await site.runJob("payments:reconcile");
  return user;
}

test("debt freezes payouts, even one that is waiting to be sent", async () => {
  const user = await debtorWithPayout();
  expect([await trying(user, 2_000), await standing(user)]).toEqual([
    "409 in_debt",
    ["pending", 2_000, 2_000, []],
  ]);
  await user.post("/api/wallet/debt/repay");
  await site.runJob("payments:reconcile");
  expect(await standing(user)).toEqual(["paid", 1_500, 0, [1_600]]);
});

test("with the wallet off, a frozen payout fails after two days, so that its owner can leave", async () => {
  const [user, admin] = [await debtorWithPayout(), await site.user({ role: "admin" })];
  const switchWallet = (wallet) => admin.patch("/api/admin/site", { features: { wallet } });
  async function obstacles() {
    await site.runJob("payments:reconcile");
    return (await read(user, "/api/me/deletion")).obstacles;
  }
  await switchWallet(false);
  onTestFinished(() => switchWallet(true));
  expect(await obstacles()).toEqual([{ text: "Wait for your payout to be paid.", path: null }]);
  await site.moveClock(2 * 24 * 60 * 60 + 1);
  expect(await obstacles()).toEqual([]);
  await switchWallet(true);
  expect(await standing(user)).toEqual(["failed", 4_000, 0, []]);
});

test("under 18, payouts last only as long as the consent of the adult who was asked", async () => {
  const [teen, friend, parent, stranger] = await Promise.all(
    [TEENAGER, TEENAGER, {}, {}].map((each) => site.user(each)),
  );
  const ward = `/api/wallet/wards/${teen.id}`;
  const signature = { legalName: "Pat Example" };
  await signAgreement(teen);
  await earn(site, teen, 4_000);
  await teen.put("/api/wallet/guardian", { username: friend.username });
  expect(await refusal(friend.send("PUT", ward, signature))).toBe("403 adults_only");
  await teen.put("/api/wallet/guardian", { username: `@${parent.username}` });
  expect(await refusal(stranger.send("PUT", ward, signature))).toBe("404 not_found");
  expect(await refusal(teen.send("POST", "/api/wallet/account"))).toBe("403 consent_needed");
  expect(await parent.get("/api/wallet/wards")).toMatchObject([
    { person: { id: teen.id }, consentedAt: null },
  ]);

  await parent.put(ward, signature);
  teen.accountId = (await stripe.onboard(teen)).id;
  await site.drainJobs();
  await cashOut(teen, 2_000);
  expect(await standing(teen)).toEqual(["paid", 2_000, 0, [1_600]]);
  await parent.delete(ward);
  expect(await trying(teen, 2_000)).toBe("403 consent_needed");
});

async function startSite(options) {
  const other = await new TestSite().start(options);
  onTestFinished(() => other.stop());
  return [other, await other.user()];
}

test("with no provider, buying and cashing out say so", async () => {
  const [, user] = await startSite();
  expect(await user.get("/api/wallet/setup")).toMatchObject({ provider: null });
  for (const path of ["purchases", "payouts", "account"]) {
    expect(await refusal(user.send("POST", `/api/wallet/${path}`, { credits: 2_000 }))).toBe(
      "503 payments_not_set_up",
    );
  }
});

test("the demo buys, connects and cashes out with play money", async () => {
  const [demo, fan] = await startSite({ kind: "demo", env: { PAYOUT_HOLD_DAYS: "0" } });
  const creator = await demo.user();
  const { reference } = await fan.post("/api/wallet/purchases", { credits: 2_000 });
  await fan.post(`/api/wallet/purchases/${reference}/check`);
  await signAgreement(creator);
  await creator.post("/api/wallet/account");
  await creator.post("/api/wallet/account/check");
  expect(await read(fan, "/api/wallet/history", demo)).toMatchObject([{ memo: "$20.00 of play money" }]);
  await tip(demo, fan, creator, 2_000);
  await cashOut(creator, 2_000);
  expect(await read(creator, "/api/wallet/payouts", demo)).toMatchObject([{ status: "paid", amount: 1_600 }]);
});
