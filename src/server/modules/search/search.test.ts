import fc from "fast-check";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { useSite } from "../../testing/index.ts";
import { walk } from "../../testing/paging.ts";

const site = useSite();

const say = (author, content, fields) => author.post("/api/posts", { content, ...fields });
const search = (reader, kind, q, more) =>
  reader.get(`/api/search/${kind}?${new URLSearchParams({ q, ...more })}`);
const idsOf = (list) => list.map(({ id }) => id);

test("whole words come before prefixes, substrings and near misses, and likes settle the rest", async () => {
  const [ana, ben] = await site.users(2);
  const posts = [];
  for (const text of ["Tango night", "a tango", "Tangos", "Electrotango", "Tanga", "Mango"])
    posts.push(await say(ana, text, { mood: text === "Tangos" ? "chill" : "happy" }));
  await ben.post(`/api/posts/${posts[0].id}/like`);
  await site.runJob("scores:refresh");

  expect(idsOf(await search(ben, "posts", "tango"))).toEqual(idsOf(posts.slice(0, 5)));
  expect(idsOf(await search(ben, "posts", "tango", { limit: 2, offset: 2 }))).toEqual(
    idsOf(posts.slice(2, 4)),
  );
  expect(idsOf(await search(ben, "posts", "tango", { mood: "chill" }))).toEqual([posts[2].id]);
  expect(await search(ben, "posts", `@${ana.username}`)).toHaveLength(6);
});

test("typos, case, width, accents and any script find a post, and symbols are literal", async () => {
  const ana = await site.user();
  const post = await say(ana, "Salsa café 한글은 नृत्य Танец 100% a_b", {
    hashtags: ["Spin"],
    musicTrack: "Nightfall",
  });
  const other = await say(ana, "1000 axb spin");
  const typos = ["slasa", "salza", "slsa", "sallsa", "#spni"];
  for (const q of [
    ...typos,
    "ＳＡＬＳＡ",
    "cafe salsa",
    "한글",
    "नृत्य",
    "ТАНЕЦ",
    "0%",
    "a_b",
    "#SPIN",
    "nightfall",
  ])
    expect(idsOf(await search(ana, "posts", q)), q).toEqual([post.id]);
  expect(idsOf(await search(ana, "posts", "axb"))).toEqual([other.id]);
  for (const q of ["%%", "__", ".*", "\u0301", "salsa waltz"])
    expect(await search(ana, "posts", q), q).toEqual([]);
});

test("under 10,000 newer posts, two letters are found at a word's start, and other scripts anywhere", async () => {
  const [ana, ben] = await site.users(2);
  const [start, , korean] = [await say(ana, "qzar"), await say(ana, "aqza"), await say(ana, "큰사과가")];
  await sql`
    insert into posts (user_id, content, mood, hashtags, is_ai_generated, privacy, published_at)
    select ${ben.id}, '', 'happy', '{}', false, 'public', site_now() from generate_series(1, 10000)`.execute(
    site.db,
  );
  const recent = await say(ana, "bqzb");
  expect(idsOf(await search(ana, "posts", "qz"))).toEqual([start.id, recent.id]);
  expect(idsOf(await search(ana, "posts", "사과"))).toEqual([korean.id]);
});

test("a whole word is found under any number of newer posts that only contain it, in every block of the index", async () => {
  const [ana, ben] = await site.users(2);
  const older = await say(ana, "One krump");
  await sql`select setval(pg_get_serial_sequence('posts', 'id'), ${older.id + 50_000})`.execute(site.db);
  const newer = await say(ana, "Krump, again");
  await sql`
    insert into posts (user_id, content, mood, hashtags, is_ai_generated, privacy, published_at)
    select ${ben.id}, 'krumping', 'happy', '{}', false, 'public', site_now() from generate_series(1, 1100)`.execute(
    site.db,
  );
  expect(idsOf(await search(ana, "posts", "krump", { limit: 1 }))).toEqual([newer.id]);
  const found = await search(ana, "posts", "krump", { limit: 3 });
  expect(found.map(({ content }) => content)).toEqual([newer.content, older.content, "krumping"]);
});

test("posts that aren't public bury nothing, and rank among the rest for those who may see them", async () => {
  const [ana, ben, cy] = await site.users(3);
  const request = await ana.post("/api/friends/requests", { userId: ben.id });
  await ben.post(`/api/friends/requests/${request.id}/accept`);
  const near = await say(ana, "Bachatu", { privacy: "friends" });
  const part = await say(ana, "Bachatas");
  const first = await say(ana, "Bachata");
  const forFriends = await say(ana, "Bachata", { privacy: "friends" });
  const secret = await say(ana, "Bachata", { privacy: "private" });
  const last = await say(ana, "Bachata");
  await sql`
    insert into posts (user_id, content, mood, hashtags, is_ai_generated, privacy, published_at)
    select ${cy.id}, 'bachata', 'happy', '{}', false, privacy, site_now()
    from generate_series(1, 1001), unnest(array['private', 'friends']) privacy`.execute(site.db);

  for (const [reader, posts] of [
    [site.guest(), [last, first, part]],
    [ben, [last, forFriends, first, part, near]],
    [ana, [last, secret, forFriends, first, part, near]],
  ]) {
    expect(idsOf(await search(reader, "posts", "bachata"))).toEqual(idsOf(posts));
    expect(idsOf(await walk(reader, "/api/search/posts?q=bachata", 2))).toEqual(idsOf(posts));
  }
});

test("a friend's post has its place among more public ones than a ranking holds", async () => {
  const [ana, ben] = await site.users(2);
  const request = await ana.post("/api/friends/requests", { userId: ben.id });
  await ben.post(`/api/friends/requests/${request.id}/accept`);
  await sql`
    insert into posts (user_id, content, mood, hashtags, is_ai_generated, privacy, published_at, popularity)
    select ${ana.id}, 'kizomba', 'happy', '{}', false, 'public', site_now(), 5 from generate_series(1, 50)`.execute(
    site.db,
  );
  const post = await say(ana, "kizomba", { privacy: "friends" });
  const placeAt = async (popularity) => {
    await site.db.updateTable("posts").set({ popularity }).where("id", "=", post.id).execute();
    return idsOf(await walk(ben, "/api/search/posts?q=kizomba", 5)).indexOf(post.id);
  };
  expect([await placeAt(4), await placeAt(5), await placeAt(6)]).toEqual([50, 0, 0]);
});

test("a friend's post is found by whole words however they are typed, though public ones fill the page", async () => {
  const [ana, ben] = await site.users(2);
  const request = await ana.post("/api/friends/requests", { userId: ben.id });
  await ben.post(`/api/friends/requests/${request.id}/accept`);
  const text = "Forró Straße 街舞 नृत्य 🪩 l'été #xote";
  for (const _ of [1, 2]) await say(ana, text);
  const forFriends = await say(ana, text, { privacy: "friends" });

  const typed = ["FORRO", " \u3000forró", "ｆｏｒｒｏ", "straße", "街舞", "नृत्य", "🪩", "🪩 l'ete", "#xote"];
  for (const q of [...typed, `@${ana.username}`]) {
    const found = await ben.get(`/api/search/posts?limit=1&q=${encodeURIComponent(q)}`);
    expect(idsOf(found), q).toEqual([forFriends.id]);
  }
});

test("a battle's exact title, and one that is open, are found under 1,000 newer near misses that are over", async () => {
  const host = await site.user();
  const hosted = (title) => host.post("/api/battles", { title, arena: "dance" });
  const [exact, open, over] = [await hosted("Waack"), await hosted("Waacc"), await hosted("Waacx")];
  await sql`update battles set status = 'review', review_ends_at = site_now() + interval '1 day' where id in (${exact.id}, ${over.id})`.execute(
    site.db,
  );
  onTestFinished(() => sql`delete from battles where title = 'Waacx' and id > ${over.id}`.execute(site.db));
  const { id, words, ...row } = await site.db
    .selectFrom("battles")
    .selectAll()
    .where("id", "=", over.id)
    .executeTakeFirst();
  const copy = Object.fromEntries(Object.entries(row).filter(([, value]) => value !== null));
  await site.db.insertInto("battles").values(Array(1000).fill(copy)).execute();
  expect(idsOf(await search(host, "battles", "waack", { limit: 2 }))).toEqual([exact.id, open.id]);
});

test("a hyphen or a dot parts the words of a name, as a space does", async () => {
  const names = ["Ana-Yrsa", "Dr.Yrsabel", "Myrsa"];
  const people = [];
  for (const name of names) people.push(await site.user({ name }));
  expect(idsOf(await search(site.guest(), "users", "yrsa"))).toEqual(idsOf(people));
});

test.each(["Qo", "Q%", "Qu\\"])(
  "a last name of %s comes before a newer name that starts so",
  async (name) => {
    const people = [await site.user({ name: `Li ${name}` }), await site.user({ name: `Li ${name}x` })];
    expect(idsOf(await search(site.guest(), "users", name))).toEqual(idsOf(people));
  },
);

test("pages of people run on from the starts of names to their insides", async () => {
  const people = [await site.user({ name: "Xjan" }), await site.user({ name: "Axja" })];
  for (const [offset, person] of people.entries())
    expect(idsOf(await search(person, "users", "xj", { limit: 1, offset }))).toEqual([person.id]);
});

test("any text is answered, and an empty or overlong one is refused", async () => {
  const guest = site.guest();
  const unit = fc.constantFrom(..."\\^$.*+?()[]{}|-#@ ＊（\0ﷺ😀é", "word", "extraordinarily");
  const property = fc.asyncProperty(
    fc.string({ unit }),
    fc.constantFrom("posts", "users", "battles"),
    async (q, kind) => {
      await search(guest, kind, `${q.slice(0, 90)}z`);
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 40 });
  for (const q of ["%20", "a".repeat(101)])
    expect((await guest.send("GET", `/api/search/posts?q=${q}`)).status).toBe(400);
});

test("search and trends leave out blocks both ways, private posts and the sample audience", async () => {
  const [ana, ben] = [await site.user({ name: "Quilla Ana" }), await site.user({ name: "Quilla Ben" })];
  await site.user({ name: "Quilla Crowd", kind: "audience" });
  for (const author of [ana, ben]) await say(author, "#quilting");
  await say(ana, "#quilting", { privacy: "private" });
  expect(await search(site.guest(), "users", "qiulla")).toHaveLength(2);
  expect(await search(site.guest(), "posts", "quilting")).toHaveLength(2);

  await ana.post(`/api/users/${ben.id}/block`);
  for (const [reader, other] of [
    [ana, ben],
    [ben, ana],
  ]) {
    expect(idsOf(await search(reader, "users", "@quilla"))).toEqual([reader.id]);
    const posts = [
      ...(await search(reader, "posts", "quilting")),
      ...(await reader.get("/api/trending/posts")),
    ];
    expect(posts.map(({ userId }) => userId)).not.toContain(other.id);
    expect(await reader.get("/api/trending/hashtags")).toContainEqual(
      expect.objectContaining({ hashtag: "quilting", posts: 1 }),
    );
  }
});

test("battles are found by title and arena until they are cancelled", async () => {
  const host = await site.user();
  const { id } = await host.post("/api/battles", { title: "Rooftop final", arena: "singing" });
  for (const q of ["roofotp", "#singing"]) expect(idsOf(await search(host, "battles", q))).toEqual([id]);
  await host.post(`/api/battles/${id}/cancel`);
  expect(await search(host, "battles", "rooftop")).toEqual([]);
});

test("a topic trends by this week's authors, not by one person's repeats", async () => {
  await site.moveClockOnly(8 * 24 * 60 * 60);
  const [ana, ben, spammer] = await site.users(3);
  const liked = await say(ana, "#jazz");
  const newer = await say(ben, "#jazz");
  for (let n = 0; n < 4; n++) await say(spammer, "#buynow");
  await ben.post(`/api/posts/${liked.id}/like`);

  expect(await ana.get("/api/trending/hashtags")).toEqual([
    { id: 1, hashtag: "jazz", posts: 2 },
    { id: 2, hashtag: "buynow", posts: 4 },
  ]);
  await site.runJob("scores:refresh");
  expect(idsOf(await ana.get("/api/trending/posts?category=music"))).toEqual([liked.id, newer.id]);
});

test("a category holds its hashtags in every language", async () => {
  const ana = await site.user();
  const posts = [await say(ana, "#Dança"), await say(ana, "#baile")];
  const found = idsOf(await ana.get("/api/trending/posts?category=dance"));
  expect(found).toEqual(expect.arrayContaining(idsOf(posts)));
});
