import fc from "fast-check";
import { sql } from "kysely";
import pg from "pg";
import { expect, test, vi } from "vitest";
import { useSite } from "../../testing/index.ts";
import { AUTHOR_GAP, choosePage, NEW_CREATOR_PLACE, score } from "./ranking.ts";

const site = useSite();

const PLAIN = {
  ...{ ageHours: 5, likes: 3, watchers: 10, watchedPercent: 500, isFollowed: false },
  ...{ authorLikes: 0, moodFit: 0, authorDismissals: 0, isNewCreator: false, isViewed: false },
};
const byAuthors = (userIds, changes = () => ({})) =>
  userIds.map((userId, id) => ({ ...PLAIN, id, userId, ...changes(id) }));

test.each([
  { watchedPercent: 900 },
  { likes: 40 },
  { isFollowed: true },
  { moodFit: 1 },
  { ageHours: 1 },
  { authorLikes: 2 },
])("%j raises a post", (change) => {
  expect(score({ ...PLAIN, ...change })).toBeGreaterThan(score(PLAIN));
});

test("a page repeats no post, and repeats an author early only when nobody else is left", () => {
  const property = fc.property(fc.array(fc.integer({ min: 1, max: 6 }), { maxLength: 30 }), (userIds) => {
    const page = choosePage(byAuthors(userIds), userIds.length);
    expect(new Set(page.map(({ id }) => id)).size).toBe(userIds.length);
    for (const [place, post] of page.entries()) {
      const recent = page.slice(Math.max(0, place - AUTHOR_GAP), place).map(({ userId }) => userId);
      const hadAlternative = page.slice(place).some(({ userId }) => !recent.includes(userId));
      expect(hadAlternative && recent.includes(post.userId)).toBe(false);
    }
  });
  fc.assert(property, { seed: 6 });
});

test("a new creator gets a place among far more popular posts", () => {
  const posts = byAuthors([1, 2, 3, 4, 5, 6, 7, 8], (id) =>
    id === 0 ? { isNewCreator: true, ageHours: 99 } : { likes: 9000 },
  );
  expect(choosePage(posts, 6)[NEW_CREATOR_PLACE - 1].id).toBe(0);
});

test("For You learns from follows, views and dismissals, and pages to the end without repeats", async () => {
  const [fan, ...authors] = await site.users(6);
  const posts = [];
  for (const author of authors)
    posts.push(await author.post("/api/posts", { content: "Hello", mood: "chill" }));
  const [followed, , viewed, dismissed] = posts;
  await fan.post(`/api/users/${followed.userId}/follow`);
  await fan.post(`/api/posts/${viewed.id}/view`);
  await fan.post(`/api/posts/${dismissed.id}/not-interested`);

  const given = [];
  for (let page = 0; page < 3; page++)
    given.push(...(await fan.get(`/api/posts/for-you?limit=2&seen=${given.map(({ id }) => id)}`)));
  expect(given.map(({ id }) => id)).toEqual([followed.id, posts[4].id, posts[1].id, viewed.id]);
  expect(given[0].reasons).toContain("following");
  expect(await fan.get("/api/posts/for-you?mood=happy")).toEqual([]);
  expect(await fan.get("/api/posts?feed=following")).toMatchObject([{ id: followed.id }]);
});

test.each(["/api/posts", "/api/posts/for-you"])(
  "a page of %s costs the same queries whatever its size",
  async (path) => {
    for (const author of await site.users(8))
      await author.post("/api/posts", { content: "Clip", mediaId: await site.video(author) });
    await site.drainJobs();
    async function queriesFor(limit) {
      const spy = vi.spyOn(pg.Client.prototype, "query");
      expect(await site.guest().get(`${path}?limit=${limit}&mediaType=video`)).toHaveLength(limit);
      const queries = spy.mock.calls.filter(
        ([text]) => /^\s*(select|with)/.test(text) && /posts|users|media/.test(text),
      );
      spy.mockRestore();
      return queries.length;
    }
    const forOne = await queriesFor(1);
    expect(forOne).toBeGreaterThan(0);
    expect(await queriesFor(8)).toBe(forOne);
  },
);

test("pages of Following hold every post once, however its authors take turns", async () => {
  const [fan, ana, ben, cy] = await site.users(4);
  for (const author of [ana, ben, cy]) await fan.post(`/api/users/${author.id}/follow`);
  const ids = [];
  for (const author of [cy, ana, ben, ana, ana])
    ids.unshift((await author.post("/api/posts", { content: "Hello" })).id);
  await cy.post("/api/posts", { content: "A note", privacy: "private" });

  const page = async (more) =>
    (await fan.get(`/api/posts?feed=following&limit=2&${more}`)).map(({ id }) => id);
  expect(await page("offset=0")).toEqual(ids.slice(0, 2));
  expect(await page("offset=2")).toEqual(ids.slice(2, 4));
  expect(await page(`before=${ids[3]}`)).toEqual(ids.slice(4));
});

test("Home's page names its code", async () => {
  expect(String(await site.guest().get("/"))).toMatch(/modulepreload[^>]+HomePage/);
});

test("while the app loads, a newcomer to Home sees the first clip's poster, and its author's name as text", async () => {
  await site.db.updateTable("posts").set({ privacy: "private" }).execute();
  const author = await site.user({ name: "<b>Ana</b>" });
  const { media } = await author.post("/api/posts", { content: "Clip", mediaId: await site.video(author) });
  const page = await (await fetch(`${site.url}/`)).text();
  expect(page).toContain(`<img src="${media.posterUrl}"`);
  expect(page).toContain("&lt;b&gt;Ana");
});

/** Enough requests at once that they share one ranking. */
const asCrowd = (reader, path) => Promise.all(Array.from({ length: 12 }, () => reader.get(path)));

test.each(["/api/posts/for-you?limit=100", "/api/search/posts?q=zebra", "/api/trending/posts?limit=100"])(
  "a crowd that shares %s still sees only what each may see, from the moment of a change",
  async (path) => {
    const [reader, friend, ...authors] = await site.users(7);
    const posts = await Promise.all(authors.map((author) => author.post("/api/posts", { content: "zebra" })));
    const secret = await friend.post("/api/posts", { content: "zebra", privacy: "friends" });
    const ours = [...posts, secret].map(({ id }) => id);
    const shown = (pages) =>
      pages.map((page) =>
        page
          .map(({ id }) => id)
          .filter((id) => ours.includes(id))
          .sort((a, b) => a - b),
      );
    expect(shown(await asCrowd(reader, path))[11]).toHaveLength(5);

    // Behind the site's back, so that no signal ends the sharing.
    await Promise.all([
      site.db.insertInto("blocks").values({ blockerId: authors[0].id, blockedId: reader.id }).execute(),
      site.db.insertInto("mutes").values({ muterId: reader.id, mutedId: authors[1].id }).execute(),
      site.db.updateTable("posts").set({ privacy: "private" }).where("id", "=", posts[2].id).execute(),
      site.db.updateTable("posts").set({ removed: true }).where("id", "=", posts[3].id).execute(),
    ]);
    expect(shown(await asCrowd(reader, path))).toEqual(Array(12).fill([posts[4].id]));
  },
);

test("a reader who has been through the common pool, or shuns the top of a ranking, is taken further back", async () => {
  const [reader, early, busy] = await site.users(3);
  const old = await early.post("/api/posts", { content: "okapi #okapi", mood: "focused" });
  await sql`
    with made as (
      insert into posts (user_id, content, mood, hashtags, is_ai_generated, privacy, published_at)
      select ${busy.id}, 'okapi', 'focused', '{}', false, 'public', site_now() from generate_series(1, 250) returning id
    )
    insert into post_views (post_id, user_id) select id, ${reader.id} from made`.execute(site.db);
  const [first, second] = await reader.get("/api/posts/for-you?mood=focused");
  expect([first.id, second.userId]).toEqual([old.id, busy.id]);

  await reader.post(`/api/users/${busy.id}/block`);
  expect(await reader.get("/api/search/posts?q=okapi")).toMatchObject([{ id: old.id }]);
});
