// Every POST is sent twice, as after a lost reply, and must make nothing the second time.
import { sql } from "kysely";
import { expect, test } from "vitest";
import { calls } from "../contract/api/index.ts";
import { IDEMPOTENCY } from "../contract/idempotency.ts";
import { DAY_SECONDS } from "../contract/units.ts";
import { useStripeSite } from "./modules/payments/testing/stripe-site.ts";
import { Scene } from "./testing/access/scene.ts";
import { ROWS } from "./testing/access/table.ts";
import { freshKey, generateClip, refusal } from "./testing/index.ts";

const { site } = await useStripeSite({ PAID_CONTESTS: "on" });

/** Rows that only note that a request came, and that nobody owns or pays for. */
const BOOKKEEPING = [
  "rate_limits",
  "verifications",
  "sessions",
  "known_devices",
  "account_links",
  "audit_log",
  "presence",
];
/** tus has its own way to resume, and an upload that is never continued expires. */
const OWN_PROTOCOL = ["POST /api/uploads"];

async function countRows() {
  await site.drainJobs();
  const { rows } = await sql`
    select tablename as name,
      (xpath('//n/text()', query_to_xml(format('select count(*) as n from %I', tablename), false, true, '')))[1]::text::integer as count
    from pg_tables where schemaname = 'public' and tablename <> all(${BOOKKEEPING})`.execute(site.db);
  return new Map(rows.map(({ name, count }) => [name, count]));
}

const POSTS = ROWS.filter(
  ([call, { allowed }]) => call.startsWith("POST") && allowed.length > 0 && !OWN_PROTOCOL.includes(call),
);

test.each(POSTS)("%s makes nothing when it is repeated", async (call, row) => {
  const scene = new Scene(site);
  const who = row.allowed.includes("owner") ? "owner" : row.allowed.at(-1);
  const request = await scene.request(call, row);
  const retried = { ...request, headers: { ...freshKey(), ...request.headers } };
  const first = await scene.send(who, call, retried);
  const before = await countRows();
  const second = await scene.send(who, call, { ...retried, spends: false });
  const grown = [...(await countRows())].filter(([name, count]) => count > before.get(name));
  expect(grown, "declare `creates` on the call").toEqual([]);
  if (calls[call].creates) expect([second.status, second.body]).toEqual([first.status, first.body]);
});

test("a changed retry is refused with the first reply, and keys are each person's own", async () => {
  const [ana, ben] = await site.users(2);
  const [key, words] = [freshKey(), { content: "My address is 4 Elm Row" }];
  const tries = await Promise.all([1, 2, 3].map(() => ana.post("/api/posts", words, key)));
  expect(tries).toEqual(Array(3).fill(tries[0]));

  const changed = await ana.send("POST", "/api/posts", { ...words, privacy: "friends" }, key);
  expect(changed).toMatchObject({
    status: 409,
    body: { code: "key_reused", first: tries[0], path: `/post/${tries[0].id}` },
  });
  expect(await ben.post("/api/posts", words, key)).toMatchObject({ userId: ben.id });
  const stored = await site.db
    .selectFrom("idempotencyKeys")
    .select("reply")
    .where("userId", "=", ana.id)
    .execute();
  expect(stored.map(({ reply }) => reply.includes("Elm Row"))).toEqual([false]);
});

test("a retry is answered though its subject has gone, and a refused try leaves its key free", async () => {
  const [ana, ben] = await site.users(2);
  const { id } = await ana.post("/api/posts", { content: "Soon gone" });
  const key = freshKey();
  expect(
    await refusal(ben.send("POST", `/api/posts/${id}/comments`, { content: "Hi", replyTo: 999_999 }, key)),
  ).toBe("404 not_found");
  const comment = await ben.post(`/api/posts/${id}/comments`, { content: "Hi" }, key);
  await ana.delete(`/api/posts/${id}`);
  expect(await ben.post(`/api/posts/${id}/comments`, { content: "Hi" }, key)).toEqual(comment);
});

test("a file sent again is one upload, and another file under its key is refused", async () => {
  const [ana, key] = [await site.user(), freshKey()];
  const send = (file) => ana.sendFile(file, "clip.mp4", key);
  const clip = await generateClip();
  expect((await send(clip)).body).toEqual((await send(clip)).body);
  expect(await refusal(send(await generateClip(2)))).toBe("409 key_reused");
  expect(await ana.get("/api/media")).toHaveLength(1);
});

test("a key in the body is refused, not ignored", async () => {
  const ana = await site.user();
  for (const field of ["requestKey", "key"]) {
    const { status, body } = await ana.send("POST", "/api/posts", { content: "Hi", [field]: "abcdefgh" });
    expect([status, body.field]).toEqual([400, field]);
  }
  expect(await ana.get(`/api/users/${ana.id}/posts`)).toEqual([]);
});

test("keys expire, except where a repeat would pay", async () => {
  const [ana, admin] = [await site.user(), await site.user({ role: "admin" })];
  const key = freshKey();
  const sendBoth = async () => {
    await admin.post("/api/admin/credits", { userId: ana.id, amount: 700, reason: "Prize" }, key);
    await ana.post("/api/posts", { content: "Again" }, key);
  };
  await sendBoth();
  await site.db
    .updateTable("idempotencyKeys")
    .set({ expiresAt: sql`expires_at - make_interval(secs => ${IDEMPOTENCY.keptDays * DAY_SECONDS})` })
    .execute();
  await site.runJob("idempotency:sweep");
  await sendBoth();
  expect(await ana.get(`/api/users/${ana.id}/posts`)).toHaveLength(2);
  expect(await ana.get("/api/wallet")).toMatchObject({ spendable: 700 });
});
