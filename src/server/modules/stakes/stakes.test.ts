import { expect, test } from "vitest";
import { refusal, useSite } from "../../testing/index.ts";
import { Stage, secondsAhead } from "../battles/testing/stage.ts";
import { pay } from "../ledger/index.ts";

const site = useSite({ env: { PAID_CONTESTS: "on" } });
const DAY = 86_400;
const STAKES = { entryFee: 501, prize: 1000, runnerUpPrize: 400, bonus: 51 };

async function funded(amount, columns) {
  const user = await site.user(columns);
  const cause = { key: `grant:${user.id}`, kind: "grant", memo: "Test" };
  await pay(site.platform, site.db, { ...cause, from: "treasury", to: user.id, amount });
  return user;
}

/** Everyone starts with just what the terms ask of them. */
async function open(terms = {}, people = {}) {
  const cast = { host: await funded(1451), ana: await funded(501), ben: await funded(501), ...people };
  return Stage.open(site, { ...STAKES, ...terms }, cast);
}

async function filled(terms, people) {
  const stage = await open(terms, people);
  await stage.enter(stage.ana);
  await stage.enter(stage.ben);
  return stage;
}

async function played(forAna, forBen, terms, people) {
  const stage = await filled(terms, people);
  await stage.playRound(forAna, forBen);
  return stage;
}

/** Each of host, Ana and Ben as `spendable/earned`. */
async function wallets({ host, ana, ben }) {
  const all = await Promise.all([host, ana, ben].map((user) => user.get("/api/wallet")));
  return all.map(({ spendable, earned }) => `${spendable}/${earned}`).join(" ");
}

const rule = (stage, moderator, ruling) => stage.act(moderator, "rulings", { reason: "As seen", ...ruling });
const statusOf = async (stage) => (await stage.read()).status;

test("a result waits for both entrants and the host's bonus, then pays once", async () => {
  const stage = await played(2, 1);
  const { host, ana, ben } = stage;
  expect(await stage.read()).toMatchObject({ status: "review", winnerEntryId: ana.entry.id });
  expect(await refusal(stage.act(host, "accept"))).toBe("403 not_entrant");
  expect(await refusal(stage.act(ben, "withdraw"))).toBe("409 voting_closed");
  await Promise.all([ana, ana, ben, ben].map((entrant) => stage.act(entrant, "accept")));
  expect([await statusOf(stage), await wallets(stage)]).toEqual(["review", "0/0 0/0 0/0"]);

  expect(await refusal(stage.act(ana, "bonus", { entryId: ana.entry.id }))).toBe("403 not_host");
  await Promise.all([1, 2].map(() => stage.act(host, "bonus", { entryId: ben.entry.id })));
  expect([await statusOf(stage), await wallets(stage)]).toEqual(["completed", "0/300 0/1702 0/451"]);
});

test("a review that lapses gives the bonus to the winner, and halves a draw", async () => {
  const [win, draw] = [await played(0, 1), await played(1, 1)];
  await site.moveClock(DAY);
  expect(await wallets(win)).toBe("0/300 0/400 0/1753");
  expect(await wallets(draw)).toBe("0/300 0/1077 0/1076");
});

test("leaving refunds while open, pays the pot before the start, and all but the runner-up's once live", async () => {
  const early = await open();
  await early.enter(early.ana);
  await early.act(early.ana, "withdraw");
  expect(await wallets(early)).toBe("0/0 501/0 501/0");

  const scheduled = await filled({ startsAt: await secondsAhead(site, 3600) });
  await scheduled.act(scheduled.ana, "withdraw");
  expect(await wallets(scheduled)).toBe("1451/300 0/0 0/702");

  const live = await filled();
  await live.act(live.ana, "withdraw");
  expect(await refusal(live.act(live.ana, "dispute", { reason: "Oops" }))).toBe("409 forfeited");
  await live.act(live.ben, "accept");
  expect(await wallets(live)).toBe("400/300 0/0 0/1753");
});

test("fees need an adult who can pay, who is not the host, and who saw this fee", async () => {
  const stage = await open();
  const enter = async (user, fields) =>
    refusal(stage.act(user, "entries", { mediaId: await site.video(user), ...fields }));
  expect(await enter(stage.host)).toBe("403 is_host");
  expect(await enter(await funded(500))).toBe("409 not_enough_credits");
  const birthDate = `${new Date().getFullYear() - 15}-01-01`;
  expect(await enter(await funded(501, { birthDate }))).toBe("403 adults_only");
  expect(await enter(stage.ana, { entryFee: 500 })).toBe("409 terms_changed");
  expect((await stage.read()).entries).toEqual([]);
  for (const entryFee of [499, 50_001, 500.5, -500]) {
    expect(await refusal(stage.host.send("PATCH", stage.path, { entryFee }))).toBe("400 bad_input");
  }
});

test("new terms change the escrow, and no votes gives everything back", async () => {
  const stage = await open();
  await stage.host.patch(stage.path, { prize: 10 });
  expect(await refusal(stage.host.send("PATCH", stage.path, { prize: 1001 }))).toBe("409 not_enough_credits");
  await stage.enter(stage.ana);
  await stage.enter(stage.ben);
  expect(await wallets(stage)).toBe("990/0 0/0 0/0");
  await stage.playRound(0, 0);
  expect(await wallets(stage)).toBe("1451/0 501/0 501/0");
});

test("an involved admin rules only where nobody else can, and is labelled", async () => {
  const stage = await played(1, 0, {}, { ben: await funded(501, { role: "admin" }) });
  await rule(stage, stage.ben, { action: "extend", seconds: 60 });
  expect(await stage.read()).toMatchObject({ status: "live", winnerEntryId: null });
  expect((await site.guest().get(`${stage.path}/review`)).rulings).toMatchObject([{ involved: true }]);

  const moderator = await site.user({ role: "moderator" });
  expect(await refusal(rule(stage, stage.ben, { action: "cancel" }))).toBe("403 involved");
  await rule(stage, moderator, { action: "cancel" });
  expect(await wallets(stage)).toBe("1451/0 501/0 501/0");
});

test("a dispute holds settlement until a moderator decides, or for seven days", async () => {
  const moderator = await site.user({ role: "moderator" });
  const stages = [await played(1, 0), await played(1, 0), await played(1, 0)];
  const [upheld, overturned, ignored] = stages;
  for (const stage of stages) await stage.act(stage.ben, "dispute", { reason: "That clip is stolen" });
  expect(await refusal(upheld.act(upheld.ben, "dispute", { reason: "Again" }))).toBe("409 already_disputed");
  expect((await site.guest().get(`${upheld.path}/review`)).disputes).toEqual([]);
  expect((await moderator.get(`${upheld.path}/review`)).disputes).toMatchObject([{ isOpen: true }]);
  expect((await moderator.get("/api/notifications"))[0]).toMatchObject({ kind: "battle_dispute" });
  await site.moveClock(2 * DAY);

  await rule(upheld, moderator, { action: "uphold" });
  await rule(overturned, moderator, { action: "disqualify", entryId: overturned.ana.entry.id });
  expect(await Promise.all(stages.map(statusOf))).toEqual(["completed", "review", "review"]);
  await site.moveClock(5 * DAY);
  expect(await wallets(overturned)).toBe("400/300 0/0 0/1753");
  expect(await wallets(ignored)).toBe("0/300 0/1753 0/400");
});

test("an official battle draws its arena's prizes from the treasury, and a bot's go back there", async () => {
  const admin = await site.user({ role: "admin" });
  const treasury = async () => (await admin.get("/api/admin/treasury")).treasury;
  const official = { title: "Official", arena: "gaming", official: true };
  expect(await refusal((await site.user()).send("POST", "/api/battles", official))).toBe("403 not_admin");
  const cast = { host: admin, ana: await site.user({ kind: "bot" }), ben: await site.user() };
  const before = await treasury();
  const stage = await Stage.open(site, official, cast);
  expect(await stage.read()).toMatchObject({ host: null, prize: 10_000, runnerUpPrize: 5000, bonus: 2500 });
  await stage.enter(stage.ana);
  await stage.enter(stage.ben);
  await stage.playRound(1, 0);
  await site.moveClock(DAY);
  expect([await wallets(stage), before - (await treasury())]).toEqual(["0/0 0/0 0/5000", 5000]);
});

test("a challenge's prize goes with its first battles only", async () => {
  const admin = await site.user({ role: "admin" });
  const terms = {
    title: "Sprint",
    type: "speed",
    difficulty: "expert",
    timeLimit: "ongoing",
    arena: "dance",
  };
  const { id } = await admin.post("/api/challenges", { ...terms, prize: 700, prizeCount: 1 });
  const seen = [];
  for (const user of await site.users(3)) {
    const joined = await user.post(`/api/challenges/${id}/join`, { mediaId: await site.video(user) });
    seen.push([(await user.get(`/api/battles/${joined.myStanding.battleId}`)).prize, joined.prizesLeft]);
  }
  expect(seen).toEqual([
    [700, 1],
    [700, 0],
    [0, 0],
  ]);
});
