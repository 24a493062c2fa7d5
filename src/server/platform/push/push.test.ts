import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { PUSH_LIMITS, PUSH_PATH } from "../../../contract/push.ts";
import { TestSite, useSite } from "../../testing/index.ts";
import { transact } from "../database/index.ts";

const bulkyState = async () => randomUUID().padEnd(4 * PUSH_LIMITS.backlogBytes);
const topics = { bulky: { mayJoin: async () => true, state: bulkyState } };
const site = useSite({ modules: () => [{ name: "test", topics }] });

const signal = (topic, name, db = site.db) => site.platform.push.signal(db, topic, name);

async function newBattle() {
  const host = await site.user();
  const { id } = await host.post("/api/battles", { title: "Floor final", arena: "dance" });
  return { path: `/api/battles/${id}`, topic: `battle:${id}` };
}

test("a burst of signals makes one update, and one that rolled back makes none", async () => {
  const ana = await site.user();
  const topic = `user:${ana.id}`;
  const listener = await ana.listen(topic);
  const failing = transact(site.db, async (tx) => {
    signal(topic, "rolled back", tx);
    throw new Error("Refused.");
  });
  await expect(failing).rejects.toThrow("Refused.");

  for (let count = 0; count < 1000; count++) signal(topic, "news");
  await expect.poll(() => listener.updates).toEqual([{ type: "update", topic, signals: { news: 1000 } }]);
});

test("whoever joins is told of the signals that came just before, unless they are refused", async () => {
  const [ana, ben] = [await site.user(), await site.user()];
  const topic = `user:${ana.id}`;
  const witness = await ben.listen(`user:${ben.id}`);
  for (const each of [topic, `user:${ben.id}`]) signal(each, "news");
  await expect.poll(() => witness.updates).toHaveLength(1);

  expect((await ana.listen(topic)).messages[0].recent).toContain("news");
  expect((await ben.listen(topic)).messages).toEqual([{ type: "refused", topic }]);
});

test("reactions and watcher counts cross between processes, and a stopped one's watchers go", async () => {
  const twin = await new TestSite().start({ twinOf: site });
  const { path, topic } = await newBattle();
  const [here, leaver, there] = await Promise.all(
    [site, site, twin].map((each) => each.guest().listen(topic)),
  );
  const watchersSeenBy = (listener) => listener.updates.findLast(({ state }) => state)?.state.liveViewers;
  try {
    await expect.poll(() => [here, there].map(watchersSeenBy)).toEqual([3, 3]);
    await site.guest().post(`${path}/reactions`, { side: "right", type: "fire" });
    await expect.poll(() => there.updates.map(({ signals }) => signals["reaction:right:fire"])).toContain(1);

    leaver.socket.send(JSON.stringify({ type: "leave", topic }));
    await expect.poll(() => watchersSeenBy(there)).toBe(2);
  } finally {
    await twin.stop();
  }
  await expect.poll(() => watchersSeenBy(here)).toBe(1);
  expect((await site.guest().get(path)).totalVotes).toBe(0);
});

test("a socket gets a state whole the first time, and then only what changed", async () => {
  const { path, topic } = await newBattle();
  const first = await site.guest().listen(topic);
  await expect.poll(() => first.updates.at(-1)?.state.liveViewers).toBe(1);
  const second = await site.guest().listen(topic);
  await expect
    .poll(() => [first, second].map(({ updates }) => updates.at(-1)?.state.liveViewers))
    .toEqual([2, 2]);

  const { state, patch } = first.messages.at(-1);
  expect(state).toBeUndefined();
  expect(patch).toContainEqual({ op: "replace", path: "/liveViewers", value: 2 });
  expect(second.messages[1].state.title).toBe("Floor final");
  expect(first.updates.at(-1).state).toMatchObject({
    ...(await site.guest().get(path)),
    asOf: expect.any(String),
  });
});

test("a private topic is its owner's alone, and unknown ones are refused", async () => {
  const [ana, admin] = [await site.user(), await site.user({ role: "admin" })];
  const joins = async (person, topic) => (await person.listen(topic)).joined;
  expect(await joins(ana, `user:${ana.id}`)).toBe(true);
  expect(await joins(admin, `user:${ana.id}`)).toBe(false);
  expect(await joins(site.guest(), `user:${ana.id}`)).toBe(false);
  expect(await joins(ana, "battle:999999")).toBe(false);
  expect(await joins(ana, "constructor:1")).toBe(false);
});

test("another site's page can't open a socket", async () => {
  const socket = new WebSocket(site.url.replace("http", "ws") + PUSH_PATH, {
    origin: "https://elsewhere.example",
  });
  await expect(once(socket, "open")).rejects.toThrow("403");
});

test.each([
  ["not JSON", "{"],
  ["not of the protocol", '{"type":"join","topic":"battle:0"}'],
  ["too long", JSON.stringify({ type: "ping", padding: "x".repeat(PUSH_LIMITS.messageBytes) })],
])("a message that is %s closes the socket", async (_, message) => {
  const { socket } = await site.guest().listen("bulky:1");
  socket.send(message);
  await expect.poll(() => socket.readyState).toBe(WebSocket.CLOSED);
});

test.each([PUSH_PATH, "/api/site"])("a broken frame sent to %s is not logged as an error", async (path) => {
  const logged = vi.spyOn(site.app.server.log, "error");
  const socket = new WebSocket(site.url.replace("http", "ws") + path);
  // A client must mask its frames. This one leaves before the site's goodbye is read.
  socket.on("open", () => socket.send("{}", { mask: false }));
  await once(socket, "close");
  await site.guest().get("/api/site");
  expect(logged).not.toHaveBeenCalled();
  logged.mockRestore();
});

test("a flood of messages closes the socket", async () => {
  const { socket } = await site.guest().listen("bulky:1");
  const closed = once(socket, "close");
  for (let sent = 0; sent < PUSH_LIMITS.messagesPerMinute; sent++) socket.send('{"type":"ping"}');
  expect(String((await closed)[1])).toBe("Too many messages.");
});

test("a client that stops reading is dropped, and the others go on", async () => {
  const { clients } = site.app.server.websocketServer;
  await expect.poll(() => clients.size).toBe(0);
  const [slow, quick] = await Promise.all([1, 2].map(() => site.guest().listen("bulky:2")));
  slow.socket.pause();

  const clientsAfterSignal = () => {
    signal("bulky:2");
    return clients.size;
  };
  await expect.poll(clientsAfterSignal).toBe(1);
  signal("bulky:2", "last");
  await expect.poll(() => quick.updates.some(({ signals }) => signals.last)).toBe(true);
});
