import { readFileSync } from "node:fs";
import { get } from "node:http";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { Stage } from "./modules/battles/testing/stage.ts";
import { overloaded } from "./platform/errors.ts";
import { readManifest, scriptsOf } from "./platform/http/web-build.ts";
import { packagePath } from "./platform/package.ts";
import { useSite } from "./testing/index.ts";

const site = useSite();

async function open(client, path) {
  const { status, headers, body } = await client.send("GET", path);
  const text = String(body);
  return { status, headers, text, shown: text.slice(text.indexOf("<body"), text.indexOf("served-state")) };
}

test("the pages that links lead to arrive whole, with users' text as text", async () => {
  const { id, host, ana } = await Stage.filled(site, { title: "</script><b>Floor</b>" });
  const post = await ana.post("/api/posts", { content: "Windmill, first try" });
  await host.post(`/api/posts/${post.id}/comments`, { content: "So clean" });
  const cup = await host.post("/api/tournaments", { title: "Winter cup", arena: "dance", size: 4 });
  for (const [path, text] of [
    ["/", "Windmill, first try"],
    [`/battle/${id}`, "&lt;/script&gt;&lt;b&gt;Floor"],
    ["/battle/dance", "&lt;/script&gt;&lt;b&gt;Floor"],
    [`/post/${post.id}`, "So clean"],
    [`/profile/${ana.username}`, "Windmill, first try"],
    [`/tournaments/${cup.id}`, "Winter cup"],
  ]) {
    const page = await open(site.guest(), path);
    expect([path, page.status]).toEqual([path, 200]);
    expect(page.shown).toContain(text);
    expect(page.text).not.toContain("<b>Floor");
  }
});

test("a battle renders before its start and after its end, for its host too", async () => {
  const [waiting, ended] = [await Stage.open(site), await Stage.filled(site)];
  await ended.vote(await site.user(), ended.ana);
  await site.moveClock(601);
  for (const { id, host } of [waiting, ended])
    for (const client of [host, site.guest()]) expect((await open(client, `/battle/${id}`)).status).toBe(200);
});

test.each([
  ["/battle/999999", "Battle not found"],
  ["/post/999999", "Go home"],
  ["/profile/nobody", "User Not Found"],
  ["/tournaments/x", "Tournament not found"],
  ["/no/such/page", "<h1"],
])("%s is a 404 that says so", async (path, text) => {
  const { status, shown } = await open(site.guest(), path);
  expect(status).toBe(404);
  expect(shown).toContain(text);
});

test("pages rendered side by side hold only their own visitor's data", async () => {
  const [ana, ben] = await site.users(2);
  const { id } = await ana.post("/api/posts", { content: "Dear diary", privacy: "private" });
  const visits = Array.from({ length: 5 }, () => [ana, ben, site.guest()]).flat();
  const pages = await Promise.all(visits.map((client) => open(client, `/post/${id}`)));
  for (const [at, { status, text, headers }] of pages.entries()) {
    const isOwner = visits[at] === ana;
    expect([status, text.includes("Dear diary"), text.includes(ana.email)]).toEqual([
      isOwner ? 200 : 404,
      isOwner,
      isOwner,
    ]);
    expect(headers.get("cache-control")).toContain("no-store");
  }
});

test("a crowd of guests shares one render of a battle, which no member gets or gives", async () => {
  const { id, ana } = await Stage.filled(site);
  // Holds the window in which a crowd is counted.
  const clock = vi.spyOn(performance, "now").mockReturnValue(performance.now());
  onTestFinished(() => clock.mockRestore());
  for (let reads = 0; reads < 55; reads++) await site.guest().get(`/api/battles/${id}`);

  const own = await open(ana, `/battle/${id}`);
  const first = await open(site.guest(), `/battle/${id}?from=one`);
  expect((await open(site.guest(), `/battle/${id}?from=another`)).text).toBe(first.text);
  expect(first.text).not.toContain(ana.email);
  expect(own.text).toContain(ana.email);
  expect((await open(ana, `/battle/${id}`)).text).toContain(ana.email);
});

/** Sends the address as it is, which `fetch` won't. */
const statusAt = (path) =>
  new Promise((resolve, reject) => {
    get(site.url, { path }, (reply) => resolve(reply.resume().statusCode)).on("error", reject);
  });

test.each([
  ["//x", 404],
  ["/%", 400],
  [`/${"x".repeat(8_000)}`, 404],
  [`/profile/${"x".repeat(8_000)}`, 414],
  ["/profile/..%2Fadmin%2Fusers", 404],
  ["/profile/%00", 404],
  ["*", 404],
])("odd address %# is refused", async (path, status) => {
  expect(await statusAt(path)).toBe(status);
});

test("a proxy may name a page by its whole address", async () => {
  const { id } = await Stage.filled(site);
  for (const path of ["/", `/battle/${id}?from=proxy`]) expect(await statusAt(site.url + path)).toBe(200);
});

test("a page whose reads fail is left to the browser, however it was named", async () => {
  const spend = site.platform.limits.spend.bind(site.platform.limits);
  for (const path of ["/", `${site.url}/`, "/terms"]) {
    const spent = vi.spyOn(site.platform.limits, "spend");
    spent.mockImplementationOnce(spend).mockRejectedValue(overloaded());
    expect(await statusAt(path).finally(() => spent.mockRestore())).toBe(503);
  }
});

test("an account that is waiting for approval gets its pages", async () => {
  const { id, ana } = await Stage.filled(site);
  const waiting = await site.user({ admission: "waiting" });
  for (const path of ["/", `/battle/${id}`, `/profile/${ana.username}`])
    expect([path, (await open(waiting, path)).status]).toEqual([path, 200]);
});

test("a page is compressed for a client that asks", async () => {
  const { body } = await site.guest().send("GET", "/", undefined, { "accept-encoding": "gzip, br" });
  expect(String(gunzipSync(body))).toContain("<h1");
});

const gzippedKb = (scripts: Iterable<string>) =>
  [...scripts].reduce(
    (sum, path) => sum + gzipSync(readFileSync(packagePath("dist", "web", path))).length,
    0,
  ) / 1000;

test.each([
  ["index", 152],
  ["HomePage", 184],
  ["BattleRoute", 192],
])("%s, with all that it imports, is a few files of at most %i KB gzipped", (name, budget) => {
  const scripts = scriptsOf(readManifest(), name);
  expect(scripts).toEqual(expect.arrayContaining([expect.stringContaining("/index-")]));
  // A browser fetches six at a time.
  expect(scripts.length).toBeLessThanOrEqual(6);
  expect(gzippedKb(scripts)).toBeLessThanOrEqual(budget);
});

test.each([
  ["HomePage", 219, ["FeaturedBattle", "StoriesStrip", "Contests"]],
  ["BattleRoute", 207, ["FollowBattleButton"]],
])("%s, with the lazy parts that it shows at once, is at most %i KB gzipped", (page, budget, parts) => {
  const manifest = readManifest();
  const lists = [page, ...parts, "Toaster", "LookFollower", "DemoBanner"].map((name) =>
    scriptsOf(manifest, name),
  );
  expect(lists).not.toContainEqual([]);
  expect(gzippedKb(new Set(lists.flat()))).toBeLessThanOrEqual(budget);
});

test("Home's own scripts hold nothing that stories or ads draw or fetch, since a site may have neither", () => {
  const scripts = scriptsOf(readManifest(), "HomePage").filter((path) => !path.includes("/index-"));
  const code = scripts.map((path) => readFileSync(packagePath("dist", "web", path), "utf8")).join();
  expect(code).toContain("GET /api/battles");
  expect(code.match(/GET \/api\/(stories|ads)|Add a story|Sponsored Content/g)).toBeNull();
});
