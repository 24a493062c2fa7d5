import { expect, test } from "vitest";
import { useSite } from "../../testing/index.ts";
import { loadRatings } from "./index.ts";
import { rateBacklog, rateEntrantsOf, unsettleIdle } from "./rating.ts";
import { verifyRatings } from "./verify.ts";

const site = useSite();
const DAY = 86_400;

async function seat(pair, terms) {
  const defaults = { title: "Rated", arena: "dance", votingMode: "immediate", roundSeconds: 600 };
  const { id } = await pair[0].post("/api/battles", { ...defaults, ...terms });
  for (const creator of pair) {
    await creator.post(`/api/battles/${id}/entries`, { mediaId: await site.video(creator) });
  }
  return id;
}

/** The loser forfeits. */
async function beat(winner, loser, terms) {
  const id = await seat([winner, loser], terms);
  await loser.post(`/api/battles/${id}/withdraw`, {});
  await site.drainJobs();
  return id;
}

const ratingsOf = ({ id }) => site.guest().get(`/api/users/${id}/ratings`);
const historyOf = ({ id }) => site.guest().get(`/api/users/${id}/ratings/history`);
const board = (query) => site.guest().get(`/api/leaderboard?${query}`);

test("a live forfeit is rated once, in its arena and overall, and a backlog is rated alike", async () => {
  const [ana, ben, stranger] = await site.users(3);
  const id = await beat(ana, ben, { arena: "singing" });
  await Promise.all([rateEntrantsOf(site.platform, id), rateBacklog(site.platform)]);
  const expected = [
    { userId: ana.id, rating: 1662, provisional: true, wins: 1, losses: 0, crowns: 1, arena: "singing" },
    { userId: ben.id, rating: 1338, provisional: true, wins: 0, losses: 1, crowns: 0, arena: "singing" },
  ];
  expect(await board("arena=singing")).toMatchObject(expected);
  expect(await board("only=champions")).toMatchObject([expected[0]]);
  expect(await board("limit=1&offset=1")).toMatchObject([expected[1]]);
  expect(await board("arena=chef")).toEqual([]);
  expect((await loadRatings(site.db, [stranger.id], "singing")).get(stranger.id)).toBe(1500);

  await site.db.deleteFrom("ratingChanges").execute();
  expect(await verifyRatings(site.db)).toHaveLength(4);
  await site.db.deleteFrom("ratings").execute();
  await Promise.all([rateBacklog(site.platform), rateBacklog(site.platform)]);
  expect(await board("")).toMatchObject(expected);
});

test("a level vote is a draw, and a walkover or a battle without votes is nothing", async () => {
  const [ana, ben, ...fans] = await site.users(4);
  await beat(ana, ben, { startsAt: new Date(Date.now() + 30 * DAY * 1000).toISOString() });
  await seat([ana, ben]);
  const battleId = await seat([ana, ben]);
  const { entries } = await ana.get(`/api/battles/${battleId}`);
  for (const [index, fan] of fans.entries()) {
    await fan.post("/api/battles/vote", { battleId, entryId: entries[index].id });
  }
  await site.moveClock(600);
  await site.drainJobs();
  expect(await historyOf(ana)).toMatchObject([{ battleId, result: "draw", rating: 1500 }]);
});

test("rematches count for less, then for nothing, until the pair has stayed apart", async () => {
  const [ana, ben] = await site.users(2);
  for (const arena of ["dance", "dance", "viral", "dance", "actor"]) await beat(ana, ben, { arena });
  const history = await historyOf(ana);
  expect(history.map(({ weight }) => weight)).toEqual([1, 0.5, 0.25, 0, 0]);
  expect(history.slice(3).map(({ change }) => change)).toEqual([0, 0]);
  expect((await ratingsOf(ana))[0]).toMatchObject({ scope: "overall", wins: 5, provisional: true });

  await site.db
    .updateTable("ratingChanges")
    .set({ ratedAt: new Date(0) })
    .execute();
  await beat(ana, ben);
  expect((await historyOf(ana)).at(-1).weight).toBe(1);
});

test("opponents come nearest first, without the blocked or the suspended", async () => {
  const [ana, ben, cleo, dev] = await site.users(4);
  await beat(ana, ben, { arena: "baking" });
  await beat(cleo, dev, { arena: "baking" });
  const found = async () =>
    (await ana.get("/api/ratings/opponents?arena=baking")).opponents.map(({ userId }) => userId);
  expect((await found())[0]).toBe(cleo.id);

  await site.db.insertInto("blocks").values({ blockerId: cleo.id, blockedId: ana.id }).execute();
  await site.db.updateTable("users").set({ suspendedAt: new Date() }).where("id", "=", dev.id).execute();
  expect(await found()).toEqual([ben.id]);
  expect((await board("arena=baking")).map(({ userId }) => userId)).toEqual([ana.id, cleo.id, ben.id]);
});

test("a settled rating ranks above provisional ones, until it has been idle too long", async () => {
  const [ana, ...rivals] = await site.users(11);
  for (const [index, rival] of rivals.entries()) {
    const [winner, loser] = index % 2 ? [ana, rival] : [rival, ana];
    await beat(winner, loser, { arena: "gaming" });
  }
  const [settled, second] = await board("arena=gaming");
  expect(settled).toMatchObject({ userId: ana.id, provisional: false });
  expect(second.rating).toBeGreaterThan(settled.rating);

  await site.moveClock(1500 * DAY);
  await unsettleIdle(site.db);
  const [idle] = await ratingsOf(ana);
  expect(idle).toMatchObject({ rating: settled.rating, provisional: true });
  expect(idle.deviation).toBeGreaterThan(settled.deviation);
});
