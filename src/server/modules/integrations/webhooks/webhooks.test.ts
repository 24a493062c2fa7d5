import { once } from "node:events";
import { createServer } from "node:http";
import { Webhook } from "standardwebhooks";
import { afterAll, expect, test } from "vitest";
import { refusal, useSite } from "../../../testing/index.ts";
import { cupsOn } from "../../tournaments/testing/cup.ts";
import { send } from "./sending.ts";

/** By path: the statuses to answer before 204, and the requests that came. */
const hooks = new Map();
const receiver = createServer(async (request, reply) => {
  const hook = hooks.get(request.url);
  hook.requests.push({ headers: request.headers, body: String(Buffer.concat(await request.toArray())) });
  reply.writeHead(hook.answers.shift() ?? 204, { location: "/elsewhere" }).end();
}).listen(0, "127.0.0.1");
await once(receiver, "listening");
afterAll(() => receiver.close());
const { port } = receiver.address();

const site = useSite({ env: { WEBHOOK_ORIGINS: `http://127.0.0.1:${port},http://receiver.test:${port}` } });
const { open, voteFor } = cupsOn(site);

async function hookedCup({ answers = [], format, title = "Winter cup", names = ["Ana", "Ben"] } = {}) {
  const host = await site.user();
  const entrants = [await site.user({ name: names[0] }), await site.user({ name: names[1] })];
  const cup = await open(host, { size: 2, title }, entrants);
  const hook = { answers, requests: [] };
  hooks.set(`/${cup.id}`, hook);
  const { id, secret } = await host.post(`${cup.path}/webhooks`, {
    url: `http://127.0.0.1:${port}/${cup.id}`,
    format,
  });
  async function play() {
    const [match] = (await host.post(`${cup.path}/start`)).matches;
    await site.drainJobs();
    await voteFor(match, entrants[1]);
    await site.moveClock(60);
  }
  return { ...hook, host, id, secret, play, path: `${cup.path}/webhooks/${id}`, cup };
}

const typesOf = (requests) => requests.map(({ body }) => JSON.parse(body).type);

test("events arrive signed and in order, though the first fails twice", async () => {
  const { host, secret, requests, play, path } = await hookedCup({ answers: [503, 302] });
  await play();
  expect((await host.get(`${path}/deliveries`)).at(-1)).toMatchObject({
    state: "waiting",
    attempts: 2,
    responseStatus: 302,
  });
  await site.moveClock(30);

  expect(typesOf(requests).slice(2)).toEqual([
    "tournament.started",
    "match.live",
    "match.completed",
    "stage.completed",
    "tournament.completed",
  ]);
  expect(new Set(requests.slice(0, 3).map(({ headers }) => headers["webhook-id"])).size).toBe(1);
  const verified = requests.map(({ body, headers }) => new Webhook(secret).verify(body, headers));
  expect(verified.at(-1).data.winner.displayName).toBe("Ben");
  expect((await host.get(`${path}/deliveries`)).map(({ state }) => state)).toEqual(
    Array(5).fill("delivered"),
  );
});

test("a receiver that has gone gets nothing more", async () => {
  const { host, requests, play, cup } = await hookedCup({ answers: [410] });
  await play();
  expect(requests).toHaveLength(1);
  expect(await host.get(`${cup.path}/webhooks`)).toMatchObject([{ isGone: true }]);
});

test("Discord hears what is live and who won, and nobody's text can ping or link", async () => {
  const { requests, play } = await hookedCup({
    format: "discord",
    title: "@everyone <@&1>",
    names: ["[a](https://b.example)", "@here"],
  });
  await play();
  const messages = requests.map(({ body }) => JSON.parse(body));
  expect(messages.map(({ allowed_mentions }) => allowed_mentions)).toEqual(Array(3).fill({ parse: [] }));
  expect(messages[0].content).toContain("is live");
  expect(messages.map(({ content }) => content).join()).not.toMatch(
    /@everyone|@here|<@&|https:\/\/b\.example/,
  );
});

test("a test is sent once, and says how it went", async () => {
  const { host, requests, path, cup } = await hookedCup({ answers: [500] });
  expect(await host.post(`${path}/test`)).toEqual({ state: "failed", responseStatus: 500, fault: null });
  expect(await host.post(`${path}/test`)).toMatchObject({ state: "delivered" });
  expect(typesOf(requests)).toEqual(["webhook.test", "webhook.test"]);
  expect(await refusal(host.send("POST", `${cup.path}/webhooks`, { url: `${site.url}/api/health` }))).toBe(
    "400 private_address",
  );
});

test("a delivery goes to the address that was vetted, and each is vetted afresh", async () => {
  const { id, cup, requests } = await hookedCup();
  const stored = await site.db.selectFrom("webhooks").selectAll().where("id", "=", id).executeTakeFirst();
  const sender = { platform: site.platform, resolve: async () => [{ address: "127.0.0.1", family: 4 }] };
  const sendTo = (host) =>
    send(sender, { ...stored, url: `http://${host}:${port}/${cup.id}` }, "msg_1", "{}");
  expect(await sendTo("receiver.test")).toMatchObject({ responseStatus: 204 });
  expect(await sendTo("rebound.test")).toMatchObject({ fault: "private_address" });
  expect(requests).toHaveLength(1);
});

test("a correction that changes the places and not the champion is sent too", async () => {
  const [host, ...entrants] = await site.users(4);
  const cup = await open(host, { stages: [{ format: "groups" }], onStage: true }, entrants);
  const hook = { answers: [], requests: [] };
  hooks.set(`/${cup.id}`, hook);
  await host.post(`${cup.path}/webhooks`, { url: `http://127.0.0.1:${port}/${cup.id}` });
  const { matches } = await host.post(`${cup.path}/start`);
  const [, second, third] = entrants.map(({ id }) => id).sort((a, b) => a - b);
  async function give({ stage, round, slot }, winnerUserId) {
    await host.put(`${cup.path}/result`, { stage, round, slot, winnerUserId, reason: "By a show of hands" });
    await site.drainJobs();
  }
  for (const match of matches) await give(match, Math.min(...match.userIds));
  await give(
    matches.find(({ userIds }) => userIds.includes(second) && userIds.includes(third)),
    third,
  );

  expect(typesOf(hook.requests).slice(-3)).toEqual([
    "match.completed",
    "stage.completed",
    "tournament.completed",
  ]);
  expect(JSON.parse(hook.requests.at(-1).body).data.standings[1].userId).toBe(third);
});
