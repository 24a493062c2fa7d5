import { describe, expect, test } from "vitest";
import { PARTNERSHIP_LIMITS, STAGE_DAYS } from "../../../contract/partnerships.ts";
import { refusal, useSite } from "../../testing/index.ts";
import { Stage } from "../battles/testing/stage.ts";
import { pay } from "../ledger/index.ts";
import { hasSignedAgreement, loadTicketPrice } from "./index.ts";

const DAY = 24 * 60 * 60;
const SIGNATURE = {
  influencerName: "Ana Example",
  taxId: "0042",
  agreementDate: "2001-01-01T00:00:00.000Z",
  revenueSplit: { influencer: 80, platform: 20 },
};

const site = useSite({ env: { PAID_CONTESTS: "on" } });

let serial = 0;
const move = (fields) =>
  pay(site.platform, site.db, { key: `test:${++serial}`, memo: "Test", from: "treasury", ...fields });
const sign = (user, changes) => user.send("POST", "/api/influencers/agreement", { ...SIGNATURE, ...changes });

describe("the agreement", () => {
  test("is checked, dated by the site, and shown to its signer alone", async () => {
    const [ana, ben] = await site.users(2);
    const faults = [
      { influencerName: " " },
      { taxId: "12345" },
      { taxId: "12a4" },
      { agreementDate: "today" },
      { revenueSplit: { influencer: 90, platform: 10 } },
    ];
    for (const fault of faults) expect((await sign(ana, fault)).status).toBe(400);
    expect(await hasSignedAgreement(site.db, ana.id)).toBe(false);

    const { body } = await sign(ana);
    expect(body).toMatchObject({ version: 1, taxId: "0042", businessName: "" });
    expect(body.agreementDate).not.toBe(SIGNATURE.agreementDate);
    await sign(ana, { businessName: "Ana Ltd" });
    expect(await ana.get("/api/influencers/agreement")).toEqual({
      agreement: { ...body, businessName: "Ana Ltd" },
    });
    expect(await ben.get("/api/influencers/agreement")).toEqual({ agreement: null });
  });

  test("opens the ticket price, from $1 to $50", async () => {
    const ana = await site.user();
    const setPrice = (price) => ana.send("PUT", "/api/influencers/tickets", { price });
    expect(await refusal(setPrice(100))).toBe("403 agreement_needed");
    await sign(ana);
    for (const price of [99, 5001, 100.5]) expect((await setPrice(price)).status).toBe(400);
    await setPrice(5000);
    expect(await loadTicketPrice(site.db, ana.id)).toBe(5000);
  });
});

describe("the dashboard", () => {
  const EARNINGS = "/api/influencers/earnings";

  test("sums, charts and lists income, of which the oldest is paid first", async () => {
    const ana = await site.user();
    await move({ to: ana.id, kind: "winnings", amount: 8000, at: new Date(Date.now() - 40 * DAY * 1000) });
    await move({ to: ana.id, kind: "tip", amount: 202 });
    const statuses = async () => (await ana.get(`${EARNINGS}/transactions`)).map(({ status }) => status);
    await move({ from: ana.id, to: "revenue", kind: "ad_spend", amount: 7999 });
    expect(await statuses()).toEqual(["pending", "pending"]);
    await move({ from: ana.id, to: "revenue", kind: "ad_spend", amount: 1 });
    expect(await statuses()).toEqual(["pending", "paid"]);
    await move({ to: ana.id, kind: "grant", amount: 5000 });

    expect(await ana.get(EARNINGS)).toMatchObject({
      totalEarnings: 8202,
      thisMonth: 202,
      platformFee: 1640,
      netEarnings: 6562,
      pendingPayouts: 0,
      completedPayouts: 0,
    });
    expect(await ana.get(`${EARNINGS}/transactions?type=Battle+Win`)).toMatchObject([
      { amount: 8000, status: "paid" },
    ]);
    const amounts = async (by) => (await ana.get(`${EARNINGS}/chart?by=${by}`)).map(({ amount }) => amount);
    expect(await amounts("day")).toEqual([...Array(29).fill(0), 202]);
    for (const by of ["week", "month"]) expect((await amounts(by)).filter(Boolean)).toEqual([8000, 202]);
  });

  test("keeps users' text as text in the CSV", async () => {
    const ana = await site.user();
    await move({ to: ana.id, kind: "tip", amount: 5, memo: '=SUM(1,2);"é"' });
    const { headers, body } = await ana.send("GET", `${EARNINGS}/transactions.csv`);
    expect(headers.get("content-disposition")).toMatch(/^attachment/);
    expect(body.toString()).toContain(`"Tips","'=SUM(1,2);""é""",5,"pending",0\r\n`);
  });

  test("shows views and completion, but no split that is hidden", async () => {
    const stage = await Stage.filled(site, { votingMode: "timed" });
    const { ana, ben, host } = stage;
    const post = await ana.post("/api/posts", { content: "Clip", mediaId: await site.video(ana) });
    for (const [watcher, completion] of [
      [ana, 1],
      [ben, 0.8],
      [ben, 0.1],
      [host, 0.4],
    ]) {
      await watcher.post(`/api/entries/${ana.entry.id}/view`, { completion });
      await watcher.post(`/api/posts/${post.id}/view`, { completion });
    }
    await stage.crowdVotes(ana, 1);
    const audience = { views: 2, completion: 60 };
    expect(await ana.get("/api/influencers/clips")).toMatchObject([audience]);
    expect(await ana.get("/api/influencers/battles")).toMatchObject([
      {
        ...audience,
        battle: { totalVotes: 1, entries: [{ votes: null }, { votes: null }], rounds: [{ split: null }] },
      },
    ]);
  });
});

describe("a partnership", () => {
  async function meet() {
    const [sponsor, creator] = await site.users(2);
    await Promise.all([move({ to: sponsor.id, kind: "grant", amount: 5000 }), sign(creator)]);
    const terms = {
      username: creator.username,
      kind: "sponsorship",
      title: "Shoes",
      brief: "Wear them",
      amount: 1000,
    };
    const offer = (changes, headers) =>
      sponsor.send("POST", "/api/partnerships", { ...terms, ...changes }, headers);
    const balances = async () => [
      (await sponsor.get("/api/wallet")).spendable,
      (await creator.get("/api/wallet")).earned,
    ];
    return { sponsor, creator, offer, balances };
  }
  const step = (user, { id }, name, body) => user.send("POST", `/api/partnerships/${id}/${name}`, body);
  const share = (user, fields) => user.post("/api/posts", { content: "New shoes", ...fields });

  async function deliver(creator, deal) {
    await step(creator, deal, "accept");
    const post = await share(creator);
    await step(creator, deal, "deliver", { postId: post.id });
    return post;
  }

  async function wait(days) {
    await site.moveClockOnly(days * DAY);
    await site.runJob("creators:settle-due");
  }

  test("holds once, labels the post and pays once, however often each step is sent", async () => {
    const { sponsor, creator, offer, balances } = await meet();
    const [{ body: deal }] = await Promise.all(
      [1, 2, 3].map(() => offer({}, { "idempotency-key": "retried" })),
    );
    expect(await balances()).toEqual([4000, 0]);
    expect(await refusal(step(sponsor, deal, "release"))).toBe("409 wrong_status");
    expect(await refusal(step(await site.user(), deal, "accept"))).toBe("404 not_found");

    const post = await deliver(creator, deal);
    expect((await site.guest().get(`/api/posts/${post.id}`)).sponsor.id).toBe(sponsor.id);
    expect(await refusal(step(creator, deal, "release"))).toBe("403 wrong_party");
    expect(await refusal(step(sponsor, deal, "withdraw"))).toBe("409 wrong_status");
    await Promise.all([1, 2, 3].map(() => step(sponsor, deal, "release")));
    expect(await balances()).toEqual([4000, 1000]);

    const news = async (user) => (await user.get("/api/notifications")).map(({ detail }) => detail);
    expect(await news(creator)).toEqual(["Paid to the creator · $10.00", "New offer · $10.00"]);
    expect(await news(sponsor)).toEqual(["Post delivered · $10.00", "Accepted · $10.00"]);
  });

  test("takes only the creator's own new, public, unsponsored post", async () => {
    const { sponsor, creator, offer } = await meet();
    const old = await share(creator);
    const [{ body: first }, { body: second }] = [await offer(), await offer()];
    const used = await deliver(creator, first);
    await step(creator, second, "accept");
    for (const { id } of [old, used, await share(sponsor), await share(creator, { privacy: "friends" })]) {
      expect(await refusal(step(creator, second, "deliver", { postId: id }))).toBe("400 bad_sponsorship");
    }
  });

  test("is refunded when declined or withdrawn, and only one of two racing steps wins", async () => {
    const { sponsor, creator, offer, balances } = await meet();
    const { body: deal } = await offer();
    const replies = await Promise.all([step(creator, deal, "decline"), step(sponsor, deal, "withdraw")]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(await balances()).toEqual([5000, 0]);
  });

  test("needs credits, another person, room, and an agreement to accept", async () => {
    const { sponsor, offer } = await meet();
    expect(await refusal(offer({ amount: 5001 }))).toBe("409 not_enough_credits");
    expect(await refusal(offer({ username: sponsor.username }))).toBe("400 is_self");
    expect(await sponsor.get("/api/partnerships?as=sponsor")).toEqual([]);

    const unsigned = await site.user();
    const offerSmall = () => offer({ username: unsigned.username, amount: 500 });
    const replies = await Promise.all(Array.from({ length: PARTNERSHIP_LIMITS.unanswered }, offerSmall));
    expect(await refusal(offerSmall())).toBe("409 too_many_offers");
    expect(await refusal(step(unsigned, replies[0].body, "accept"))).toBe("403 agreement_needed");
  });

  test("can't start across a block", async () => {
    const { sponsor, creator, offer } = await meet();
    const { body: deal } = await offer();
    await creator.post(`/api/users/${sponsor.id}/block`);
    expect(await refusal(offer())).toBe("403 unavailable");
    expect(await refusal(step(creator, deal, "accept"))).toBe("403 unavailable");
    expect(await creator.get("/api/partnerships")).toEqual([]);
    expect((await step(sponsor, deal, "withdraw")).status).toBe(200);
    expect(JSON.stringify(await creator.get("/api/notifications"))).not.toContain("Withdrawn");
  });

  test("settles by itself: a post still on show is paid, and all else refunded", async () => {
    const { sponsor, creator, offer, balances } = await meet();
    const deals = [];
    while (deals.length < 5) deals.push((await offer()).body);
    const [shown, deleted, hidden, unanswered, undelivered] = deals;
    await deliver(creator, shown);
    await creator.delete(`/api/posts/${(await deliver(creator, deleted)).id}`);
    await creator.patch(`/api/posts/${(await deliver(creator, hidden)).id}`, { privacy: "private" });
    await step(creator, undelivered, "accept");

    for (const gone of [deleted, hidden])
      expect(await refusal(step(sponsor, gone, "release"))).toBe("409 post_gone");
    await wait(0);
    expect(await balances()).toEqual([1000, 0]);

    await wait(STAGE_DAYS.delivered);
    expect(await balances()).toEqual([2000, 1000]);
    await site.moveClockOnly((STAGE_DAYS.offered - STAGE_DAYS.delivered) * DAY);
    expect((await step(creator, unanswered, "accept")).status).toBe(409);
    await wait(STAGE_DAYS.accepted - STAGE_DAYS.offered);
    expect(await balances()).toEqual([4000, 1000]);
    const made = await sponsor.get("/api/partnerships?as=sponsor");
    expect(made.map(({ status }) => status)).toEqual(["expired", "expired", "expired", "expired", "paid"]);
  });
});
