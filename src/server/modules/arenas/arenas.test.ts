import sharp from "sharp";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { ARENA_LIMITS } from "../../../contract/arenas.ts";
import { SITE_TOPIC } from "../../../contract/site.ts";
import { idsAt, refusal, scratchPath, TestSite, useSite } from "../../testing/index.ts";
import { Stage } from "../battles/testing/stage.ts";
import { cupsOn } from "../tournaments/testing/cup.ts";
import { arenasModule } from "./index.ts";

const site = useSite();
const cups = cupsOn(site);
const CHALLENGE = { title: "Spin", type: "speed", difficulty: "expert", timeLimit: "ongoing" };

let admin = null;
beforeEach(async () => {
  admin = await site.user({ role: "admin" });
});

const tryAdd = (slug, more) =>
  admin.send("POST", "/api/admin/arenas", { slug, name: "Solo", maxSeconds: 10, ...more });
const add = async (slug, more) => (await tryAdd(slug, more)).body;
const tryEdit = (slug, changes) => admin.send("PATCH", `/api/admin/arenas/${slug}`, changes);
const edit = (slug, changes) => admin.patch(`/api/admin/arenas/${slug}`, changes);
const slugsOf = async (reader = site.guest()) => (await reader.get("/api/arenas")).map(({ slug }) => slug);
const inPortuguese = async (slug) => {
  const { body } = await site.guest().send("GET", "/api/arenas", undefined, { "accept-language": "pt-BR" });
  return body.find((arena) => arena.slug === slug);
};
const tryClip = async (user, path, seconds) =>
  user.send("POST", path, { mediaId: await site.video(user, { seconds }) });

async function greenPicture() {
  const file = scratchPath("art.png");
  await sharp({ create: { width: 320, height: 200, channels: 3, background: "#00FF00" } })
    .png()
    .toFile(file);
  return file;
}

test("a new site has the sixteen, with their rules and wording", async () => {
  const arenas = await site.guest().get("/api/arenas");
  expect(arenas).toHaveLength(16);
  expect(arenas.filter(({ slug }) => ["gaming", "baking"].includes(slug))).toMatchObject([
    { name: "Gaming", title: "Epic Gaming Battle", rounds: 5, maxSeconds: 300, prizes: { prize: 10_000 } },
    { finalStatus: "Final tasting", bonus: "Best presentation", cookingMinutes: 45, hasBottomBar: false },
  ]);
});

test("an added arena holds battles with its own limit, and has a lobby, a category and a link picture", async () => {
  expect(await add("loop", { name: "Loop", category: "music" })).toMatchObject({
    crown: "Loop Crown",
    rounds: 3,
  });
  const stage = await Stage.open(site, { arena: "loop" });
  expect((await tryClip(stage.ana, `${stage.path}/entries`, 13)).body.message).toBe(
    "That clip lasts 13 seconds, and the Loop arena allows 10.",
  );
  await stage.enter(stage.ana);
  expect(await stage.read()).toMatchObject({ arena: "loop", category: "music" });
  expect(await idsAt(admin, "/api/battles?category=music")).toEqual([stage.id]);
  expect((await admin.get(`/api/users/${stage.ana.id}`)).category).toBe("music");
  expect(String(await admin.get(`/embed/battle/${stage.id}`))).toContain("in the Loop arena");

  const picture = () => admin.get(`${stage.path}/picture.jpg`);
  const before = await picture();
  await edit("loop", { colour: "#FFFFFF" });
  expect((await picture()).equals(before)).toBe(false);
});

test("what nobody typed is in the reader's language, and what an admin typed is as typed", async () => {
  expect(await inPortuguese("dance")).toMatchObject({ name: "Dança" });
  const stock = await inPortuguese("dance");
  await edit("dance", { name: "Breaking {B}", rule: "No props" });
  const renamed = await inPortuguese("dance");
  expect(renamed).toMatchObject({ name: "Breaking {B}", rule: "No props", description: stock.description });
  expect(renamed.crown).toContain("Breaking {B}");
  await edit("dance", { name: "", rule: "" });
  expect(await inPortuguese("dance")).toEqual(stock);
  expect((await tryEdit("loop", { name: " " })).body).toMatchObject({ field: "name" });
});

test.each([
  [{ slug: "comedian" }, "slug"],
  [{ slug: "overall" }, "slug"],
  [{ slug: "12" }, "slug"],
  [{ slug: "a/b" }, "slug"],
  [{ slug: "dance" }, "slug"],
  [{ name: "" }, "name"],
  [{ maxSeconds: ARENA_LIMITS.maxSeconds + 1 }, "maxSeconds"],
  [{ sticker: "../../package" }, "sticker"],
  [{ colour: "red" }, "colour"],
])("an arena with %o is refused for its %s", async (fault, field) => {
  expect((await tryAdd("fine", fault)).body).toMatchObject({ field, message: expect.any(String) });
  expect(await slugsOf()).not.toContain("fine");
});

test("an arena that doesn't exist is refused by name, in contests and in filters", async () => {
  for (const reply of [
    admin.send("POST", "/api/battles", { title: "Lost", arena: "nowhere" }),
    admin.send("POST", "/api/tournaments", { title: "Lost", arena: "nowhere", size: 4 }),
    ...["battles", "challenges", "leaderboard"].map((list) =>
      admin.send("GET", `/api/${list}?arena=overall`),
    ),
  ])
    expect((await reply).body).toMatchObject({ code: "bad_input", field: "arena" });
});

test("contests keep their limits through an edit, and finish after their arena is archived", async () => {
  await add("tag-team", { maxSeconds: 60, rounds: 1 });
  const [host, ...four] = await site.users(5);
  const stage = await Stage.open(site, { arena: "tag-team" });
  const cup = await cups.open(host, { arena: "tag-team", votingMode: "rounds" });
  const challenge = await admin.post("/api/challenges", { ...CHALLENGE, arena: "tag-team" });
  await stage.host.patch(stage.path, { description: "Before" });

  await edit("tag-team", { maxSeconds: 5, rounds: 5 });
  const later = await Stage.open(site, { arena: "tag-team", votingMode: "rounds" });
  expect(await later.read()).toMatchObject({ totalRounds: 5, limits: { maxSeconds: 5 } });
  await edit("tag-team", { archived: true });

  await stage.host.patch(stage.path, { arena: "tag-team", description: "After" });
  await host.patch(cup.path, { arena: "tag-team", roundSeconds: 600 });
  await stage.enter(stage.ana, { seconds: 60 });
  await stage.enter(stage.ben, { seconds: 60 });
  const { body: joined } = await tryClip(host, `/api/challenges/${challenge.id}/join`, 60);
  expect((await host.get(`/api/battles/${joined.myStanding.battleId}`)).entries).toMatchObject([
    { ready: true },
  ]);
  for (const user of four) await tryClip(user, `${cup.path}/entries`, 60);
  await host.post(`${cup.path}/start`);

  await stage.crowdVotes(stage.ana, 1);
  for (const round of [1, 2]) {
    await site.drainJobs();
    for (const match of (await cup.read()).matches.filter((each) => each.round === round))
      await cups.voteFor(match, { id: match.userIds[0] });
    await site.moveClock(600);
  }
  expect([await stage.read(), await cup.read()]).toMatchObject([
    { status: "completed" },
    { status: "completed" },
  ]);
  expect(await admin.get("/api/leaderboard?arena=tag-team")).toHaveLength(6);
  expect(await idsAt(admin, "/api/battles?arena=tag-team")).toContain(stage.id);

  const elsewhere = await Stage.open(site);
  for (const attempt of [
    () => host.send("POST", "/api/battles", { title: "Late", arena: "tag-team" }),
    () => host.send("POST", "/api/tournaments", { title: "Late", arena: "tag-team", size: 4 }),
    () => admin.send("POST", "/api/challenges", { ...CHALLENGE, arena: "tag-team" }),
    () => stage.act(stage.ana, "rematch"),
    () => elsewhere.host.send("PATCH", elsewhere.path, { arena: "tag-team" }),
  ])
    expect(await refusal(attempt())).toBe("409 arena_archived");
  expect(await slugsOf()).not.toContain("tag-team");
  expect(await refusal(admin.send("DELETE", "/api/admin/arenas/tag-team"))).toBe("409 arena_in_use");

  await edit("tag-team", { archived: false });
  expect(await elsewhere.host.patch(elsewhere.path, { arena: "tag-team" })).toMatchObject({
    limits: { maxSeconds: 5 },
  });
});

test("another process and open screens follow each change, and the staff log has it", async () => {
  const twin = await new TestSite().start({ twinOf: site });
  onTestFinished(() => twin.stop());
  await slugsOf(twin.guest());
  const screen = await twin.guest().listen(SITE_TOPIC);

  await add("brief");
  await admin.put("/api/admin/arenas/brief/position", { position: 2 });
  await expect
    .poll(async () => (await slugsOf(twin.guest())).slice(0, 3))
    .toEqual(["dance", "brief", "beatbot"]);
  await expect.poll(() => screen.updates[0]?.signals).toHaveProperty("arenas");

  for (const changes of [{ rounds: 2 }, { rounds: 2 }, { archived: true }, { archived: false }])
    await edit("brief", changes);
  await admin.delete("/api/admin/arenas/brief");
  await expect.poll(() => slugsOf(twin.guest())).not.toContain("brief");
  expect((await admin.get("/api/admin/audit?q=arena:brief")).map(({ action }) => action).reverse()).toEqual(
    ["Added", "Moved", "Edited", "Archived", "Restored", "Deleted"].map((verb) => `${verb} an arena`),
  );
});

test("an arena's picture is public while it is used, and is drawn in link pictures", async () => {
  const { id: mediaId } = await admin.upload(await greenPicture());
  const { imageUrl } = await add("pictured", { mediaId });
  expect((await site.guest().send("GET", imageUrl)).status).toBe(200);

  const { path } = await Stage.open(site, { arena: "pictured" });
  const spot = { left: 300, top: 100, width: 1, height: 1 };
  const [red, green] = await sharp(await admin.get(`${path}/picture.jpg`))
    .extract(spot)
    .raw()
    .toBuffer();
  expect(green - red).toBeGreaterThan(200);

  expect(await refusal(tryEdit("pictured", { mediaId: await site.video(admin) }))).toBe("400 wrong_kind");
  expect(await edit("pictured", { mediaId: null })).toMatchObject({ imageUrl: null });
  expect((await site.guest().send("GET", `/api/media/${mediaId}`)).status).toBe(404);
});

test("an arena wears its pattern again once the admin who uploaded its picture is erased", async () => {
  const { id: mediaId } = await admin.upload(await greenPicture());
  await edit("pictured", { mediaId });
  await site.db.transaction().execute((tx) => arenasModule(site.platform).personalData.erase(tx, admin.id));
  const read = async () => (await site.guest().get("/api/arenas")).find(({ slug }) => slug === "pictured");
  await expect.poll(read).toMatchObject({ imageUrl: null });
  expect((await site.guest().send("GET", `/api/media/${mediaId}`)).status).toBe(404);
});

test("one arena stays open however many are archived at once, and answers go there", async () => {
  const others = (await slugsOf()).filter((slug) => !["loop", "pictured"].includes(slug));
  for (const slug of others) await edit(slug, { archived: true });
  const replies = await Promise.all(["loop", "pictured"].map((slug) => tryEdit(slug, { archived: true })));
  expect(replies.map(({ body }) => body.code).sort()).toEqual(["last_arena", undefined]);

  const [[last], [ana, ben]] = [await admin.get("/api/arenas"), await site.users(2)];
  const post = await ana.post("/api/posts", { content: "Beat this", mediaId: await site.video(ana) });
  const { body: answer } = await tryClip(ben, `/api/posts/${post.id}/battle`, 5);
  expect(answer).toMatchObject({ arena: last.slug, title: `${last.name} call-out` });
});

test("a site has a limited number of arenas", async () => {
  const { length } = await admin.get("/api/arenas?show=all");
  for (let number = length; number < ARENA_LIMITS.arenas; number++) await add(`more-${number}`);
  expect(await refusal(tryAdd("one-more"))).toBe("409 too_many_arenas");
});
