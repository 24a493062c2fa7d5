import { afterEach, beforeAll, expect, test } from "vitest";
import { calls } from "../contract/api/index.ts";
import { PRESETS } from "../contract/features.ts";
import { Stage } from "./modules/battles/testing/stage.ts";
import { takeBack } from "./modules/ledger/index.ts";
import { leave, member, offer } from "./modules/privacy/testing/people.ts";
import { freshKey, refusal, useSite } from "./testing/index.ts";

const DAY = 24 * 60 * 60;
const OFF = "403 feature_off";
const site = useSite({ env: { PAID_CONTESTS: "on" } });
let admin = null;
const switchTo = (features) => admin.patch("/api/admin/site", { features });
const featuresNow = async () => (await site.guest().get("/api/site")).features;

beforeAll(async () => {
  admin = await site.user({ role: "admin" });
});
afterEach(() => switchTo(PRESETS.everything));

test.each([
  ["ads", /^(admin\/)?ads/],
  [
    "wallet",
    /^(admin\/)?(wallet|tips|influencers|partnerships|ads|credits|transfers|treasury|payouts)|tip-terms|^live.*(tips|ticket)/,
  ],
  ["live", /^live(?!.hook)/],
  ["assistant", /^ai\/(generate|chat|content-ideas)/],
  ["voice", /^ai\/(tts|hear)/],
  ["stories", /stories/],
  ["music", /^music(?!.*demand)/],
  ["messages", /^conversations/],
])("with %s off, exactly its calls refuse", async (name, itsPaths) => {
  await switchTo({ [name]: false });
  const names = Object.keys(calls).filter((call) => /^(GET|POST|PUT|PATCH|DELETE) \/api\//.test(call));
  const refused = [];
  for (const call of names.filter((call) => calls[call].feature !== "demo")) {
    const [method, path] = call.replace(/:\w+/g, "0").split(" ");
    const { body } = await site.guest().send(method, path);
    if (body?.code === "feature_off") refused.push(call);
  }
  expect(refused).toEqual(names.filter((call) => itsPaths.test(call.split(" /api/")[1])));
});

test("switches that aren't named stay, ads follow the wallet, and open screens and the log hear of it", async () => {
  expect(await featuresNow()).toEqual(PRESETS.everything);
  const screen = await site.guest().listen("site:1");
  await Promise.all([switchTo({ stories: false }), switchTo({ wallet: false }), switchTo({ wallet: false })]);
  expect(await featuresNow()).toEqual({ ...PRESETS.everything, stories: false, wallet: false, ads: false });
  await expect.poll(() => screen.updates.length).toBeGreaterThan(0);
  await switchTo({ wallet: true });
  expect(await featuresNow()).toEqual({ ...PRESETS.everything, stories: false });
  const log = await admin.get("/api/admin/audit?limit=3");
  expect(log.map(({ detail }) => detail).sort()).toEqual(["Stories", "Wallet", "Wallet"]);

  const unknown = admin.send("PATCH", "/api/admin/site", { features: { battles: false } });
  expect(await refusal(unknown)).toBe("400 bad_input");
});

test("the guide's contents and the integration page name nothing that is off", async () => {
  async function named() {
    const pages = (await site.guest().get("/api/guide")).map(({ slug }) => slug);
    const { api_endpoints } = await admin.get("/api/config/app-integration");
    const { protections } = await admin.get("/api/security/health");
    return [...pages, ...Object.values(api_endpoints), ...protections].filter((text) =>
      /^(ads|credits|streaming|Ad-click)|live-videos/.test(text),
    );
  }
  expect(await named()).toHaveLength(5);
  await switchTo({ wallet: false, live: false });
  expect(await named()).toEqual([]);
});

test("with the wallet off nothing new is staked, and what is in escrow is paid as promised", async () => {
  const [host, ana, ben] = await Promise.all([member(site), member(site, {}, 1), member(site, {}, 1)]);
  const stage = await Stage.open(site, { prize: 700 }, { host, ana, ben });
  const paid = await Stage.open(site, { entryFee: 500 }, { host: ana, ana: host, ben });
  await host.post("/api/tips", { toUserId: ana.id, amount: 100 }, freshKey());
  await site.drainJobs();
  const kinds = async (path) => (await ana.get(path)).map(({ kind }) => kind);
  await switchTo({ wallet: false });

  const terms = { title: "New", arena: "dance" };
  for (const [who, path, body] of [
    [host, "/api/battles", { ...terms, prize: 1 }],
    [host, "/api/battles", { ...terms, entryFee: 500 }],
    [admin, "/api/battles", { ...terms, official: true, prize: 1 }],
    [host, "/api/tournaments", { ...terms, size: 4, prize: 1 }],
    [host, `${paid.path}/entries`, { mediaId: await site.video(host) }],
  ])
    expect(await refusal(who.send("POST", path, body))).toBe(OFF);
  expect(await admin.post("/api/battles", { ...terms, official: true })).toMatchObject({ prize: 0 });
  for (const path of ["/api/notifications", "/api/notification-settings"])
    expect(await kinds(path)).not.toContain("tip");

  await stage.enter(ana);
  await stage.enter(ben);
  await stage.playRound(1, 0);
  await site.moveClock(DAY);
  await switchTo({ wallet: true });
  const { spendable, earned } = await ana.get("/api/wallet");
  expect(spendable + earned).toBe(801);
  expect(await kinds("/api/notifications")).toContain("tip");
});

test("a debt or an offer that can't be reached keeps nobody from leaving", async () => {
  const [debtor, sponsor, creator] = await Promise.all([member(site, {}, 1), member(site), member(site)]);
  const chargeback = { key: "back:1", kind: "purchase_reversed", memo: "", userId: debtor.id, amount: 7 };
  await takeBack(site.platform, site.db, chargeback);
  expect((await offer(sponsor, creator)).status).toBe(200);
  await switchTo({ wallet: false });
  for (const user of [debtor, sponsor, creator]) {
    await leave(user);
    expect((await admin.send("GET", `/api/users/${user.id}`)).status).toBe(404);
  }
});

test("switching live off ends its streams, and calls off and refunds their battles", async () => {
  const [host, ana, ben] = await Promise.all([member(site), site.user(), site.user()]);
  const stage = await Stage.open(site, { streamed: true, prize: 700 }, { host, ana, ben });
  const stream = await ana.post("/api/live", { title: "Warm-up" });
  await switchTo({ live: false });
  await site.drainJobs();
  expect(await stage.read()).toMatchObject({ status: "cancelled" });
  expect(await host.get("/api/wallet")).toMatchObject({ spendable: 5_000, inEscrow: 0 });
  expect(
    await refusal(host.send("POST", "/api/battles", { title: "New", arena: "dance", streamed: true })),
  ).toBe(OFF);
  await switchTo({ live: true });
  expect(await ana.get(`/api/live/${stream.id}`)).toMatchObject({
    status: "ended",
    endReason: "switched_off",
  });
});
