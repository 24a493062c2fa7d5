import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { tableFaults, tablesDeclaredIn } from "./table-rules.js";

const owners = new Map(Object.entries({ entryClips: "battles", votes: "battles", posts: "posts" }));

test.each([
  ["search", 'db.selectFrom("entryClips as clip")', "private to battles"],
  ["search", "sql<number>`select 1 from users join entry_clips on true`", "private to battles"],
  ["search", "sql`select 1 from users staff, votes where true`", "private to battles"],
  ["search", "countOwn(db, sql`votes where true`)", "private to battles"],
  ["music", 'query.leftJoin("posts", "posts.id", "postId")', "comes after music"],
  ["search", 'db.selectFrom("posts")', null],
  ["battles", 'db.selectFrom("votes")', null],
  ["search", 'const text = "Results come from votes.";', null],
])("%s with %s", (module, code, fault) => {
  expect(tableFaults(module, code, owners)).toEqual(fault ? [expect.stringContaining(fault)] : []);
});

test("a module's tables are read from its declarations", () => {
  const tables = tablesDeclaredIn(readFileSync("src/server/modules/battles/tables.ts", "utf8"));
  expect(tables).toEqual(expect.arrayContaining(["battles", "entryClips", "tallies"]));
  expect(tables).not.toContain("userId");
});
