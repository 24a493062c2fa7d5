// Locks are held for as long as a deletion's queries run, so their number mustn't grow with what is deleted.
import { sql } from "kysely";
import { expect, test, vi } from "vitest";
import { useSite } from "../../testing/index.ts";
import { leave, member } from "./testing/people.ts";

const site = useSite();
const MANY = 2_000;

async function countQueries(work) {
  const note = vi.spyOn(site.platform.queries, "note");
  await work();
  const { length } = note.mock.calls;
  note.mockRestore();
  return length;
}

const rowsIn = (table) => site.db.selectFrom(table).selectAll().limit(1).execute();

test("a long thread and a large account each go in a few queries, with their notifications", async () => {
  const [ana, fan] = [await member(site), await site.user()];
  const post = await ana.post("/api/posts", { content: "Hello" });
  const head = await ana.post(`/api/posts/${post.id}/comments`, { content: "First" });
  await sql`
    with replies as (
      insert into comments (subject_kind, subject_id, parent_id, user_id, content)
      select 'post', ${post.id}, ${head.id}, ${fan.id}, 'Me too' from generate_series(1, ${MANY}) returning id
    )
    insert into notifications (user_id, kind, actor_id, subject, source, group_key, facts, shown)
    select ${ana.id}, 'reply', ${fan.id}, ${`post:${post.id}`}, 'comment:' || id, '', '{"event": "reply"}', true
    from replies`.execute(site.db);
  expect(await countQueries(() => ana.send("DELETE", `/api/comments/${head.id}`))).toBeLessThan(50);
  expect([await rowsIn("comments"), await ana.get("/api/notifications")]).toEqual([[], []]);

  await sql`
    with photos as (
      insert into media (owner_id, kind) select ${ana.id}, 'image' from generate_series(1, ${MANY / 2}) returning id
    )
    insert into posts (user_id, content, mood, hashtags, is_ai_generated, privacy, media_id, media_type)
    select ${ana.id}, '', 'happy', '{}', false, 'public', id, 'image' from photos`.execute(site.db);
  expect(await countQueries(() => leave(ana))).toBeLessThan(300);
  expect([await rowsIn("posts"), await rowsIn("media")]).toEqual([[], []]);
});
