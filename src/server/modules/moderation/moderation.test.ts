import { randomUUID } from "node:crypto";
import { beforeAll, describe, expect, test } from "vitest";
import { MODERATION_LIMITS } from "../../../contract/moderation.ts";
import { freshKey, refusal, useSite } from "../../testing/index.ts";
import { Stage } from "../battles/testing/stage.ts";
import { findWatched, foldWords } from "./matching.ts";

const DAY = 24 * 60 * 60;
const site = useSite();
let admin = null;
let moderator = null;
beforeAll(async () => {
  [admin, moderator] = [await site.user({ role: "admin" }), await site.user({ role: "moderator" })];
});

const report = (reporter, kind, id) => reporter.post("/api/reports", { kind, id, reason: "Spam" });
const resolve = (staff, { id }, action, more) =>
  staff.send("POST", `/api/admin/reports/${id}/resolve`, { action, reason: "Rule 3", ...more });
const discipline = (staff, { id }, action, more) =>
  staff.send("POST", `/api/admin/users/${id}/discipline`, { action, reason: "Rule 4", ...more });
const statusOf = async (reader, path) => (await reader.send("GET", path)).status;
const textOf = async (reader, path) => JSON.stringify((await reader.send("GET", path)).body);
const newPost = (author, content = "Hello") => author.post("/api/posts", { content });

async function casesAbout(author, staff = moderator) {
  const cases = await staff.get("/api/admin/reports?limit=100");
  return cases.filter((found) => found.author.id === author.id);
}

function addStream(owner, title = "On air") {
  const stream = { userId: owner.id, title, secret: randomUUID() };
  return site.db.insertInto("streams").values(stream).returning("id").executeTakeFirstOrThrow();
}

/** Each makes a thing of `author`'s that says `text`, and returns its id and where `fan` reads it. */
const MAKERS = {
  async post(author, text) {
    return [(await newPost(author, text)).id, "/api/posts"];
  },
  async comment(author, content, fan) {
    const path = `/api/posts/${(await newPost(fan)).id}/comments`;
    return [(await author.post(path, { content })).id, path];
  },
  async story(author, caption) {
    const story = await author.post("/api/stories", { mediaId: await site.video(author), caption });
    return [story.id, "/api/stories"];
  },
  async message(author, content, fan) {
    const path = (other) => `/api/conversations/with/${other.username}/messages`;
    return [(await author.post(path(fan), { content })).id, path(author)];
  },
  async user(author, bio) {
    await author.patch("/api/me", { bio });
    return [author.id, `/api/users/${author.id}`];
  },
  async battle(author, title) {
    const { id } = await author.post("/api/battles", { title, description: title, arena: "dance" });
    return [id, `/api/battles/${id}`];
  },
  async tournament(author, title) {
    const { id } = await author.post("/api/tournaments", {
      title,
      description: title,
      arena: "dance",
      size: 2,
    });
    return [id, `/api/tournaments/${id}`];
  },
  async stream(author, title) {
    const { id } = await addStream(author, title);
    return [id, `/api/live/${id}`];
  },
  async chat(author, content, fan) {
    const path = `/api/live/${(await addStream(fan)).id}/chat`;
    return [(await author.post(path, { content })).id, path];
  },
  async track(author, title) {
    const url = `https://soundcloud.com/test/${randomUUID()}`;
    return [(await author.post("/api/music", { url, title, artist: "Ana" })).id, "/api/music"];
  },
  async ad(author, title) {
    await admin.post("/api/admin/credits", { userId: author.id, amount: 5_000, reason: "Test" });
    const ad = { title, brand: "Brand", callToAction: "Go", targetUrl: "https://example.com", budget: 1_000 };
    const { id } = await author.post("/api/ads", { ...ad, mediaId: await site.video(author) }, freshKey());
    await admin.post(`/api/admin/ads/${id}/approve`);
    return [id, "/api/ads/active"];
  },
};

test.each(Object.keys(MAKERS))("a reported %s is removed, and restored", async (kind) => {
  const [author, fan] = await site.users(2);
  const text = `Offending ${kind}`;
  const [id, path] = await MAKERS[kind](author, text, fan);
  const filed = await report(fan, kind, id);
  expect((await casesAbout(author))[0].evidence[0].text).toContain(text);

  expect((await resolve(moderator, filed, "remove")).status).toBe(204);
  expect(await textOf(fan, path)).not.toContain(text);
  expect((await resolve(moderator, filed, "restore")).status).toBe(204);
  expect(await textOf(fan, path)).toContain(text);
});

test("a tournament's matches and notifications lose its title with it, and play on", async () => {
  const [host, ...entrants] = await site.users(3);
  const [id, path] = await MAKERS.tournament(host, "Offending cup");
  for (const entrant of entrants)
    await entrant.post(`${path}/entries`, { mediaId: await site.video(entrant) });
  const [{ battleId }] = (await host.post(`${path}/start`)).matches;
  const match = () => host.get(`/api/battles/${battleId}`);
  const inbox = async () => JSON.stringify(await entrants[1].get("/api/notifications"));
  await site.drainJobs();
  expect(await inbox()).toContain("Offending cup · Final");
  for (const path of ["/api/search/battles?q=offending cup final", "/api/battles?title=cup · final"])
    expect(await textOf(host, path)).toContain("Offending cup · Final");

  const filed = await report(entrants[0], "tournament", id);
  await resolve(moderator, filed, "remove");
  expect(await match()).toMatchObject({
    title: "Title removed by a moderator · Final",
    description: "",
    status: "live",
  });
  expect(await inbox()).not.toContain("Offending");
  await resolve(moderator, filed, "restore");
  expect(await inbox()).toContain("Offending cup · Final");
  expect(await match()).toMatchObject({ title: "Offending cup · Final", description: "Offending cup" });
});

test("a report's ground is read in the moderator's language, before the reporter's own words", async () => {
  const [author, fan] = await site.users(2);
  const { id } = await newPost(author);
  const send = (fields) => fan.send("POST", "/api/reports", { kind: "post", id, ...fields });
  for (const [fields, read] of [
    [{ ground: "spam", reason: "Twice a day" }, "Spam ou golpe: Twice a day"],
    [{ ground: "spam" }, "Spam ou golpe"],
    [{ reason: "Just rude" }, "Just rude"],
  ]) {
    await send(fields);
    const { body } = await moderator.send("GET", "/api/admin/reports?limit=100", undefined, {
      "accept-language": "pt-BR",
    });
    expect(body.find((found) => found.author.id === author.id).reports).toMatchObject([{ reason: read }]);
  }
  expect(await refusal(send({ reason: " " }))).toBe("400 bad_input");
});

test("a removed title is a state, which typing its words neither enters nor leaves", async () => {
  const [host, fan] = await site.users(2);
  const title = "Title removed by a moderator";
  const typed = await host.post("/api/battles", { title, arena: "dance" });
  await report(fan, "battle", typed.id);
  expect((await casesAbout(host))[0].evidence[0].text).toBe(title);

  const { id } = await host.post("/api/battles", { title: "Rude", arena: "dance" });
  const filed = await report(fan, "battle", id);
  await resolve(admin, filed, "remove");
  expect(await host.patch(`/api/battles/${id}`, { title, roundSeconds: 60 })).toMatchObject({ title });
  await resolve(admin, filed, "restore");
  expect(await fan.get(`/api/battles/${id}`)).toMatchObject({ title: "Rude" });

  await resolve(admin, await report(fan, "battle", id), "remove");
  expect(await host.patch(`/api/battles/${id}`, { title: "Kind" })).toMatchObject({ title: "Kind" });
});

test("only what someone can see, and isn't theirs, can be reported, and only so often", async () => {
  const [ana, ben, stranger] = await site.users(3);
  const secret = await ana.post("/api/posts", { content: "Mine", privacy: "private" });
  const [messageId] = await MAKERS.message(ana, "Between us", ben);
  const attempt = (who, kind, id) => refusal(who.send("POST", "/api/reports", { kind, id, reason: "Spam" }));
  expect(await attempt(stranger, "post", secret.id)).toBe("404 not_found");
  expect(await attempt(stranger, "message", messageId)).toBe("404 not_found");
  expect(await attempt(ana, "post", secret.id)).toBe("400 own_content");

  const { id } = await report(ben, "message", messageId);
  const { caseId } = await site.db
    .selectFrom("reports")
    .select("caseId")
    .where("id", "=", id)
    .executeTakeFirstOrThrow();
  const cases = Array.from({ length: MODERATION_LIMITS.reportsPerDay }, () => ({
    ...{ kind: "post", thingId: caseId, authorId: ana.id },
    ...{ outcome: "dismiss", closedBy: admin.id, closingReason: "", closedAt: new Date() },
  }));
  const made = await site.db.insertInto("reportCases").values(cases).returning("id as caseId").execute();
  const earlier = made.map((row) => ({ ...row, reporterId: ben.id, reason: "Spam", text: "", mediaIds: [] }));
  await site.db.insertInto("reports").values(earlier).execute();
  expect(await attempt(ben, "user", ana.id)).toBe("429 too_many_reports");
});

test("reports are grouped, and keep what was said though its author edits and deletes it", async () => {
  const [ana, ben, cam] = await site.users(3);
  const post = await newPost(ana, "First words");
  const [first, again] = await Promise.all([report(ben, "post", post.id), report(ben, "post", post.id)]);
  expect(again).toEqual(first);
  await ana.patch(`/api/posts/${post.id}`, { content: "Second words" });
  const second = await report(cam, "post", post.id);
  await ana.delete(`/api/posts/${post.id}`);

  const evidence = [{ text: "Second words" }, { text: "First words" }];
  expect(await casesAbout(ana)).toMatchObject([{ reportCount: 2, evidence }]);
  expect(await refusal(resolve(moderator, second, "warn", { reason: " " }))).toBe("400 reason_required");
  await resolve(moderator, second, "warn", { alsoRemove: true });
  expect(await refusal(resolve(admin, first, "dismiss"))).toBe("409 already_resolved");
  expect(await ana.get("/api/me/decisions")).toMatchObject([{ action: "warn" }, { action: "remove" }]);
});

test("a removal's files are deleted after 30 days, or once an open appeal is denied", async () => {
  const [ana, ben, fan] = await site.users(3);
  async function removed(author) {
    const post = await author.post("/api/posts", { content: "Clip", mediaId: await site.video(author) });
    const filed = await report(fan, "post", post.id);
    await resolve(moderator, filed, "remove");
    return {
      post,
      filed,
      isKept: async () => (await site.platform.storage.size(`media/${post.media.id}/poster.jpg`)) !== null,
    };
  }
  const [silent, appealed] = [await removed(ana), await removed(ben)];
  const keptAfter = async (days) => {
    await site.moveClock(days * DAY);
    await site.runJob("media:sweep");
    return [await silent.isKept(), await appealed.isKept()];
  };
  const [{ id, createdAt, filesKeptUntil }] = await ben.get("/api/me/decisions");
  expect(new Date(filesKeptUntil) - new Date(createdAt)).toBe(30 * DAY * 1000);
  await ben.post(`/api/me/decisions/${id}/appeal`, { text: "It is mine" });
  expect(await keptAfter(29)).toEqual([true, true]);
  expect(await keptAfter(2)).toEqual([false, true]);

  const staff = await site.user({ role: "admin" });
  await staff.post(`/api/admin/appeals/${id}/answer`, { outcome: "denied", reason: "Checked" });
  expect(await keptAfter(0)).toEqual([false, false]);
  await resolve(staff, silent.filed, "restore");
  expect(await site.guest().get(`/api/posts/${silent.post.id}`)).toMatchObject({
    content: "Clip",
    media: null,
  });
});

test("a removed file is served to moderators alone, wherever it is used, until an appeal is granted", async () => {
  const [ana, fan] = await site.users(2);
  const mediaId = await site.video(ana);
  const share = () => ana.send("POST", "/api/posts", { content: "Clip", mediaId });
  const [{ body: post }, { body: copy }] = [await share(), await share()];
  const file = post.media.posterUrl;
  await resolve(moderator, await report(fan, "post", post.id), "remove");

  const readers = [site.guest(), ana, moderator];
  expect(await Promise.all(readers.map((reader) => statusOf(reader, file)))).toEqual([404, 404, 200]);
  expect((await fan.get(`/api/posts/${copy.id}`)).media).toBeNull();
  expect(await refusal(share())).toBe("409 media_removed");
  expect((await ana.get("/api/notifications"))[0]).toMatchObject({
    title: "removed your post",
    detail: "Rule 3 (Its files are deleted in 30 days unless you appeal.)",
  });

  const [{ id }] = await ana.get("/api/me/decisions");
  const appeal = (who) => who.send("POST", `/api/me/decisions/${id}/appeal`, { text: "It is mine" });
  const answer = (staff, outcome) =>
    staff.send("POST", `/api/admin/appeals/${id}/answer`, { outcome, reason: "Checked" });
  expect(await refusal(appeal(fan))).toBe("404 not_found");
  await appeal(ana);
  expect(await refusal(appeal(ana))).toBe("409 already_appealed");
  expect(await refusal(answer(moderator, "denied"))).toBe("403 own_decision");
  await answer(admin, "granted");
  expect(await refusal(answer(admin, "denied"))).toBe("409 already_answered");
  expect(await statusOf(site.guest(), file)).toBe(200);
  expect((await ana.get("/api/notifications"))[0]).toMatchObject({ kind: "appeal", title: "granted" });

  const log = await admin.get(`/api/admin/audit?q=${ana.username}`);
  expect(log.map(({ action }) => action)).toEqual([
    "Restored content",
    "Granted an appeal",
    "Removed content",
  ]);
  expect(await admin.get(`/api/admin/audit?q=${ana.username}&actor=${moderator.username}`)).toHaveLength(1);
});

test("removing an entry disqualifies it, but not by a moderator who is in the battle", async () => {
  const [ana, ben, fan] = await site.users(3);
  const stage = await Stage.open(site, { review: true }, { host: moderator, ana, ben });
  await stage.enter(ana);
  expect(
    (await fan.send("POST", "/api/reports", { kind: "entry", id: ana.entry.id, reason: "?" })).status,
  ).toBe(404);
  await stage.enter(ben);
  const filed = await report(fan, "entry", ana.entry.id);
  expect(await refusal(resolve(moderator, filed, "remove"))).toBe("403 involved");

  await resolve(admin, filed, "remove");
  expect(await stage.entryOf(ana)).toMatchObject({ disqualified: true, removed: true, clips: [] });
  expect(await admin.get(`/api/admin/audit?q=battle:${stage.id}`)).toMatchObject([
    { action: "Disqualified an entrant" },
  ]);
  await stage.act(ana, "dispute", { reason: "Unfair" });
  expect(await admin.get("/api/admin/disputes")).toMatchObject([
    { battle: { id: stage.id }, reason: "Unfair" },
  ]);
  await resolve(admin, filed, "restore");
  expect(await stage.entryOf(ana)).toMatchObject({ disqualified: true, clips: [{ status: "ready" }] });
});

test("staff act only on those below them, and never see reports about themselves", async () => {
  const [fan, peer] = [await site.user(), await site.user({ role: "moderator" })];
  const post = await newPost(peer);
  const filed = await report(fan, "post", post.id);
  expect(await refusal(resolve(peer, filed, "dismiss"))).toBe("403 own_case");
  expect(await refusal(resolve(moderator, filed, "remove"))).toBe("403 outranked");
  expect(await refusal(moderator.send("DELETE", `/api/posts/${post.id}`))).toBe("403 outranked");
  expect(await refusal(discipline(moderator, admin, "suspend"))).toBe("403 outranked");
  expect(await casesAbout(peer, peer)).toEqual([]);
  expect(await casesAbout(peer, admin)).toHaveLength(1);

  await resolve(admin, filed, "suspend");
  expect(await statusOf(peer, "/api/admin/reports")).toBe(403);
  await discipline(admin, peer, "lift");
  expect(await statusOf(peer, "/api/admin/reports")).toBe(200);
});

test("a suspension holds at once, ends their stream, and lasts as long as the longest", async () => {
  const ana = await site.user();
  const stream = await addStream(ana);
  const tryPosting = () => refusal(ana.send("POST", "/api/posts", { content: "Hi" }));
  await ana.get("/api/me");
  await discipline(moderator, ana, "suspend", { days: 2 });
  expect(await tryPosting()).toBe("403 suspended");
  await discipline(moderator, ana, "suspend", { days: 1 });

  const { id, reason } = await ana.get("/api/me/suspension");
  expect(reason).toBe("Rule 4");
  await ana.post(`/api/me/decisions/${id}/appeal`, { text: "Sorry" });
  await admin.post(`/api/admin/appeals/${id}/answer`, { outcome: "denied", reason: "It stands" });
  await site.moveClock(DAY + 1);
  expect(await ana.get(`/api/live/${stream.id}`)).toMatchObject({ endReason: "moderator" });
  expect(await tryPosting()).toBe("403 suspended");
  await site.moveClock(DAY);
  await newPost(ana);
  expect(await ana.get("/api/me/suspension")).toBeNull();
});

test("a host hides a thread from everyone but its author, and the total follows", async () => {
  const stage = await Stage.filled(site);
  const { host, ana, ben } = stage;
  const path = `${stage.path}/comments`;
  const { id } = await ana.post(path, { content: "Rude" });
  await ben.post(path, { content: "Quite", replyTo: id });
  expect(await refusal(ben.send("POST", `/api/comments/${id}/hidden`))).toBe("403 not_host");

  await host.post(`/api/comments/${id}/hidden`);
  expect((await stage.read()).comments).toBe(0);
  expect([await site.guest().get(path), await site.guest().get(`${path}?parentId=${id}`)]).toEqual([[], []]);
  expect(await refusal(ben.send("POST", path, { content: "More", replyTo: id }))).toBe("404 not_found");
  for (const reader of [host, ana]) expect(await reader.get(path)).toMatchObject([{ isHidden: true }]);
  await host.delete(`/api/comments/${id}/hidden`);
  expect((await stage.read()).comments).toBe(2);
});

test.each([
  ["post", "/api/posts"],
  ["comment", "/api/comments"],
  ["story", "/api/stories"],
  ["track", "/api/music"],
])("the author is told when staff delete a %s with no report", async (kind, path) => {
  const author = await site.user();
  const [id] = await MAKERS[kind](author, "Out of line", await site.user());
  await moderator.delete(`${path}/${id}`);
  expect(await author.get("/api/notifications")).toMatchObject([
    { kind: "decision", title: `deleted your ${kind}`, actors: [] },
  ]);
});

describe("watched words", () => {
  test.each([
    ["scam", "A SCAM!", true],
    ["scam", "#scam", true],
    ["scam", "scampi", false],
    ["scam", "𝐬𝐜𝐚𝐦", true],
    ["scam", "sc\u200bám", true],
    ["Straße", "STRASSE", true],
    ["free followers", "Free\n  followers here", true],
    ["詐欺", "これは詐欺です", true],
    ["कम", "काम", false],
  ])("%j in %j: %s", (word, text, isFound) => {
    expect(findWatched(text, [{ folded: foldWords(word) }])).toHaveLength(Number(isFound));
  });

  test("new text is queued once, and private messages are left alone", async () => {
    const add = (word) => admin.send("POST", "/api/admin/watched-words", { word });
    await add("Zonk");
    expect([await refusal(add("zönk")), await refusal(add("!!"))]).toEqual([
      "409 already_watched",
      "400 empty_word",
    ]);

    const [ana, fan] = await site.users(2);
    const kinds = ["ad", "battle", "chat", "comment", "post", "story", "tournament", "track", "user"];
    for (const kind of [...kinds, "message"]) await MAKERS[kind](ana, "Oh, ZONK.", fan);
    await site.drainJobs();
    const cases = await casesAbout(ana);
    expect(cases.map(({ kind }) => kind).sort()).toEqual(kinds);
    expect(cases[0].reports).toMatchObject([{ reporter: null, reason: "Contains “Zonk”" }]);

    // The file's moderator may have spent their writes for the minute.
    const rested = await site.user({ role: "moderator" });
    for (const found of cases)
      expect((await resolve(rested, found, "dismiss", { reason: undefined })).status).toBeLessThan(300);
    await ana.patch("/api/me", { bio: "Oh, ZONK." });
    await site.drainJobs();
    expect(await casesAbout(ana)).toEqual([]);
  });

  test("alt text and captions are screened, whether they come before the post or after", async () => {
    await admin.send("POST", "/api/admin/watched-words", { word: "Zonk" });
    const [ana, ben] = await site.users(2);
    const [described, captioned] = [await site.video(ana), await site.video(ben)];
    await ana.patch(`/api/media/${described}`, { altText: "A zonk at dawn" });
    await ana.post("/api/posts", { content: "Look", mediaId: described });
    await ben.post("/api/posts", { content: "Listen", mediaId: captioned });
    await site.drainJobs();
    const form = new FormData();
    const cues = "WEBVTT\n\n00:00.000 --> 00:01.000\nHello\n\n00:01.000 --> 00:02.000\nZo<b>nk</b>!\n";
    form.set("file", new Blob([cues]), "en.vtt");
    await ben.put(`/api/media/${captioned}/captions/en`, form);
    await site.drainJobs();

    expect(await casesAbout(ana)).toMatchObject([
      { kind: "post", evidence: [{ text: "Look\nA zonk at dawn" }] },
    ]);
    expect(await casesAbout(ben)).toMatchObject([{ kind: "post", evidence: [{ text: "Listen\nZonk!" }] }]);
  });
});
