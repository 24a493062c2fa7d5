import { sql } from "kysely";
import { expect, test } from "vitest";
import { refusal, useSite } from "../../testing/index.ts";
import * as ledger from "./index.ts";

const site = useSite();
const DAY = 86_400;
let serial = 0;

const move = (operation, kind, fields) =>
  operation(site.platform, site.db, { key: `test:${++serial}`, kind, memo: kind, ...fields });
const wallet = (user) => user.get("/api/wallet");

async function userWith({ gifted = 0, bought = 0, earned = 0 }) {
  const [user, fan] = await site.users(2);
  await move(ledger.pay, "grant", { from: "treasury", to: user.id, amount: gifted });
  await move(ledger.deposit, "purchase", { userId: user.id, amount: bought });
  await move(ledger.deposit, "purchase", { userId: fan.id, amount: earned });
  await move(ledger.pay, "tip", { from: fan.id, to: user.id, amount: earned });
  return user;
}

test("the database itself refuses an edit, an unbalanced transfer and an overdraft", async () => {
  const user = await userWith({ bought: 10 });
  const account = `(select id from ledger_accounts where owner_id = ${user.id})`;
  const outside = "(select id from ledger_accounts where pocket = 'outside')";
  const transfer = (...postings) => `
    with t as (insert into ledger_transfers (key, kind, memo) values ('raw', 'grant', '') returning id)
    insert into ledger_postings select t.id, a, n from t, (values ${postings.join()}) p (a, n)`;
  const attempts = {
    "update ledger_postings set amount = 1": /append only/,
    "update ledger_transfers set memo_phrase = null": /append only/,
    "delete from ledger_transfers": /append only/,
    "truncate ledger_postings": /append only/,
    "update ledger_accounts set balance = 99": /append only/,
    [`insert into ledger_accounts (owner_id, pocket, balance) values (${user.id}, 'earned', 5)`]:
      /append only/,
    [`insert into ledger_postings select min(id), ${account}, 5 from ledger_transfers`]: /closed|duplicate/,
    "insert into ledger_transfers (key, kind, memo) values ('empty', 'grant', '')": /unbalanced/,
    [transfer(`(${account}, 5)`, `(${outside}, -4)`)]: /unbalanced/,
    [transfer(`(${account}, -11)`, `(${outside}, 11)`)]: /not_overdrawn/,
  };
  for (const [statement, fault] of Object.entries(attempts)) {
    await expect(sql.raw(statement).execute(site.db), statement).rejects.toThrow(fault);
  }
  expect(await wallet(user)).toMatchObject({ spendable: 10 });
});

test("a refund returns each credit to the balance that it came from, once", async () => {
  const user = await userWith({ gifted: 100, bought: 200, earned: 300 });
  await move(ledger.hold, "ad_budget", { from: user.id, escrow: "ticket:1", amount: 450 });
  expect(await wallet(user)).toMatchObject({ spendable: 0, earned: 150, inEscrow: 450 });
  await Promise.all([1, 2, 3].map(() => move(ledger.refund, "refund", { escrow: "ticket:1" })));
  expect(await wallet(user)).toMatchObject({ spendable: 300, earned: 300, inEscrow: 0 });
  expect((await user.get("/api/wallet/history?limit=2")).map((e) => [e.kind, e.spendable, e.earned])).toEqual(
    [
      ["refund", 300, 150],
      ["ad_budget", -300, -150],
    ],
  );
});

test("with paid contests off, a gift never becomes cash, however often it changes hands", async () => {
  const [ana, ben, cleo] = [
    await userWith({ gifted: 100, bought: 50 }),
    await site.user(),
    await site.user(),
  ];
  await move(ledger.pay, "tip", { from: ana.id, to: ben.id, amount: 150 });
  await move(ledger.pay, "tip", { from: ben.id, to: cleo.id, amount: 150 });
  expect(await wallet(cleo)).toMatchObject({ spendable: 100, earned: 50 });
  await move(ledger.pay, "winnings", { from: cleo.id, to: ana.id, amount: 150 });
  expect(await wallet(ana)).toMatchObject({ spendable: 150, earned: 0 });
});

test("a chargeback on spent credits is a debt that stops spending and payouts until it is paid", async () => {
  const user = await userWith({ bought: 100, earned: 500 });
  await move(ledger.takeBack, "purchase_reversed", { userId: user.id, amount: 400 });
  expect(await wallet(user)).toMatchObject({ spendable: 0, earned: 500, debt: 300 });
  const inDebt = { code: "in_debt" };
  await expect(move(ledger.pay, "tip", { from: user.id, to: "revenue", amount: 1 })).rejects.toMatchObject(
    inDebt,
  );
  const payout = { userId: user.id, escrow: "payout:0", amount: 1 };
  await expect(move(ledger.reserveEarnings, "payout", payout)).rejects.toMatchObject(inDebt);
  await move(ledger.deposit, "purchase", { userId: user.id, amount: 120 });
  await move(ledger.repayDebt, "debt_repaid", { userId: user.id });
  expect(await wallet(user)).toMatchObject({ spendable: 0, earned: 320, debt: 0 });
});

test("only admins grant, a repeated key grants once, and the treasury carries it", async () => {
  const [admin, user] = [await site.user({ role: "admin" }), await site.user()];
  const grant = { userId: user.id, amount: 70, reason: "Welcome" };
  const before = await admin.get("/api/admin/treasury");
  expect(await refusal(user.send("POST", "/api/admin/credits", grant))).toBe("403 role_required");
  const toNobody = { ...grant, userId: 999_999 };
  expect(await refusal(admin.send("POST", "/api/admin/credits", toNobody))).toBe("404 not_found");
  await Promise.all([1, 2].map(() => admin.post("/api/admin/credits", grant, { "idempotency-key": "a" })));
  expect(await wallet(user)).toMatchObject({ spendable: 70 });
  expect((await admin.get("/api/admin/treasury")).treasury).toBe(before.treasury - 70);
});

test("verify names an escrow that holds the wrong amount", async () => {
  await move(ledger.hold, "ticket", { from: "treasury", escrow: "ticket:2", amount: 5 });
  const faults = await ledger.verifyEscrows(site.db, "ticket", sql`select 'ticket:3' as escrow, 7 as amount`);
  expect(faults.sort()).toEqual([
    "The escrow ticket:2 holds 5 credits and should hold 0.",
    "The escrow ticket:3 holds 0 credits and should hold 7.",
  ]);
  await move(ledger.refund, "refund", { escrow: "ticket:2" });
});

test("earnings become payable after the holding period", async () => {
  const user = await userWith({ earned: 500 });
  await site.moveClockOnly(13 * DAY);
  expect(await ledger.loadWallet(site.platform, site.db, user.id)).toMatchObject({ payable: 0 });
  await site.moveClockOnly(DAY);
  expect(await ledger.loadWallet(site.platform, site.db, user.id)).toMatchObject({ payable: 500 });
});
