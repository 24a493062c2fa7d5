import { expect, test } from "vitest";
import { refusal, useSite } from "../../testing/index.ts";
import { Stage } from "./testing/stage.ts";

const site = useSite();
const invitedTo = async (person) => (await person.get("/api/battles/invitations")).map(({ id }) => id);

test("a battle is three rounds of 900 seconds by default, and five in gaming", async () => {
  const host = await site.user();
  const create = (arena) => host.post("/api/battles", { title: "Bout", arena });
  expect(await create("comedian")).toMatchObject({
    arena: "prankster",
    category: "comedy",
    votingMode: "rounds",
    totalRounds: 3,
    roundSeconds: 900,
  });
  expect((await create("gaming")).totalRounds).toBe(5);
});

test.each([
  ["title", " \u200b "],
  ["title", "x".repeat(81)],
  ["arena", "chess"],
  ["roundSeconds", 9],
  ["roundSeconds", 14 * 86_400 + 1],
  ["totalRounds", 10],
  ["startsAt", "2001-01-01T00:00:00Z"],
  ["startsAt", "9999-01-01T00:00:00Z"],
  ["prize", -100],
  ["invite", ["nobody.here"]],
])("a bad %s is refused by name, and leaves no battle", async (field, value) => {
  const host = await site.user();
  const reply = await host.send("POST", "/api/battles", { title: "Bout", arena: "dance", [field]: value });
  expect(reply).toMatchObject({ status: 400, body: { field } });
  expect(await host.get(`/api/battles?userId=${host.id}`)).toEqual([]);
});

test("the terms are the host's to change, until someone else joins", async () => {
  const stage = await Stage.open(site);
  const change = (person, terms) => refusal(person.send("PATCH", stage.path, terms));
  await stage.enter(stage.host, { seconds: 80 });
  expect(await change(stage.ana, { title: "Mine" })).toBe("403 not_host");
  expect(await change(stage.host, { arena: "viral" })).toBe("400 clip_too_long");
  expect(await stage.host.patch(stage.path, { title: "Encore" })).toMatchObject({
    title: "Encore",
    votingMode: "immediate",
    roundSeconds: 600,
  });

  await stage.act(stage.host, "withdraw");
  await stage.enter(stage.ana);
  expect(await change(stage.host, { roundSeconds: 10 })).toBe("409 terms_frozen");
});

test("invited seats are for the invited, who can decline and still change their mind", async () => {
  const guest = await site.user();
  const stage = await Stage.open(site, { invite: [`@${guest.username.toUpperCase()}`] });
  expect(await invitedTo(guest)).toEqual([stage.id]);
  await expect(stage.enter(stage.ana)).rejects.toThrow("not_invited");
  expect(await refusal(stage.act(guest, "invitations", { username: stage.ana.username }))).toBe(
    "403 not_host",
  );

  await stage.act(guest, "decline");
  expect(await invitedTo(guest)).toEqual([]);

  for (const { username } of [stage.ana, stage.ben]) await stage.act(stage.host, "invitations", { username });
  await stage.enter(guest);
  await stage.enter(stage.ana);
  expect((await stage.read()).status).toBe("live");
  expect(await invitedTo(stage.ben)).toEqual([]);
});

test("a rematch follows a result, and both rivals asking at once get the same one", async () => {
  const stage = await Stage.filled(site, { arena: "chef" });
  expect(await refusal(stage.act(stage.ana, "rematch"))).toBe("409 no_result");
  await stage.playRound(1, 0);
  expect(await refusal(stage.act(await site.user(), "rematch"))).toBe("403 not_in_battle");

  const [first, second] = await Promise.all(
    [stage.ana, stage.ben].map((rival) => rival.post(`${stage.path}/rematch`)),
  );
  expect(first).toMatchObject({
    id: second.id,
    status: "open",
    arena: "chef",
    roundSeconds: 600,
    inviteOnly: true,
  });
  expect([first.host.id, first.invitations[0].user.id].sort()).toEqual([stage.ana.id, stage.ben.id].sort());
  expect((await stage.read()).rematchId).toBe(first.id);
});
