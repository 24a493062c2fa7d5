import fc from "fast-check";
import { expect, test } from "vitest";
import { refusal, useSite } from "../../testing/index.ts";
import { setSuspended } from "../accounts/index.ts";
import { meterAfter } from "./pricing.ts";
import { reportableAd } from "./reportable.ts";

const DAY = 24 * 60 * 60;
const TARGET = "https://example.com/shoes";

const site = useSite();

async function advertiser(columns) {
  const [owner, admin] = [await site.user(columns), await site.user({ role: "admin" })];
  await admin.post("/api/admin/credits", { userId: owner.id, amount: 1000, reason: "For ads" });
  const draft = {
    brand: "Loop",
    title: "Shoes",
    targetUrl: TARGET,
    budget: 505,
    mediaId: await site.video(owner),
  };
  const submit = (fields, key = "first") =>
    owner.send("POST", "/api/ads", { ...draft, ...fields }, { "idempotency-key": key });
  return { owner, admin, submit };
}

async function runningAd() {
  const { owner, admin, submit } = await advertiser();
  const { body } = await submit();
  return { owner, admin, ad: await admin.post(`/api/admin/ads/${body.id}/approve`) };
}

const report = (viewer, { id }, interactionType) =>
  viewer.send("POST", "/api/ads/interaction", { adId: id, interactionType, userId: null });
const click = (viewer, { id }) =>
  viewer.send("POST", `/api/ads/${id}/click`, {
    userId: 1,
    targetUrl: "https://example.org/",
    deviceType: "web",
    sessionId: "s1",
  });
const served = async (viewer, ad) => (await viewer.get("/api/ads/active")).find(({ id }) => id === ad.id);
const spendable = async (owner) => (await owner.get("/api/wallet")).spendable;

test("an ad holds its budget once, and only admins see it until they approve it", async () => {
  const { owner, admin, submit } = await advertiser();
  const [{ body: ad }, retry] = await Promise.all([submit(), submit()]);
  expect([retry.body.id, await spendable(owner)]).toEqual([ad.id, 495]);
  expect(await refusal(submit({ title: "Boots" }))).toBe("409 key_reused");
  expect(await refusal(submit({}, "second"))).toBe("409 not_enough_credits");

  const guest = site.guest();
  const fileStatus = async (reader) => (await reader.send("GET", ad.media.posterUrl)).status;
  expect([await served(guest, ad), await fileStatus(guest), await fileStatus(admin)]).toEqual([
    undefined,
    404,
    200,
  ]);
  expect((await click(guest, ad)).status).toBe(404);
  expect(await refusal(owner.send("POST", `/api/ads/${ad.id}/resume`))).toBe("409 wrong_status");
  expect((await owner.send("POST", `/api/admin/ads/${ad.id}/approve`)).status).toBe(403);
  expect(await admin.get("/api/admin/ads")).toMatchObject([{ id: ad.id }]);

  await admin.post(`/api/admin/ads/${ad.id}/approve`);
  const shown = await served(guest, ad);
  expect(shown).toMatchObject({
    mediaType: "video",
    imageUrl: ad.media.posterUrl,
    callToAction: "Learn More",
  });
  expect(shown).not.toHaveProperty("budget");
  expect(await fileStatus(guest)).toBe(200);
});

test("admins are told of an ad for as long as it waits", async () => {
  const { admin, submit } = await advertiser();
  const { body: ad } = await submit();
  expect(await admin.get("/api/notifications")).toMatchObject([{ kind: "ad_submitted", title: "“Shoes”" }]);
  await admin.post(`/api/admin/ads/${ad.id}/approve`);
  expect(await admin.get("/api/notifications")).toEqual([]);
});

test("an ad's file can't be changed until the ad is over", async () => {
  const { owner, ad } = await runningAd();
  const file = `/api/media/${ad.media.id}`;
  const describe = () => owner.send("PATCH", file, { altText: "Something else" });
  expect(await refusal(describe())).toBe("409 media_frozen");
  expect(await refusal(owner.send("DELETE", `${file}/captions/en`))).toBe("409 media_frozen");
  await owner.post(`/api/ads/${ad.id}/end`);
  expect((await describe()).status).toBe(200);
});

test("a target must be a plain web address, and an advertiser an adult", async () => {
  const { submit } = await advertiser({ birthDate: `${new Date().getFullYear() - 15}-01-01` });
  for (const targetUrl of [
    "javascript:alert(1)",
    "/arena",
    "example.com",
    "https://bank.example@example.com/",
  ])
    expect((await submit({ targetUrl })).body.field, targetUrl).toBe("targetUrl");
  expect((await submit()).status).toBe(403);
});

test("each viewer counts once a day, the advertiser never, and no address is kept", async () => {
  const { owner, ad } = await runningAd();
  const [fan, guest] = [await site.user(), site.guest()];
  for (const viewer of [fan, guest, owner]) {
    const kinds = ["impression", "impression", "click", "like", "like", "share"];
    await Promise.all(kinds.map((kind) => report(viewer, ad, kind)));
    expect((await click(viewer, ad)).body).toEqual({ targetUrl: TARGET });
  }
  const stored = ["adMarks", "rateLimits"].map((table) => site.db.selectFrom(table).selectAll().execute());
  expect(JSON.stringify(await Promise.all(stored))).not.toContain("127.0.0.1");

  await site.moveClockOnly(DAY);
  await site.runJob("ads:sweep");
  expect(await site.db.selectFrom("adMarks").select("kind").execute()).toEqual([{ kind: "like" }]);
  expect(await served(fan, ad)).toMatchObject({ isLiked: true, impressions: 2 });
  await fan.delete(`/api/ads/${ad.id}/like`);
  await report(fan, ad, "impression");
  expect(await owner.get(`/api/ads/${ad.id}/report`)).toMatchObject([
    { impressions: 1, clicks: 0, likes: 0, shares: 0, spent: 0 },
    { impressions: 2, clicks: 2, likes: 1, shares: 2, spent: 20 },
  ]);
  expect((await fan.send("GET", `/api/ads/${ad.id}/report`)).status).toBe(404);
});

test("the 21st click in a minute is refused, by either call", async () => {
  const [{ ad }, fan] = [await runningAd(), await site.user()];
  const allowed = await Promise.all(Array.from({ length: 20 }, () => click(fan, ad)));
  expect(allowed.every(({ status }) => status === 200)).toBe(true);
  expect(await refusal(click(fan, ad))).toBe("429 too_fast");
  expect(await refusal(report(fan, ad, "click"))).toBe("429 too_fast");
});

test("a crowd clicking at once spends the budget exactly", async () => {
  const [{ owner, ad }, crowd] = [await runningAd(), await site.users(60)];
  const clicks = await Promise.all(crowd.map((fan) => click(fan, ad)));
  expect(clicks.every(({ status }) => status === 200)).toBe(true);
  expect(await owner.get("/api/ads/mine")).toMatchObject([{ status: "ended", spent: 505, clicks: 51 }]);
  expect([await served(owner, ad), await spendable(owner)]).toEqual([undefined, 495]);
});

test("pausing and blocks hide an ad, and ending or rejecting it refunds the rest once", async () => {
  const [ended, rejected, [fan, other]] = [await runningAd(), await runningAd(), await site.users(2)];
  for (const { ad } of [ended, rejected]) await click(fan, ad);
  await fan.post(`/api/users/${rejected.owner.id}/block`);
  expect(await served(fan, rejected.ad)).toBeUndefined();

  const path = `/api/ads/${ended.ad.id}`;
  expect((await fan.send("POST", `${path}/end`)).status).toBe(404);
  await ended.owner.post(`${path}/pause`);
  await click(other, ended.ad);
  expect(await served(other, ended.ad)).toBeUndefined();
  expect(await ended.owner.post(`${path}/resume`)).toMatchObject({ status: "active", clicks: 1 });

  const reject = () =>
    rejected.admin.post(`/api/admin/ads/${rejected.ad.id}/reject`, { reason: "Misleading" });
  await Promise.all([1, 2].flatMap(() => [ended.owner.post(`${path}/end`), reject()]));
  expect([await spendable(ended.owner), await spendable(rejected.owner)]).toEqual([990, 990]);
  expect(await refusal(ended.owner.send("POST", `${path}/resume`))).toBe("409 wrong_status");
  expect(await rejected.owner.get("/api/notifications")).toContainEqual(
    expect.objectContaining({ kind: "ad_rejected", detail: "Misleading" }),
  );
});

test("spend only grows, never passes the budget, and is within a credit of the exact price", () => {
  const price = fc.integer({ min: 1, max: 3_000 });
  const terms = fc.record({
    budget: price,
    pricePerThousand: price,
    pricePerClick: fc.integer({ min: 1, max: 50 }),
  });
  const kinds = fc.array(fc.constantFrom("impression", "click", "like"), { maxLength: 200, size: "max" });
  const holds = fc.property(terms, kinds, (agreed, happenings) => {
    let ad = { ...agreed, impressions: 0, clicks: 0, spent: 0 };
    let thousandths = 0;
    return happenings.every((kind) => {
      const before = ad.spent;
      ad = { ...ad, ...meterAfter(ad, kind) };
      thousandths += { impression: ad.pricePerThousand, click: ad.pricePerClick * 1000, like: 0 }[kind];
      const unbilled = Math.min(thousandths, ad.budget * 1000) - ad.spent * 1000;
      return ad.spent >= before && unbilled >= 0 && unbilled < 1000;
    });
  });
  fc.assert(holds, { seed: 20 });
});

test("a suspended advertiser's ad is neither shown nor charged, and can be ended; nor can they be tipped", async () => {
  const { owner, ad } = await runningAd();
  const reader = await site.user();
  await setSuspended(site.platform, site.db, owner.id, true);
  expect(await served(reader, ad)).toBeUndefined();
  await click(reader, ad);
  expect(await owner.get("/api/ads/mine")).toMatchObject([{ stoppedBy: "suspension", spent: 0, clicks: 0 }]);
  await owner.post(`/api/ads/${ad.id}/end`);
  expect(await spendable(owner)).toBe(1000);
  const tip = reader.send(
    "POST",
    "/api/tips",
    { toUserId: owner.id, amount: 1 },
    { "idempotency-key": "tip" },
  );
  expect(await refusal(tip)).toBe("403 tips_off");
});

test("a removed ad says so, and shows no file", async () => {
  const { owner, ad } = await runningAd();
  await reportableAd(site.platform).remove(site.db, ad.id);
  expect(await owner.get("/api/ads/mine")).toMatchObject([{ stoppedBy: "removal", media: null }]);
});
