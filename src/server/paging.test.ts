import { expect, test } from "vitest";
import { NEXT_CURSOR_HEADER } from "../contract/paging.ts";
import { cursorSeal } from "./platform/http/cursors.ts";
import { Scene } from "./testing/access/scene.ts";
import { ROWS } from "./testing/access/table.ts";
import { refusal, useSite } from "./testing/index.ts";
import { PAGED_CALLS, walk } from "./testing/paging.ts";

const site = useSite();
const idsOf = (items) => items.map(({ id }) => id);

test.each(PAGED_CALLS)("%s reads its cursor", async (call) => {
  const [, row] = ROWS.find(([name]) => name === call);
  const scene = new Scene(site);
  const who = row.allowed.includes("owner") ? "owner" : row.allowed.at(-1);
  const request = await scene.request(call, row);
  // Well sealed, so only a handler that goes on to use it can find fault with it.
  const cursor = cursorSeal(site.platform, call).close("[]");
  const { status, body } = await scene.send(who, call, { ...request, query: { ...request.query, cursor } });
  expect([status, body.field], "use `paging` and `readPage`").toEqual([400, "cursor"]);
});

test("new posts, deletions and likes between pages cause no repeat and no gap", async () => {
  const [ana, ben] = await site.users(2);
  await ben.post(`/api/users/${ana.id}/follow`);
  const paths = [
    "/api/posts",
    "/api/posts?feed=following",
    "/api/search/posts?q=windmill",
    "/api/trending/posts",
    `/api/users/${ana.id}/posts`,
  ];
  for (const path of paths) {
    const posts = [];
    for (let n = 0; n < 5; n++) posts.push(await ana.post("/api/posts", { content: `Windmill ${n}` }));
    const expected = idsOf(await walk(ben, path, 100));
    let turn = 0;
    const walked = await walk(ben, path, 2, async () => {
      if (turn++ > 0) return;
      await ana.delete(`/api/posts/${expected[1]}`);
      await ana.post("/api/posts", { content: "Windmill, later" });
      await ben.post(`/api/posts/${posts[0].id}/like`);
    });
    expect(idsOf(walked), path).toEqual(expected);
  }
});

test("search goes on from exact matches to near ones, and popularity counts once it is refreshed", async () => {
  const people = [];
  for (const username of ["zeppelin", "zeppelin_a", "zeppelin_b", "zeppelins", "bigzeppelin", "zepelin"])
    people.push(await site.user({ username }));
  const posts = [];
  for (const { username } of people)
    posts.push(await people[0].post("/api/posts", { content: `A ${username}` }));
  for (const kind of ["users", "posts"]) {
    const whole = await walk(people[0], `/api/search/${kind}?q=zeppelin`, 100);
    expect(whole).toHaveLength(6);
    expect(await walk(people[0], `/api/search/${kind}?q=zeppelin`, 1)).toEqual(whole);
  }

  const older = await people[0].post("/api/posts", { content: "Airship" });
  const newer = await people[0].post("/api/posts", { content: "Airship" });
  await people[1].post(`/api/posts/${older.id}/like`);
  const found = async () => idsOf(await people[0].get("/api/search/posts?q=airship"));
  await site.runJob("scores:refresh");
  expect(await found()).toEqual([older.id, newer.id]);
});

test("a cursor can't be read, or used on another list", async () => {
  const [ana] = await site.users(2);
  const cursor = (await ana.send("GET", "/api/search/users?q=a&limit=1")).headers.get(NEXT_CURSOR_HEADER);
  expect(Buffer.from(cursor, "base64url").toString()).not.toContain('["');
  expect(await refusal(ana.send("GET", `/api/posts?cursor=${cursor}`))).toBe("400 bad_cursor");
});

test("guests in a crowd, who share one answer, each get the cursor", async () => {
  const scene = new Scene(site);
  const [{ id }, owner] = [await scene.get("battle"), await scene.get("owner")];
  for (const content of ["One", "Two"]) await owner.post(`/api/battles/${id}/comments`, { content });
  const crowd = Array.from({ length: 150 }, () =>
    site.guest().send("GET", `/api/battles/${id}/comments?limit=1`),
  );
  const cursors = (await Promise.all(crowd)).map(({ headers }) => headers.get(NEXT_CURSOR_HEADER));
  expect(cursors).not.toContain(null);
});
