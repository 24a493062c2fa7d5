import { expect, test } from "vitest";
import { COMMENT_LENGTH, COMMENTS_SIGNAL } from "../../../contract/comments.ts";
import { refusal, useSite } from "../../testing/index.ts";

const site = useSite();

async function newThread() {
  const [ana, ben] = await site.users(2);
  const { id } = await ana.post("/api/battles", { title: "Floor final", arena: "dance" });
  return { ana, ben, id, battle: `/api/battles/${id}`, path: `/api/battles/${id}/comments` };
}

test("comments are read newest first, a page at a time, and watchers hear of them", async () => {
  const { ana, id, battle, path } = await newThread();
  const watcher = await site.guest().listen(`battle:${id}`);
  for (const content of ["one", "two", " <b>three</b>\u0000 "]) await ana.post(path, { content });

  const page = await site.guest().get(`${path}?limit=2`);
  expect(page.map(({ content }) => content)).toEqual(["<b>three</b>", "two"]);
  expect(await ana.get(`${path}?before=${page[1].id}`)).toMatchObject([{ content: "one", canDelete: true }]);
  expect(JSON.stringify(page)).not.toContain(ana.email);
  expect((await ana.get(battle)).comments).toBe(3);
  await expect.poll(() => watcher.updates.some(({ signals }) => signals[COMMENTS_SIGNAL])).toBe(true);
});

test("a comment is your own, has something in it, and is measured as people see it", async () => {
  const { ana, ben, path } = await newThread();
  const send = (person, body, to = path) => refusal(person.send("POST", to, body));
  expect(await send(ana, { content: "👨‍👩‍👧‍👦".repeat(COMMENT_LENGTH) })).toBe("200 undefined");
  expect(await send(ana, { content: "x".repeat(COMMENT_LENGTH + 1) })).toBe("400 bad_input");
  expect(await send(ana, { content: " \n\u200b" })).toBe("400 bad_input");
  expect(await send(ana, { content: "Hi", userId: ben.id })).toBe("403 not_self");
  expect(await send(site.guest(), { content: "Hi" })).toBe("401 signed_out");
  expect(await send(ana, { content: "Hi" }, "/api/battles/999999/comments")).toBe("404 not_found");
});

test("each person's like counts once, however often it is sent or taken back", async () => {
  const { ana, ben, path } = await newThread();
  const like = `/api/comments/${(await ana.post(path, { content: "Wow" })).id}/like`;
  await Promise.all([ana, ben, ana, ben, ana, ben].map((person) => person.post(like)));
  expect(await ben.get(path)).toMatchObject([{ likes: 2, isLiked: true }]);

  await Promise.all([ben.delete(like), ben.delete(like)]);
  expect(await ben.get(path)).toMatchObject([{ likes: 1, isLiked: false }]);
});

test("only its author or a moderator deletes a comment, and its likes go with it", async () => {
  const { ana, ben, path } = await newThread();
  for (const remover of [ben, await site.user({ role: "moderator" })]) {
    const comment = `/api/comments/${(await ben.post(path, { content: "Oops" })).id}`;
    await ana.post(`${comment}/like`);
    expect(await refusal(ana.send("DELETE", comment))).toBe("403 not_author");
    await remover.delete(comment);
    expect(await refusal(ana.send("POST", `${comment}/like`))).toBe("404 not_found");
  }
  expect(await ana.get(path)).toEqual([]);
});

test("verify finds a like count that drifted", async () => {
  const { ana, path } = await newThread();
  const { id } = await ana.post(path, { content: "Wow" });
  await site.db.updateTable("comments").set({ likes: 7 }).where("id", "=", id).execute();
  expect(await site.verify()).toEqual([`Comment ${id} shows 7 likes and has 0.`]);
  await ana.delete(`/api/comments/${id}`);
});
