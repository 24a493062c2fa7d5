import { expect, test } from "vitest";
import { refusal, useSite } from "../../testing/index.ts";
import { Stage } from "../battles/testing/stage.ts";
import { cupsOn } from "./testing/cup.ts";

const site = useSite({ env: { PAID_CONTESTS: "on" } });
const { open, funded } = cupsOn(site);

const ids = (people) => people.map(({ id }) => id);
const usernames = (people) => people.map(({ username }) => username);
const moderator = () => site.user({ role: "moderator" });
const mayRule = async (user, battleId) => (await user.get(`/api/battles/${battleId}/review`)).mayRule;

async function choose(user, battleId, how = "vote") {
  const [{ id: entryId }] = await user.get(`/api/battles/${battleId}/entries`);
  return user.send("POST", how === "vote" ? "/api/battles/vote" : `/api/battles/${battleId}/pick`, {
    battleId,
    entryId,
  });
}

test("someone invited to co-host votes, rules and sees as before, until they accept", async () => {
  const [mod, [host, fan, stranger, ...entrants]] = [await moderator(), await site.users(7)];
  const cup = await open(host, {}, entrants);
  for (const { id } of [mod, fan, fan]) await host.put(`${cup.path}/organisers/${id}`);
  const invitedFor = async (user) => ids((await user.get(cup.path)).invitedCohosts);
  expect([await invitedFor(host), await invitedFor(fan), await invitedFor(stranger)]).toEqual([
    [mod.id, fan.id],
    [fan.id],
    [],
  ]);
  expect(await fan.get(cup.path)).toMatchObject({ cohosts: [], isOrganiser: false });
  for (const part of ["claims", "webhooks", "gallery"])
    expect((await fan.send("GET", `${cup.path}/${part}`)).status).toBe(403);

  const [first, second] = (await host.post(`${cup.path}/start`)).matches;
  expect((await choose(fan, first.battleId)).status).toBeLessThan(300);
  expect(await mayRule(mod, first.battleId)).toBe(true);
  expect(await fan.get(`${cup.path}/log`)).toEqual([]);

  expect(await refusal(stranger.send("POST", `${cup.path}/organisers/accept`))).toBe("403 not_invited");
  for (const user of [fan, fan, mod]) await user.post(`${cup.path}/organisers/accept`);
  expect(await refusal(choose(fan, second.battleId))).toBe("403 involved");
  await mod.delete(`${cup.path}/organisers/${mod.id}`);
  expect(await mayRule(mod, first.battleId)).toBe(false);

  const give = ({ stage, round, slot, userIds }) =>
    fan.send("PUT", `${cup.path}/result`, {
      stage,
      round,
      slot,
      winnerUserId: userIds[0],
      reason: "No show",
    });
  expect(await refusal(give(first))).toBe("403 involved");
  expect(
    await refusal(fan.send("POST", `${cup.path}/entrants/${first.userIds[1]}/remove`, { reason: "No show" })),
  ).toBe("403 involved");
  expect((await give(second)).status).toBe(200);
});

test("a first act takes up the role, unless it is refused or the invitation has ended", async () => {
  const [host, ana, ben, cy, dee] = await site.users(5);
  const cup = await open(host, {});
  for (const { id } of [ana, ben, cy, dee]) await host.put(`${cup.path}/organisers/${id}`);
  expect(await refusal(ana.send("POST", `${cup.path}/pause`, {}))).toBe("409 not_started");
  await ben.patch(cup.path, { title: "Mended" });
  await cy.post(`${cup.path}/claims`, { people: [{ name: "Eve" }] });
  await dee.delete(`${cup.path}/organisers/${dee.id}`);
  expect(await refusal(dee.send("PATCH", cup.path, { title: "Mine" }))).toBe("403 not_host");
  const { cohosts, invitedCohosts } = await host.get(cup.path);
  expect([ids(cohosts), ids(invitedCohosts)]).toEqual([[ben.id, cy.id], [ana.id]]);
});

test("an invitation doesn't keep someone from paying to enter, and they then can't accept", async () => {
  const [host, ana] = [await site.user(), await funded(500)];
  const cup = await open(host, { entryFee: 500 });
  await host.put(`${cup.path}/organisers/${ana.id}`);
  expect((await cup.enter(ana)).status).toBeLessThan(300);
  expect(await refusal(ana.send("POST", `${cup.path}/organisers/accept`))).toBe("409 is_entrant");
});

test("a moderator named to judge a battle is involved once they pick, and a judge can step down until then", async () => {
  const [mod, [ana, ben]] = [await moderator(), await site.users(2)];
  const stage = await Stage.open(site, { judges: usernames([mod, ana, ben]) });
  for (const entrant of [stage.ana, stage.ben]) await stage.enter(entrant);
  const { id } = await stage.read();
  expect(await mayRule(mod, id)).toBe(true);
  await choose(mod, id, "pick");
  expect(await mayRule(mod, id)).toBe(false);
  expect(await refusal(mod.send("DELETE", `${stage.path}/judges/me`))).toBe("409 already_voted");

  for (const _twice of [1, 2]) await ana.delete(`${stage.path}/judges/me`);
  expect((await stage.read()).judges.map(({ user }) => user.id)).toEqual([mod.id, ben.id]);
  expect((await choose(ana, id)).status).toBeLessThan(300);
});

test("a tournament's judge is involved in all of it once they pick or see a sealed clip", async () => {
  const [idle, picker, viewer] = [await moderator(), await moderator(), await moderator()];
  const [host, ana, ...others] = await site.users(5);
  const cup = await open(host, { judges: usernames([idle, picker, viewer]) }, [ana, ...others]);
  const { myClip } = await ana.get(cup.path);
  const mayWatch = async (user) => (await user.send("GET", `/api/media/${myClip.id}`)).status === 200;
  expect(await mayWatch(viewer)).toBe(false);
  await viewer.get(`${cup.path}/gallery`);
  expect([await mayWatch(viewer), await mayWatch(idle)]).toEqual([true, false]);

  const [first, second] = (await host.post(`${cup.path}/start`)).matches;
  await choose(picker, first.battleId, "pick");
  for (const [user, isFree] of [
    [idle, true],
    [picker, false],
    [viewer, false],
  ])
    expect([await mayRule(user, second.battleId), (await user.get(cup.path)).mayCancel]).toEqual([
      isFree,
      isFree,
    ]);

  expect(await refusal(picker.send("DELETE", `/api/battles/${second.battleId}/judges/me`))).toBe(
    "409 tournament_match",
  );
  for (const _twice of [1, 2]) await picker.delete(`${cup.path}/judges/me`);
  const panelOf = async ({ battleId }) =>
    (await host.get(`/api/battles/${battleId}`)).judges.map(({ user }) => user.id);
  expect([await panelOf(first), await panelOf(second)]).toEqual([
    ids([idle, picker, viewer]),
    ids([idle, viewer]),
  ]);
  expect(await mayRule(picker, second.battleId)).toBe(false);
  expect(await host.get(`${cup.path}/log`)).toMatchObject([
    { actor: { id: picker.id }, act: { kind: "judges_removed" } },
  ]);
});

test("a qualifier's judge is involved once they score or open a blind entry, and can step down", async () => {
  const judges = [await moderator(), await moderator(), await moderator()];
  const [[idle, scorer, viewer], [host, ...entrants]] = [judges, await site.users(3)];
  const stages = [
    { format: "qualifier", rankedBy: "judges", blind: true, judges: usernames(judges) },
    { format: "knockout" },
  ];
  const cup = await open(host, { stages }, entrants);
  await host.post(`${cup.path}/start`);
  const cardOf = async (judge) => `${cup.path}/desk/${(await judge.get(`${cup.path}/desk`)).cards[0].id}`;
  await cardOf(idle);
  await scorer.put(await cardOf(scorer), { scores: [5] });
  const clip = await viewer.get(await cardOf(viewer));
  expect((await viewer.send("GET", `/api/media/${clip.id}`)).status).toBe(200);
  const tournaments = await Promise.all(judges.map((judge) => judge.get(cup.path)));
  expect(tournaments.map(({ mayOrganise }) => mayOrganise)).toEqual([true, false, false]);

  expect(ids((await viewer.delete(`${cup.path}/judges/me`)).stages[0].judges)).toEqual([idle.id, scorer.id]);
  expect(await refusal(viewer.send("GET", `${cup.path}/desk`))).toBe("403 not_judge");
  expect((await viewer.send("GET", `/api/media/${clip.id}`)).status).toBe(404);
});
