import fc from "fast-check";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { NEXT_CURSOR_HEADER } from "../../../contract/paging.ts";
import { refusal, useSite } from "../../testing/index.ts";
import { cursorSeal } from "../http/cursors.ts";
import { asc, desc, readPage } from "./paging.ts";

const site = useSite();

const ROWS = sql`(
  select id, id % 3 = 0 as flag, (id % 4) / 3.0::float as score, chr(65 + id % 5) || '"' as name,
    timestamptz '2030-01-01' + (id % 6) * interval '1 microsecond' as at
  from generate_series(1, 23) id
)`;

test("pages join up to the whole list, by keys of any type that run either way", async () => {
  const rows = () => site.db.selectFrom(ROWS.as("rows")).select("id");
  const ways = fc.array(fc.constantFrom(asc, desc), { minLength: 5, maxLength: 5 });
  const property = fc.asyncProperty(
    fc.shuffledSubarray(["flag", "score", "name", "at"]),
    ways,
    fc.integer({ min: 1, max: 24 }),
    async (keys, way, limit) => {
      const order = [...keys, "id"].map((key, index) => way[index](key));
      const paged = [];
      for (let cursor = {}; cursor; cursor = cursor.next && { after: cursor.next }) {
        paged.push(...(await readPage(rows(), { limit, offset: 0, cursor }, order)));
      }
      expect(paged).toEqual(await readPage(rows(), { limit: 100, offset: 0 }, order));
      expect(paged).toHaveLength(23);
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 40 });
});

test("a cursor outlives its own row, and a made-up one is refused", async () => {
  const [ana, ...others] = await site.users(4);
  for (const { id } of others) await ana.post(`/api/users/${id}/block`);
  const first = await ana.send("GET", "/api/me/blocked?limit=2");
  await ana.delete(`/api/users/${others[1].id}/block`);
  const second = await ana.send(
    "GET",
    `/api/me/blocked?limit=2&cursor=${first.headers.get(NEXT_CURSOR_HEADER)}`,
  );
  expect([...first.body, ...second.body].map(({ id }) => id)).toEqual(others.map(({ id }) => id));
  expect(second.headers.has(NEXT_CURSOR_HEADER)).toBe(false);

  const encodeCursor = (place) =>
    cursorSeal(site.platform, "GET /api/me/blocked").close(JSON.stringify(place));
  for (const cursor of [
    "nonsense",
    encodeCursor(["seven"]),
    encodeCursor(["1", "2"]),
    encodeCursor(["\0"]),
  ]) {
    expect(await refusal(ana.send("GET", `/api/me/blocked?cursor=${cursor}`))).toBe("400 bad_cursor");
  }
});
