import { readFileSync } from "node:fs";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { versus } from "../../../cli/testing/command.ts";
import { takeBackup } from "../../platform/backup/take.ts";
import { openDataFolder } from "../../platform/data-folder.ts";
import { packagePath } from "../../platform/package.ts";
import { refusal, scratchDatabase, scratchPath, TestSite } from "../../testing/index.ts";
import { loadWallet } from "../ledger/index.ts";
import { leaveSandbox, paymentsModule } from "./index.ts";
import { earn, signAgreement } from "./testing/people.ts";
import { useStripeSite } from "./testing/stripe-site.ts";

const env = { PAYOUT_HOLD_DAYS: "0", LOG_LEVEL: "silent" };
const { site, stripe } = await useStripeSite(env);

async function creatorWith(earned, { connects = true } = {}) {
  const user = await site.user();
  await signAgreement(user);
  if (connects) user.account = await stripe.onboard(user);
  await earn(site, user, earned);
  await site.drainJobs();
  return user;
}

async function cashOut(user, credits) {
  await user.post("/api/wallet/payouts", { credits });
  await site.drainJobs();
}

function startWithKey(key) {
  const settings = { ...site.platform.settings, STRIPE_SECRET_KEY: key };
  return paymentsModule({ ...site.platform, settings }, {}).start();
}

test("a site that has taken no payments may change its key's mode", async () => {
  await startWithKey("sk_live_real");
  await startWithKey("sk_test_fake");
  expect(await site.db.selectFrom("paymentState").select("mode").execute()).toEqual([{ mode: "test" }]);
});

test.each([
  [[], null],
  [["cs_test_a"], "test"],
  [["cs_test_a", "cs_live_b"], "live"],
])("a site that stored no mode, with the checkouts %j, is upgraded as %s", async (sessions, mode) => {
  const migration = readFileSync(packagePath("migrations", "0133-payment-state.sql"), "utf8");
  const stored = await site.db.transaction().execute(async (tx) => {
    await sql`create schema released`.execute(tx);
    await sql`set local search_path = released`.execute(tx);
    await sql`create table purchases (session_id text)`.execute(tx);
    await sql`insert into purchases select unnest(${sessions}::text[])`.execute(tx);
    await sql.raw(migration).execute(tx.withoutPlugins());
    const rows = await tx.selectFrom("paymentState").select("mode").execute();
    await sql`drop schema released cascade`.execute(tx);
    return rows;
  });
  expect(stored).toEqual([{ mode }]);
});

test("a creator is asked to take cards only where Stripe insists", async () => {
  stripe.allowsTransfersAlone = true;
  expect((await creatorWith(1)).account.takesCards).toBe(false);
  stripe.allowsTransfersAlone = false;
  expect((await creatorWith(1)).account.takesCards).toBe(true);
});

test("a restored site pays nothing until it has booked the payments made since its backup", async () => {
  const [ana, ben, cy] = [
    await creatorWith(5_001),
    await creatorWith(2_001, { connects: false }),
    await creatorWith(2_001),
  ];
  const dee = await creatorWith(2_001);
  const buyer = await site.user();
  const refunded = await stripe.buy(buyer, 500);
  await site.drainJobs();
  stripe.isDown = true;
  for (const user of [cy, dee]) await cashOut(user, 2_001);
  const [file, data] = [scratchPath("site.backup"), scratchPath("restored")];
  await takeBackup(site.platform, file);

  // Ben connects and earns more. Cy's payout fails, and a second one gets through. Dee's just gets through.
  stripe.isDown = false;
  stripe.get(cy.account.id).status = "restricted";
  await site.runJob("payments:reconcile");
  await stripe.setAccount(cy.account.id, "active");
  await stripe.onboard(ben);
  await earn(site, ben, 1_000);
  await stripe.refund(refunded, 100);
  await stripe.buy(buyer, 700);
  await site.drainJobs();
  await cashOut(ana, 2_001);
  await cashOut(ben, 3_001);
  await cashOut(cy, 2_001);
  expect(stripe.all("transfer")).toHaveLength(4);

  const databaseUrl = await scratchDatabase({ empty: true });
  expect(await versus(["restore", file, "--data", data], { DATABASE_URL: databaseUrl })).toMatchObject({
    status: 0,
  });
  stripe.isDown = true;
  const twinOf = { platform: { databaseUrl, folder: openDataFolder(data, "site") } };
  const restored = await new TestSite().start({ twinOf, env: { ...stripe.env, ...env } });
  onTestFinished(() => restored.stop());
  const anaAgain = Object.assign(restored.guest(), { cookies: ana.cookies });
  const trying = (credits) => refusal(anaAgain.send("POST", "/api/wallet/payouts", { credits }));
  await restored.drainJobs();
  expect(await trying(5_001)).toBe("409 payouts_paused");

  stripe.isDown = false;
  await restored.runJob("payments:reconcile");
  const wallets = await Promise.all(
    [ana, ben, cy, dee].map(({ id }) => loadWallet(restored.platform, restored.db, id)),
  );
  expect(wallets.map(({ earned, inEscrow }) => earned + inEscrow)).toEqual([3_000, 0, 0, 0]);
  expect(stripe.all("transfer")).toHaveLength(4);
  expect(await loadWallet(restored.platform, restored.db, buyer.id)).toMatchObject({ spendable: 1_100 });
  expect([await trying(5_001), await trying(3_000)]).toEqual(["409 not_enough_credits", "200 undefined"]);
  await restored.drainJobs();
  expect(stripe.all("transfer")).toHaveLength(5);
  expect(await restored.verify()).toEqual([]);
});

test("a live key is refused until the test money is cancelled, and a test key afterwards", async () => {
  const [buyer, creator] = [await site.user(), await creatorWith(2_000)];
  await stripe.buy(buyer, 500);
  await site.drainJobs();
  await expect(startWithKey("sk_live_real")).rejects.toThrow("versus leave-sandbox");

  await leaveSandbox(site.platform);
  await startWithKey("sk_live_real");
  for (const user of [buyer, creator])
    expect(await user.get("/api/wallet")).toMatchObject({ spendable: 0, earned: 0 });
  expect(await creator.get("/api/wallet/setup")).toMatchObject({ account: "not_connected" });
  await expect(startWithKey("sk_test_fake")).rejects.toThrow("put the live key back");
  await expect(leaveSandbox(site.platform)).rejects.toThrow("nothing was changed");
});
