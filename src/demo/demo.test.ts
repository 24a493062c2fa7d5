import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { calls } from "../contract/api/index.ts";
import { MOODS } from "../contract/moods.ts";
import { advanceBattle, cancelIfOpen } from "../server/modules/battles/index.ts";
import { readClock } from "../server/platform/database/index.ts";
import { useSite } from "../server/testing/index.ts";
import { PAGED_CALLS, walk } from "../server/testing/paging.ts";
import { CLIPS } from "./content/clips.ts";
import { CLIP_LOOKS } from "./content/looks.ts";
import { demoModule } from "./index.ts";
import { findClip, renderClipJob } from "./seed/clips.ts";

const THEMED_ARENAS = Object.keys(CLIP_LOOKS).sort();
const MINUTE = 60;

const ordered = [];
let finishFirstClip = null;
const firstClip = new Promise((resolve) => {
  finishFirstClip = resolve;
});

function demoWithoutVideos(platform) {
  const demo = demoModule(platform);
  const noteOrder = renderClipJob.handle(async ({ mediaId }) => {
    ordered.push(mediaId);
    await firstClip;
  });
  return [{ ...demo, jobs: demo.jobs.map((job) => (job.name === noteOrder.name ? noteOrder : job)) }];
}

const site = useSite({ kind: "demo", modules: demoWithoutVideos, env: { SUSPECT_RESULTS: "hold" } });

const startAgain = () => site.modules.find(({ name }) => name === "demo").start();
const fetchFrom = (path) => fetch(`${site.url}${path}`);
const read = async (path) => (await fetchFrom(path)).json();
const idsIn = (table) => site.db.selectFrom(table).select("id").orderBy("id").execute();

function featured(arena) {
  const query = site.db.selectFrom("battles").selectAll().where("featured", "=", true).orderBy("id", "desc");
  return (arena ? query.where("arena", "=", arena) : query.where("status", "=", "live")).execute();
}

async function splitOf(battleId) {
  const rows = await site.db
    .selectFrom("tallies")
    .innerJoin("entries", "entries.id", "tallies.entryId")
    .select("votes")
    .where("battleId", "=", battleId)
    .orderBy("side")
    .execute();
  return rows.map(({ votes }) => votes);
}

test("every clip's video is ordered, and one that a visitor asks for is drawn next", async () => {
  onTestFinished(finishFirstClip);
  await expect.poll(() => ordered).toHaveLength(1);
  const { mediaId } = await findClip(site.db, "drums");
  expect((await fetchFrom(`/api/media/${mediaId}/files/video.mp4`)).status).toBe(404);
  const news = sql`select from graphile_worker.jobs where task_identifier = 'demo:clip-wanted'`;
  await expect.poll(async () => (await news.execute(site.db)).rows).toEqual([]);

  finishFirstClip();
  await site.drainJobs();
  expect(ordered[1]).toBe(mediaId);
  expect(new Set(ordered).size).toBe(Object.keys(CLIPS).length);
});

test("one result is held by a planted ring, and no other sample vote is suspect", async () => {
  const admin = await site.user({ role: "admin" });
  const held = await admin.get("/api/admin/held-results");
  expect(held).toMatchObject([{ title: "Backyard Stunt-Off" }]);
  const report = (id) => admin.get(`/api/battles/${id}/integrity`);
  const { groups, timeline } = await report(held[0].id.split(":")[1]);
  expect(groups).toMatchObject([{ votes: 36, changesResult: true }]);
  expect(groups[0].evidence.filter(({ isDecisive }) => isDecisive).length).toBeGreaterThan(3);
  expect(timeline.votes.reduce((sum, bar) => sum + bar)).toBe(239);

  const [{ id }] = await featured("dance");
  const { entries } = await read(`/api/battles/${id}`);
  await admin.post("/api/battles/vote", { battleId: id, entryId: entries[0].id });
  expect(await report(id)).toMatchObject({ hasTraces: true, groups: [] });
});

test("the public lists read the same in short pages as in long ones, and are ranked from the start", async () => {
  const open = PAGED_CALLS.filter((call) => calls[call].access === "anyone" && !call.includes(":id"));
  const paths = open.map((call) => call.slice("GET ".length) + (call.includes("search") ? "?q=a" : ""));
  for (const path of [...paths, "/api/battles?sort=trending", "/api/music?list=trending"]) {
    const idsBy = async (limit) =>
      (await walk(site.guest(), path, limit)).map((item) => item.id ?? item.userId);
    expect(await idsBy(4), path).toEqual(await idsBy(100));
  }
  const liked = await site.db.selectFrom("posts").select("popularity").where("likes", ">", 0).execute();
  expect(Math.min(...liked.map(({ popularity }) => popularity))).toBeGreaterThan(0);
});

test("each themed arena has a live battle, with figures that a recount bears out", async () => {
  expect((await featured()).map(({ arena }) => arena).sort()).toEqual(THEMED_ARENAS);
  const [barbeque] = await featured("barbeque");
  expect(barbeque).toMatchObject({ title: "Ultimate BBQ Battle", votingMode: "immediate", prize: 7500 });
  expect(await splitOf(barbeque.id)).toEqual([2847, 3156]);
  expect(await site.verify()).toEqual([]);

  const comments = await site.db
    .selectFrom("comments")
    .select("id")
    .where((eb) => eb.and({ subjectKind: "battle", subjectId: barbeque.id }))
    .execute();
  expect(comments).toHaveLength(6);
  const vote = await site.db.selectFrom("votes").select("receipt").limit(1).executeTakeFirst();
  expect(vote.receipt).toMatch(/^([0-9A-HJKMNP-TV-Z]{4}-){3}[0-9A-HJKMNP-TV-Z]{4}$/);
});

test("posters and avatars are served at once", async () => {
  const [{ video }] = await read("/api/challenges");
  const poster = await fetchFrom(`/api/media/${video.id}/files/poster.jpg`);
  expect(poster.headers.get("content-type")).toBe("image/jpeg");
  expect(await (await fetchFrom("/api/demo/avatars/maya.spins")).text()).toMatch(/^<svg/);
  expect((await fetchFrom("/api/demo/avatars/nobody")).status).toBe(404);
});

test("the samples post in every mood and kind, and a guest can open the files", async () => {
  const posts = await read("/api/posts?limit=50");
  expect(posts[0].user.username).toBe("kaiandbiscuit");
  expect(new Set(posts.map(({ mood }) => mood))).toEqual(new Set(MOODS));
  const typeOfFirst = async (kind) =>
    (await fetchFrom(posts.find(({ mediaType }) => mediaType === kind).mediaUrl)).headers.get("content-type");
  expect(await typeOfFirst("image")).toBe("image/jpeg");
  expect(await typeOfFirst("audio")).toBe("audio/mp4");
});

test("ten tracks trend, each with a cover, a sound and a post that uses it", async () => {
  const tracks = await read("/api/music/trending");
  expect(
    tracks.filter(({ thumbnail, duration, posts }) => thumbnail && duration > 20 && posts > 0),
  ).toHaveLength(10);
  expect((await fetchFrom(tracks[0].thumbnail)).headers.get("content-type")).toBe("image/jpeg");
  expect((await fetchFrom(tracks[0].url)).headers.get("content-type")).toBe("audio/mp4");
});

test("a qualifier waits for the viewer's scores, a league and a double bracket are under way, and a cup is open", async () => {
  const list = (await read("/api/tournaments")).filter(({ title }) => title !== "Basement Finals");
  const [open, ...running] = await Promise.all(
    ["knockout", "qualifier", "groups", "double"].map((format) =>
      read(`/api/tournaments/${list.find(({ formats }) => formats[0] === format).id}`),
    ),
  );
  const [championship, league, double] = running;
  expect([open, ...running].map(({ status }) => status)).toEqual(["open", "running", "running", "running"]);
  expect(championship.stages[0].judges.map(({ username }) => username)).toContain("val.votes");
  expect(league.stages[0].standings.filter(({ record }) => record.played > 0)).toHaveLength(6);
  expect(double.matches.filter(({ decidedBy }) => decidedBy)).toHaveLength(4);
  const live = double.matches.filter(({ battleStatus }) => battleStatus === "live");
  expect(live.map(({ part }) => part).sort()).toEqual(["lower", "lower", "upper", "upper"]);
});

test("two matches wait for the sample creator's remote", async () => {
  const { id } = (await read("/api/tournaments")).find(({ title }) => title === "Basement Finals");
  expect((await read(`/api/tournaments/${id}/night`)).waiting).toHaveLength(2);
});

test("the crowd has begun to judge another qualifier's pairs", async () => {
  const { id } = (await read("/api/tournaments")).find(({ title }) => title === "Fans' Choice");
  const pairs = await site.db
    .selectFrom("qualifierPairs")
    .select("winnerId")
    .where("tournamentId", "=", id)
    .execute();
  expect(pairs.filter(({ winnerId }) => winnerId)).toHaveLength(160);
});

test("a second start adds nothing", async () => {
  const everything = () =>
    Promise.all(["users", "media", "battles", "comments", "challenges", "posts", "stories"].map(idsIn));
  const before = await everything();
  await startAgain();
  expect(await everything()).toEqual(before);
});

test("a featured battle's successor is live before it ends", async () => {
  const [first] = await featured("speedcooking");
  await site.moveClock((first.roundEndsAt - Date.now()) / 1000 - 4.9);
  expect((await featured("speedcooking")).map(({ status }) => status)).toEqual(["live", "live"]);

  await site.moveClock(10);
  const [next, ended] = await featured("speedcooking");
  expect([next.status, ended.status]).toEqual(["live", "review"]);
  expect(await splitOf(next.id)).toEqual([4890, 4986]);
});

test("an open battle that is called off is staged again", async () => {
  const findOpen = () =>
    site.db
      .selectFrom("battles")
      .select("id")
      .where((eb) => eb.and({ title: "Beat My Trick Shot", status: "open" }))
      .executeTakeFirstOrThrow();
  const { id } = await findOpen();
  await cancelIfOpen(site.platform, site.db, id);
  await site.drainJobs();
  expect((await findOpen()).id).toBeGreaterThan(id);
});

test("only a fixture's last two results are kept", async () => {
  const [{ id: firstId }] = await featured("actor");
  for (let run = 0; run < 3; run++) {
    const [{ id }] = await featured("actor");
    for (const deadline of ["roundEndsAt", "reviewEndsAt"]) {
      await site.db.updateTable("battles").set(deadline, new Date()).where("id", "=", id).execute();
      await advanceBattle(site.platform, site.db, id);
    }
    await site.drainJobs();
  }
  expect((await featured("actor")).map(({ status }) => status)).toEqual(["live", "completed", "completed"]);
  expect((await fetchFrom(`/api/battles/${firstId}`)).status).toBe(404);
});

test("after a stop of weeks, battles, challenges and stories are live from the start", async () => {
  const [battles, challenges] = [await featured(), await read("/api/challenges")];
  await site.moveClockOnly(20 * 24 * 60 * MINUTE);
  await startAgain();

  const soon = await readClock(site.db).then((time) => time.getTime() + 20 * MINUTE * 1000);
  expect((await featured()).filter(({ roundEndsAt }) => roundEndsAt > soon)).toHaveLength(battles.length);
  const statuses = (list) => list.map(({ title, status }) => `${title}: ${status}`).sort();
  expect(statuses(await read("/api/challenges"))).toEqual(statuses(challenges));
  expect(await idsIn("challenges")).toHaveLength(challenges.length);
  expect(new Set((await read("/api/stories")).map(({ userId }) => userId)).size).toBe(9);
});

test("five sample ads run and lead to this site, and a sixth waits for review", async () => {
  const ads = await read("/api/ads/active");
  expect(ads).toHaveLength(5);
  expect(ads.every(({ user, targetUrl }) => user.isSample && targetUrl.startsWith("/"))).toBe(true);
  expect(await idsIn("ads")).toHaveLength(6);
});
