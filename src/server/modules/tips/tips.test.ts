import { expect, test } from "vitest";
import { refusal, useSite } from "../../testing/index.ts";
import { befriend } from "../social/testing/befriend.ts";
import { tipSent, tipsModule } from "./index.ts";

const heard = [];
const listener = {
  name: "listener",
  jobs: [tipSent.listen("test:tip", async (tip) => void heard.push(tip))],
};
const site = useSite({ env: { PAID_CONTESTS: "on" }, modules: () => [listener] });

async function fanWith(amount) {
  const [fan, admin] = [await site.user(), await site.user({ role: "admin" })];
  await admin.post("/api/admin/credits", { userId: fan.id, amount, reason: "To tip with" });
  return fan;
}

let serial = 0;
const tip = (fan, to, fields, key = `key-${++serial}`) =>
  fan.send("POST", "/api/tips", { toUserId: to.id, amount: 100, ...fields }, { "idempotency-key": key });

test("retries pay, notify and announce once, and a key is its sender's own", async () => {
  const [fan, other, ana] = [await fanWith(400), await fanWith(100), await site.user()];
  const tries = await Promise.all([1, 2, 3].map(() => tip(fan, ana, { message: "Bravo" }, "same")));
  expect(tries.map(({ body }) => body)).toEqual(Array(3).fill(tries[0].body));
  expect(await refusal(tip(fan, ana, { message: "Bravo", amount: 101 }, "same"))).toBe("409 key_reused");
  expect(await ana.get("/api/notifications")).toMatchObject([
    { kind: "tip", title: "100 credits", detail: "Bravo" },
  ]);
  await site.drainJobs();
  expect(heard).toEqual([{ ...tries[0].body, subject: null }]);

  expect((await tip(other, ana, {}, "same")).status).toBe(200);
  expect(await fan.get("/api/wallet")).toMatchObject({ spendable: 300 });
  expect(await ana.get("/api/wallet")).toMatchObject({ spendable: 0, earned: 200 });
});

test("tips sent at once, in both directions, never overdraw or lose a credit", async () => {
  const [fan, ana, ben] = [await fanWith(400), await fanWith(600), await fanWith(600)];
  const spree = await Promise.all(Array.from({ length: 10 }, () => refusal(tip(fan, ana))));
  expect(spree.filter((outcome) => outcome === "409 not_enough_credits")).toHaveLength(6);

  const crossing = await Promise.all([1, 2, 3, 4].flatMap(() => [tip(ana, ben), tip(ben, ana)]));
  expect(crossing.map(({ status }) => status)).toEqual(Array(8).fill(200));
  expect(await ben.get("/api/wallet")).toMatchObject({ spendable: 200, earned: 400 });
});

test("the recipient's settings, blocks and age hold", async () => {
  const [fan, ana, bot] = [await fanWith(500), await site.user(), await site.user({ kind: "bot" })];
  expect(await refusal(tip(fan, fan))).toBe("400 own_account");
  expect(await refusal(tip(fan, bot))).toBe("403 tips_off");
  expect(await refusal(tip(fan, ana, {}, ""))).toBe("400 bad_idempotency_key");
  expect(await refusal(fan.send("POST", "/api/tips", { toUserId: ana.id, amount: 1 }))).toBe(
    "400 key_needed",
  );
  for (const amount of [-1, 0, 1.5, 50_001]) expect((await tip(fan, ana, { amount })).status).toBe(400);

  await ana.put("/api/tips/settings", { acceptsTips: true, minimum: 101 });
  expect(await refusal(tip(fan, ana))).toBe("400 below_minimum");
  await ana.put("/api/tips/settings", { acceptsTips: false, minimum: 1 });
  expect(await refusal(tip(fan, ana))).toBe("403 tips_off");
  await ana.put("/api/tips/settings", { acceptsTips: true, minimum: 1 });
  await ana.post(`/api/users/${fan.id}/block`);
  expect(await refusal(tip(fan, ana))).toBe("403 tips_off");
  expect(await fan.get("/api/wallet")).toMatchObject({ spendable: 500 });

  const teen = await site.user({ birthDate: `${new Date().getFullYear() - 15}-01-01` });
  expect(await refusal(tip(fan, teen, { message: "Hi" }))).toBe("403 friends_only");
  await befriend(fan, teen);
  expect((await tip(fan, teen, { message: "Hi" })).status).toBe(200);
});

test("a tip names only a post of the recipient's that the sender can see, and outlives it", async () => {
  const [fan, ana, ben] = [await fanWith(500), await site.user(), await site.user()];
  const write = (privacy) => ana.post("/api/posts", { content: `A ${privacy} post`, privacy });
  const [open, closed] = [await write("public"), await write("private")];
  expect((await tip(fan, ana, { postId: closed.id })).status).toBe(400);
  expect((await tip(fan, ben, { postId: open.id })).status).toBe(400);

  const first = await tip(fan, ana, { postId: open.id }, "for-post");
  await ana.delete(`/api/posts/${open.id}`);
  expect(await tip(fan, ana, { postId: open.id }, "for-post")).toMatchObject({
    status: 200,
    body: first.body,
  });
});

test("verify names a tip that the ledger didn't pay", async () => {
  const [fan, ana] = [await fanWith(100), await site.user()];
  const { body } = await tip(fan, ana);
  const { db } = site.platform;
  const { verify } = tipsModule(site.platform);
  expect(await verify(db)).toEqual([]);

  const unpaid = { fromUserId: fan.id, toUserId: ana.id, amount: 5, message: "" };
  const tx = await db.startTransaction().execute();
  await tx.insertInto("tips").values(unpaid).execute();
  const faults = await verify(tx);
  await tx.rollback().execute();
  expect(faults).toEqual([`The ledger doesn't agree with the record of tip:${body.id + 1}.`]);
});
