import { sql } from "kysely";
import { beforeAll, expect, test } from "vitest";
import { calls } from "../../../contract/api/index.ts";
import { defineJob } from "../../platform/jobs/index.ts";
import { refusal, useSite } from "../../testing/index.ts";

const flaky = defineJob("flaky", { attempts: 1 });
const runs = [];
const runFlaky = flaky.handle(async ({ secret }) => {
  runs.push(secret);
  if (runs.length === 1) throw new Error("The line is down.");
});
const site = useSite({ modules: () => [{ name: "flaky", jobs: [runFlaky] }] });

let admin = null;
let guest = null;
beforeAll(async () => {
  [admin, guest] = [await site.user({ role: "admin" }), site.guest()];
});

const host = async (title) => (await site.user()).post("/api/battles", { title, arena: "dance" });
const promote = (by, { id }) => by.send("POST", "/api/admin/promos/battle", { battleId: id });
const titlesAt = async (path) => (await guest.get(path)).map(({ title }) => title);

test("every admin call refuses guests and users, and a moderator's overview has no admin's queue", async () => {
  const [user, moderator] = [await site.user(), await site.user({ role: "moderator" })];
  for (const name of Object.keys(calls).filter((call) => call.includes(" /api/admin/"))) {
    const [method, path] = name.replace(/:\w+/g, "1").split(" ");
    expect(await refusal(guest.send(method, path)), name).toBe("401 signed_out");
    expect(await refusal(user.send(method, path)), name).toBe("403 role_required");
  }
  expect((await moderator.get("/api/admin/overview")).waiting).not.toHaveProperty("feedback");
});

test("the name is in the served page at once, as text", async () => {
  await guest.get("/");
  await guest.get("/api/site");
  await admin.patch("/api/admin/site", { name: 'Duel "<Club>"' });
  const page = String(await guest.get("/battles"));
  expect(page).toContain('<meta name="application-name" content="Duel &#34;&#60;Club&#62;&#34;">');
  expect(page).not.toContain("Versus");
  expect((await guest.get("/api/site")).name).toBe('Duel "<Club>"');
  expect(await refusal(admin.send("PATCH", "/api/admin/site", { name: " " }))).toBe("400 bad_input");
});

test("a page is absent until it is written, and goes when it is emptied", async () => {
  expect(await guest.get("/api/pages/terms")).toBeNull();
  await admin.put("/api/admin/pages/terms", { text: "# Rules\n\nBe kind." });
  expect((await guest.get("/api/pages/terms")).text).toBe("# Rules\n\nBe kind.");
  expect(await guest.get("/api/pages/privacy")).toBeNull();
  await admin.put("/api/admin/pages/terms", { text: "" });
  expect(await guest.get("/api/pages/terms")).toBeNull();
});

test("promos keep their order, hide a cancelled battle, and make a clip public only while it is one", async () => {
  const [first, mediaId] = [await host("First"), await site.video(admin)];
  await promote(admin, first);
  expect(await refusal(promote(admin, first))).toBe("409 already_promoted");
  const addClip = (link) => admin.send("POST", "/api/admin/promos/clip", { mediaId, title: "Clip", link });
  expect(await refusal(addClip("javascript:void(0)"))).toBe("400 bad_input");
  const { body: clip } = await addClip(`${site.url}/arena?x=1`);
  expect(await titlesAt("/api/promos")).toEqual(["First", "Clip"]);

  await admin.post(`/api/battles/${first.id}/cancel`, { reason: "Called off" });
  await admin.put(`/api/admin/promos/${clip.id}/position`, { position: 1 });
  expect(await admin.get("/api/admin/promos")).toMatchObject([{ link: "/arena?x=1" }, { isShown: false }]);
  expect(await titlesAt("/api/promos")).toEqual(["Clip"]);

  await guest.get(`/api/media/${mediaId}`);
  await admin.delete(`/api/admin/promos/${clip.id}`);
  expect(await titlesAt("/api/promos")).toEqual([]);
  expect(await refusal(guest.send("GET", `/api/media/${mediaId}`))).toBe("404 not_found");
});

test("there are never more than ten promos", async () => {
  const battles = await Promise.all(Array.from({ length: 11 }, (_, index) => host(`Battle ${index}`)));
  const other = await site.user({ role: "admin" });
  const replies = await Promise.all(battles.map((battle) => refusal(promote(other, battle))));
  expect(replies).toContain("409 too_many_promos");
  expect(await admin.get("/api/admin/promos")).toHaveLength(10);
});

test("a featured battle comes first", async () => {
  const [older] = [await host("Duet old"), await host("Duet new")];
  expect(await titlesAt("/api/battles?title=duet")).toEqual(["Duet new", "Duet old"]);
  await admin.put(`/api/admin/battles/${older.id}/featured`, { featured: true });
  expect(await titlesAt("/api/battles?title=duet")).toEqual(["Duet old", "Duet new"]);
  expect(await titlesAt("/api/battles?only=featured")).toEqual(["Duet old"]);
});

test("an edit keeps a challenge's prize, and ending it lets go of whoever waits", async () => {
  const terms = { title: "Spin", type: "speed", difficulty: "expert", timeLimit: "ongoing", arena: "dance" };
  const startsAt = new Date(Date.now() + 3_600_000).toISOString();
  const path = `/api/challenges/${(await admin.post("/api/challenges", { ...terms, startsAt, prize: 50 })).id}`;
  const ana = await site.user();
  const { myStanding } = await ana.post(`${path}/join`, { mediaId: await site.video(ana) });
  expect(await refusal(ana.send("POST", `${path}/end`))).toBe("403 role_required");

  expect(await admin.patch(path, { title: "Twirl", prize: 1 })).toMatchObject({ title: "Twirl", prize: 50 });
  expect((await admin.post(`${path}/end`)).status).toBe("ended");
  expect((await ana.get(`/api/battles/${myStanding.battleId}`)).status).toBe("cancelled");
  expect(await refusal(admin.send("POST", `${path}/end`))).toBe("409 challenge_closed");
});

test("a grant sent twice is listed and logged once", async () => {
  const ana = await site.user();
  const grant = () =>
    admin.post(
      "/api/admin/credits",
      { userId: ana.id, amount: 70, reason: "Thanks" },
      { "idempotency-key": "grant-0001" },
    );
  await Promise.all([grant(), grant()]);
  const grants = (await admin.get("/api/admin/transfers")).filter(({ kind }) => kind === "grant");
  expect(grants).toMatchObject([{ amount: 70, from: ["Treasury"], to: [`@${ana.username}`] }]);
  for (const q of ["granted CREDITS", "70 credits", "thanks"])
    expect(await admin.get(`/api/admin/audit?q=${q}`)).toMatchObject([
      { action: "Granted credits", detail: "70 credits: Thanks" },
    ]);
});

test("feedback waits in the overview until it is marked done", async () => {
  const waiting = async () => (await admin.get("/api/admin/overview")).waiting.feedback;
  await guest.post("/api/feedback", { content: "More cats" });
  expect(await waiting()).toBe(1);
  const [{ id }] = await admin.get("/api/feedback?show=open");
  await admin.patch(`/api/feedback/${id}`, { done: true });
  expect(await waiting()).toBe(0);
  expect(await admin.get("/api/feedback?show=open")).toEqual([]);
});

test("a failed job shows its error but not its payload, and can be retried or discarded", async () => {
  const failed = () => admin.get("/api/admin/jobs");
  await flaky.queue(site.db, { secret: "reset-link" });
  await expect
    .poll(failed, { timeout: 10_000 })
    .toMatchObject([{ name: "flaky", error: "The line is down.", nextTryAt: null }]);
  const [job] = await failed();
  expect(JSON.stringify(job)).not.toContain("reset-link");
  await admin.post(`/api/admin/jobs/${job.id}/retry`);
  await site.drainJobs();
  expect(runs).toHaveLength(2);

  const { rows } = await sql`select (graphile_worker.add_job('unknown')).id`.execute(site.db);
  const discard = () => admin.send("DELETE", `/api/admin/jobs/${rows[0].id}`);
  expect(await refusal(discard())).toBe("404 not_found");
  await sql`select graphile_worker.permanently_fail_jobs(${[rows[0].id]}::bigint[])`.execute(site.db);
  expect(await failed()).toHaveLength(1);
  await discard();
  expect(await failed()).toEqual([]);
});
