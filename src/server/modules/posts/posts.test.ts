import { sql } from "kysely";
import { expect, test } from "vitest";
import { generateClip, idsAt, refusal, useSite } from "../../testing/index.ts";
import { befriend } from "../social/testing/befriend.ts";
import { postsAsSeenBy, showPosts } from "./views.ts";

const site = useSite();

const share = (author, content, fields) => author.post("/api/posts", { content, mood: "happy", ...fields });
const kindsTold = async (reader) => (await reader.get("/api/notifications")).map(({ kind }) => kind).sort();

test("a retried submit makes one post, with the tags sent and those in its text", async () => {
  const ana = await site.user();
  const send = () =>
    ana.post(
      "/api/posts",
      { content: "Spin #Salsa #ダンス", hashtags: ["#ＳＡＬＳＡ", "floor"] },
      { "idempotency-key": "draft-1" },
    );
  const [first, ...repeats] = await Promise.all([send(), send(), send()]);
  expect(repeats.map(({ id }) => id)).toEqual([first.id, first.id]);
  expect(first.hashtags).toEqual(["ＳＡＬＳＡ", "floor", "ダンス"]);
  expect(await idsAt(ana, "/api/posts?tag=salsa")).toEqual([first.id]);

  const edited = await ana.patch(`/api/posts/${first.id}`, { content: "Spin #tango" });
  expect(edited).toMatchObject({ hashtags: ["floor", "tango"], editedAt: expect.any(String) });
  expect(await idsAt(ana, "/api/posts?tag=salsa")).toEqual([]);
});

test("bad posts are refused by name", async () => {
  const [ana, ben] = await site.users(2);
  const fieldAtFault = async (fields) =>
    (await ana.send("POST", "/api/posts", { content: "Hi", ...fields })).body.field;
  expect(await fieldAtFault({ content: " \n" })).toBe("content");
  expect(await fieldAtFault({ hashtags: ["two words"] })).toBe("hashtags");
  expect(await fieldAtFault({ mediaUrl: "https://example.com/clip.mp4" })).toBe("mediaUrl");
  expect(await fieldAtFault({ mediaId: await site.video(ben) })).toBe("mediaId");
  expect(await fieldAtFault({ mediaId: await site.video(ana), mediaType: "audio" })).toBe("mediaId");
});

test("privacy and blocks hold for the post, its lists, its comments, its file and its preview", async () => {
  const [ana, friend, stranger] = await site.users(3);
  await befriend(ana, friend);
  const post = await share(ana, `Rehearsal @${stranger.username}`, {
    privacy: "friends",
    mediaId: await site.video(ana),
  });
  const path = `/api/posts/${post.id}`;
  await friend.post(`${path}/like`);
  await friend.post(`${path}/comments`, { content: "Lovely" });

  async function reach(reader) {
    const opened = await Promise.all(
      [path, `${path}/comments`, post.media.posterUrl].map((url) => reader.send("GET", url)),
    );
    const lists = [
      "/api/posts",
      "/api/posts/for-you?limit=100",
      `/api/users/${ana.id}/posts`,
      `/api/users/${friend.id}/liked`,
    ];
    const listed = await Promise.all(
      lists.map(async (list) => (await idsAt(reader, list)).includes(post.id)),
    );
    const replies = await reader.get(`/api/users/${friend.id}/replies`);
    const { joined } = await reader.listen(`post:${post.id}`);
    return [
      ...new Set([...opened.map(({ status }) => status === 200), ...listed, replies.length > 0, joined]),
    ];
  }
  expect([await reach(friend), await reach(stranger), await reach(site.guest())]).toEqual([
    [true],
    [false],
    [false],
  ]);
  expect(String(await friend.get(`/post/${post.id}`)).split("<body")[0]).not.toContain("Rehearsal");
  expect(await kindsTold(stranger)).toEqual([]);

  await ana.patch(path, { privacy: "public" });
  expect([await reach(stranger), await kindsTold(stranger)]).toEqual([[true], ["mention"]]);
  await ana.post(`/api/users/${stranger.id}/block`);
  expect(await reach(stranger)).toEqual([false]);
  await ana.delete(`/api/users/${stranger.id}/block`);
  await ana.patch(path, { privacy: "private" });
  expect([await reach(friend), await kindsTold(stranger)]).toEqual([[false], []]);
});

test("a post made while its file processes publishes itself, at the top", async () => {
  const [ana, ben] = await site.users(2);
  const mediaId = await site.video(ana);
  await site.db.updateTable("media").set({ status: "processing" }).where("id", "=", mediaId).execute();
  const stuck = await share(ana, "Still cooking", { mediaId });
  expect(stuck.status).toBe("processing");
  expect(await refusal(ben.send("GET", `/api/posts/${stuck.id}`))).toBe("404 not_found");

  const { body: upload } = await ana.sendFile(await generateClip());
  const post = await share(ana, "Fresh", { mediaId: upload.id });
  await site.drainJobs();
  expect((await ben.get("/api/posts"))[0]).toMatchObject({
    id: post.id,
    status: "published",
    mediaUrl: expect.any(String),
  });
  expect([
    (await ana.get(`/api/users/${ana.id}`)).posts,
    await idsAt(ana, `/api/users/${ana.id}/posts`),
  ]).toEqual([1, [stuck.id, post.id]]);
});

test("paging has no repeats or gaps while posts arrive and go", async () => {
  const ana = await site.user();
  const ids = [];
  for (let n = 0; n < 5; n++) ids.unshift((await share(ana, `Take ${n}`, { mood: "focused" })).id);
  await share(ana, "Newer", { mood: "focused" });
  await ana.delete(`/api/posts/${ids[1]}`);
  expect(await idsAt(ana, `/api/posts?mood=focused&before=${ids[1]}`)).toEqual(ids.slice(2));
  expect(await idsAt(ana, `/api/posts?mood=focused&before=${ids[2]}&limit=1`)).toEqual([ids[3]]);
});

test("likes, shares, saves and views count once however often they are sent", async () => {
  const [ana, ben] = await site.users(2);
  const { id } = await share(ana, "Count me", { mediaId: await site.video(ana) });
  const path = `/api/posts/${id}`;
  for (const mark of ["like", "share", "save"])
    await Promise.all([1, 2, 3].map(() => ben.post(`${path}/${mark}`)));
  await Promise.all([0.2, 0.9, 0.5].map((completion) => ben.post(`${path}/view`, { completion })));
  expect(await ben.get(path)).toMatchObject({ likes: 1, shares: 1, isLiked: true, isSaved: true });
  expect([await idsAt(ben, "/api/me/saved"), await kindsTold(ana)]).toEqual([[id], ["like"]]);
  expect(
    await site.db.selectFrom("posts").select(["watchers", "watchedPercent"]).where("id", "=", id).execute(),
  ).toEqual([{ watchers: 1, watchedPercent: 90 }]);
  await Promise.all([1, 2].map(() => ben.delete(`${path}/like`)));
  expect((await ben.get(path)).likes).toBe(0);
});

test("replies thread one level deep, the post's author can remove any, and deleting takes everything along", async () => {
  const [ana, ben, cleo] = await site.users(3);
  const path = `/api/posts/${(await share(ana, "Thoughts?")).id}`;
  const comment = await ben.post(`${path}/comments`, { content: "First" });
  const reply = await cleo.post(`${path}/comments`, { content: "Second", replyTo: comment.id });
  const third = await ben.post(`${path}/comments`, { content: "Third", replyTo: reply.id });

  expect(await ana.get(`${path}/comments`)).toMatchObject([{ id: comment.id, replies: 2, canDelete: true }]);
  expect(await idsAt(ana, `${path}/comments?parentId=${comment.id}`)).toEqual([reply.id, third.id]);
  expect([await kindsTold(ana), await kindsTold(cleo)]).toEqual([["comment"], ["reply"]]);
  expect(await refusal(cleo.send("DELETE", `/api/comments/${comment.id}`))).toBe("403 not_author");

  await ana.delete(`/api/comments/${comment.id}`);
  expect([(await ana.get(path)).comments, await kindsTold(cleo)]).toEqual([0, []]);

  await ben.post(`${path}/comments`, { content: "Again" });
  expect(await refusal(ben.send("DELETE", path))).toBe("403 not_author");
  await ana.delete(path);
  expect([await ben.get(`/api/users/${ben.id}/replies`), await kindsTold(ana)]).toEqual([[], []]);
});

test("blocking someone takes their comments off your posts for everyone, and they can still delete them", async () => {
  const [ana, ben, cleo] = await site.users(3);
  const path = `/api/posts/${(await share(ana, "Be kind")).id}/comments`;
  const kind = await cleo.post(path, { content: "Lovely" });
  const rude = await ben.post(path, { content: "Awful" });
  await ben.post(path, { content: "No, awful", replyTo: kind.id });

  await ana.post(`/api/users/${ben.id}/block`);
  for (const reader of [cleo, site.guest()]) {
    expect(await reader.get(path)).toMatchObject([{ id: kind.id, replies: 0 }]);
    expect(await reader.get(`/api/users/${ben.id}/replies`)).toEqual([]);
  }
  await ben.delete(`/api/comments/${rude.id}`);
  await ana.delete(`/api/users/${ben.id}/block`);
  expect(await cleo.get(path)).toMatchObject([{ id: kind.id, replies: 1 }]);
});

test("comments that race a deletion are taken along or refused", async () => {
  const [ana, ben, cleo] = await site.users(3);
  for (const doomed of ["post", "thread", "post", "thread"]) {
    const { id } = await share(ana, "Going");
    const path = `/api/posts/${id}/comments`;
    const head = await cleo.post(path, { content: "Head" });
    const reply = await cleo.post(path, { content: "Reply", replyTo: head.id });
    const answer = () => ben.send("POST", path, { content: "Late", replyTo: reply.id });
    const comment = () => (doomed === "post" ? ben.send("POST", path, { content: "Late" }) : answer());
    const remove = () =>
      ana.send("DELETE", doomed === "post" ? `/api/posts/${id}` : `/api/comments/${head.id}`);

    const replies = await Promise.all([answer(), comment(), remove(), answer(), comment()]);
    expect(replies.filter(({ status }) => status >= 500)).toEqual([]);
    const left = site.db.selectFrom("comments").select("id").where("subjectId", "=", id);
    expect([await left.execute(), await kindsTold(cleo)]).toEqual([[], []]);
  }
});

test("an emptied track is no track", async () => {
  const ana = await site.user();
  const first = await share(ana, "One", { musicTrack: "Tune" });
  expect((await ana.patch(`/api/posts/${first.id}`, { musicTrack: "" })).musicTrack).toBeNull();
});

test("a post that is made private or deleted between its reader's check and its reading is left out", async () => {
  const [ana, ben] = await site.users(2);
  const posts = [await share(ana, "Kept"), await share(ana, "Hidden"), await share(ana, "Gone")];
  const seen = await postsAsSeenBy(site.db, sql.lit(ben.id))
    .where(
      "id",
      "in",
      posts.map(({ id }) => id),
    )
    .execute();
  await ana.patch(`/api/posts/${posts[1].id}`, { content: "A secret", privacy: "private" });
  await ana.delete(`/api/posts/${posts[2].id}`);
  expect(await showPosts(site.db, ben.id, seen)).toMatchObject([{ content: "Kept" }]);
});

test("readers who ask at the same moment each get their own marks, and only what they may see", async () => {
  const [ana, friend, ...strangers] = await site.users(8);
  await befriend(ana, friend);
  const [open, close] = [await share(ana, "Open"), await share(ana, "Close", { privacy: "friends" })];
  await friend.post(`/api/posts/${open.id}/like`);
  const [own, ...others] = await Promise.all(
    [friend, ...strangers].map((reader) => reader.get("/api/posts?limit=2")),
  );
  expect(own).toMatchObject([{ id: close.id }, { id: open.id, likes: 1, isLiked: true }]);
  for (const [newest] of others) expect(newest).toMatchObject({ id: open.id, likes: 1, isLiked: false });
});
