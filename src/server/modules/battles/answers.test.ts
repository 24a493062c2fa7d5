import { expect, test } from "vitest";
import { ANSWERS } from "../../../contract/battles.ts";
import { DAY_SECONDS } from "../../../contract/units.ts";
import { idsAt, refusal, useSite } from "../../testing/index.ts";
import { setSuspended } from "../accounts/index.ts";
import { mediaSettled } from "../media/index.ts";
import { deleteAccount } from "../privacy/deletion.ts";

const site = useSite();

const clipBy = async (author, more = {}, clip = {}) =>
  author.post("/api/posts", { content: "Beat this", mediaId: await site.video(author, clip), ...more });
const send = async (rival, post, more = {}, clip = {}) =>
  rival.send("POST", `/api/posts/${post.id}/battle`, { mediaId: await site.video(rival, clip), ...more });
const inboxOf = async (reader) => (await reader.get("/api/notifications")).map(({ kind }) => kind);

async function answered(more) {
  const [ana, ben] = await site.users(2);
  const post = await clipBy(ana);
  const { body: battle } = await send(ben, post, more);
  return { ana, ben, post, battle, path: `/api/battles/${battle.id}` };
}

test("an answer waits, sealed and unlisted, for the clip's author alone, and then outlives the post", async () => {
  const { ana, ben, post, battle, path } = await answered({ arena: "dance" });
  const [cy, guest] = [await site.user(), site.guest()];
  expect(battle).toMatchObject({ status: "open", title: "Dance call-out", answer: { postId: post.id } });
  expect((await ana.get(path)).entries).toMatchObject([{ userId: ben.id, clips: [] }]);
  for (const list of [
    "/api/battles",
    `/api/battles?userId=${ben.id}`,
    `/api/search/battles?q=${ben.username}`,
  ])
    expect(await idsAt(guest, list)).not.toContain(battle.id);
  expect(await idsAt(ben, `/api/battles?userId=${ben.id}`)).toEqual([battle.id]);
  expect(await idsAt(ana, "/api/battles/invitations")).toEqual([battle.id]);

  for (const other of [ana, cy]) {
    const entry = other.send("POST", `${path}/entries`, { mediaId: await site.video(other) });
    expect(await refusal(entry)).toBe("403 seat_reserved");
  }
  for (const other of [ben, cy])
    expect(await refusal(other.send("POST", `${path}/take-up`))).toBe("403 not_author");
  expect(await refusal(ben.send("PATCH", path, { roundSeconds: 10 }))).toBe("409 terms_frozen");
  expect(await refusal(ben.send("POST", `${path}/invitations`, { username: cy.username }))).toBe(
    "409 battle_full",
  );

  const twice = await Promise.all([1, 2].map(() => ana.post(`${path}/take-up`)));
  expect(twice).toMatchObject([{ status: "live" }, { status: "live" }]);
  await ana.delete(`/api/posts/${post.id}`);
  await ana.post(`/api/users/${ben.id}/block`);
  await site.drainJobs();
  expect((await guest.get(path)).status).toBe("live");
  expect((await ben.get(`/api/media/${post.media.id}`)).status).toBe("ready");
  expect(await idsAt(guest, "/api/battles")).toContain(battle.id);
});

test.each([
  ["deleted", ({ ana, post }) => ana.delete(`/api/posts/${post.id}`)],
  ["gone with its author", ({ ana }) => deleteAccount(site.db, site.modules, ana.id)],
  ["made private", ({ ana, post }) => ana.patch(`/api/posts/${post.id}`, { privacy: "friends" })],
  ["hidden by a block", ({ ana, ben }) => ana.post(`/api/users/${ben.id}/block`)],
  ["by someone suspended", ({ ana }) => setSuspended(site.platform, site.db, ana.id, true)],
  ["answered by someone suspended", ({ ben }) => setSuspended(site.platform, site.db, ben.id, true)],
])("a waiting answer ends once the clip is %s", async (_how, withdraw) => {
  const cast = await answered();
  await withdraw(cast);
  expect((await cast.ana.send("POST", `${cast.path}/take-up`)).status).toBeGreaterThan(400);
  await site.drainJobs();
  expect(await site.guest().get(cast.path)).toMatchObject({ status: "cancelled", cancelReason: "clip_gone" });
});

test("an answer lapses, and can then be sent again, but not while it waits or once it is declined", async () => {
  const { ana, ben, post, path } = await answered();
  expect(await refusal(send(ben, post))).toBe("409 already_answered");
  await site.moveClock(ANSWERS.waitDays * DAY_SECONDS - 60);
  expect((await ana.get(path)).status).toBe("open");
  await site.moveClock(60);
  expect((await ana.get(path)).cancelReason).toBe("lapsed");
  expect(await inboxOf(ben)).toEqual(["battle_cancelled"]);
  expect(await refusal(ana.send("POST", `${path}/take-up`))).toBe("409 already_ended");

  const { body: again } = await send(ben, post, { title: "Round two" });
  await ana.post(`/api/battles/${again.id}/decline`);
  expect(await ben.get(`/api/battles/${again.id}`)).toMatchObject({
    title: "Round two",
    cancelReason: "declined",
  });
  expect(await refusal(send(ben, post))).toBe("409 answer_declined");
});

test("calling answers off gives no more tries at one author", async () => {
  const [ana, ben] = await site.users(2);
  const post = await clipBy(ana);
  for (let sent = 0; sent < ANSWERS.perAuthorPerDay; sent++) {
    const { body } = await send(ben, post);
    expect((await ben.post(`/api/battles/${body.id}/withdraw`, {})).cancelReason).toBe("host");
  }
  expect(await refusal(send(ben, post))).toBe("409 too_many_answers");
});

test("both clips must fit the arena, and nobody battles their own", async () => {
  const [ana, ben] = await site.users(2);
  const [short, long] = [await clipBy(ana), await clipBy(ana, {}, { seconds: 100 })];
  expect((await send(ben, long, { arena: "dance" })).body).toMatchObject({
    code: "clip_too_long",
    field: "arena",
  });
  expect(await refusal(send(ben, short, { arena: "dance" }, { seconds: 100 }))).toBe("400 clip_too_long");
  expect(await refusal(send(ana, short))).toBe("403 own_clip");
  expect(await ana.get("/api/battles/invitations")).toEqual([]);
});

test("the author hears of a reply, and can take it up, only once it is ready", async () => {
  const [ana, ben] = await site.users(2);
  const [post, mediaId] = [await clipBy(ana), await site.video(ben)];
  const setStatus = (status) =>
    site.db.updateTable("media").set({ status }).where("id", "=", mediaId).execute();
  await setStatus("processing");
  const { id } = await ben.post(`/api/posts/${post.id}/battle`, { mediaId });
  expect(await refusal(ana.send("POST", `/api/battles/${id}/take-up`))).toBe("409 media_processing");
  expect(await inboxOf(ana)).toEqual([]);
  await setStatus("ready");
  await site.platform.jobs.announce(site.db, mediaSettled, { mediaId });
  await site.drainJobs();
  expect(await inboxOf(ana)).toEqual(["battle_answer"]);
  expect((await ana.post(`/api/battles/${id}/take-up`)).status).toBe("live");
});

test("authors choose who may answer, their last choice stands, and a minor's starts at friends", async () => {
  const [kid, ana, friend, stranger] = [
    await site.user({ birthDate: `${new Date().getFullYear() - 15}-01-01` }),
    ...(await site.users(3)),
  ];
  const request = await friend.post("/api/friends/requests", { userId: kid.id });
  await kid.post(`/api/friends/requests/${request.id}/accept`);
  const post = await clipBy(kid);
  expect(post).toMatchObject({ answerableBy: "friends", sharesSound: false, soundId: null });
  const mayAnswer = async (reader) => (await reader.get(`/api/posts/${post.id}`)).mayAnswer;
  expect(await Promise.all([friend, stranger, site.guest(), kid].map(mayAnswer))).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect(await refusal(send(stranger, post))).toBe("403 answers_closed");
  expect((await send(friend, post)).body.status).toBe("open");

  const open = await clipBy(ana);
  await clipBy(ana, { answerableBy: "nobody" });
  await ana.patch(`/api/posts/${open.id}`, { content: "Typo", answerableBy: "everyone" });
  expect(await ana.get("/api/me/post-choices")).toEqual({ answerableBy: "nobody", sharesSound: true });
  const closed = await clipBy(ana);
  const duet = { clips: [{ mediaId: await site.video(stranger) }], duet: { postId: closed.id } };
  expect(await refusal(stranger.send("POST", "/api/media/render", duet))).toBe("403 answers_closed");
});
