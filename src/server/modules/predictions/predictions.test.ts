import { expect, test } from "vitest";
import { refusal, useSite } from "../../testing/index.ts";
import { walk } from "../../testing/paging.ts";
import { cupsOn } from "../tournaments/testing/cup.ts";

const site = useSite();
const cups = cupsOn(site);

const predict = (fan, cup, ...picks) =>
  fan.send("PUT", `${cup.path}/prediction`, { picks: picks.map(([{ id }, top]) => ({ userId: id, top })) });
const tableOf = async (reader, cup) =>
  (await walk(reader, `${cup.path}/predictions`, 2)).map(({ rank, user, points }) => [rank, user.id, points]);

async function playRound(cup, ...winners) {
  const { matches } = await cup.read();
  for (const winner of winners) {
    await cups.voteFor(
      matches.findLast(({ userIds }) => userIds.includes(winner.id)),
      winner,
    );
  }
  await site.moveClock(60);
}

test("predictions stay secret until the start, survive a new draw, and score as people get further", async () => {
  const [host, ana, ben, cy, dee, seer, half, twin, wrong] = await site.users(9);
  const cup = await cups.open(host, {}, [ana, ben, cy, dee]);
  const drawn = async () => (await seer.get(`${cup.path}/prediction`)).draw.map(({ user }) => user.id);
  expect(await drawn()).toEqual([ana.id, dee.id, ben.id, cy.id]);
  await predict(seer, cup, [dee, 1]);
  await predict(seer, cup, [ben, 2], [ana, 1], [cy, 4], [dee, 4]);
  for (const fan of [half, twin]) await predict(fan, cup, [ben, 1], [dee, 2]);
  await predict(wrong, cup, [cy, 1], [dee, 2]);
  await host.put(`${cup.path}/seeds`, { userIds: [ana.id, ben.id, dee.id, cy.id] });
  expect(await drawn()).toEqual([ana.id, cy.id, ben.id, dee.id]);
  expect(await tableOf(host, cup)).toEqual([]);
  expect(await host.get(`${cup.path}/prediction`)).toMatchObject({ players: 4, mine: null, isLocked: false });

  await host.post(`${cup.path}/start`);
  expect(await refusal(predict(wrong, cup, [ana, 1]))).toBe("409 predictions_locked");
  await playRound(cup, ana, ben);
  expect((await seer.get(`${cup.path}/prediction`)).mine).toMatchObject({ rank: 1, points: 64 });
  await playRound(cup, ana);
  const table = [
    [1, seer.id, 128],
    [2, half.id, 32],
    [2, twin.id, 32],
    [4, wrong.id, 0],
  ];
  expect(await tableOf(site.guest(), cup)).toEqual(table);
  expect(await cups.balances([seer])).toEqual([0]);

  await seer.post(`/api/users/${wrong.id}/block`);
  expect(await tableOf(wrong, cup)).toEqual(table.slice(1));
  await site.db.updateTable("users").set({ suspendedAt: new Date() }).where("id", "=", seer.id).execute();
  await twin.delete(`${cup.path}/prediction`);
  expect(await tableOf(site.guest(), cup)).toEqual([
    [1, half.id, 32],
    [2, wrong.id, 0],
  ]);
});

test("picks name entrants, once each, and no more than a top holds", async () => {
  const [host, ana, ben, cy, fan] = await site.users(5);
  const cup = await cups.open(host, {}, [ana, ben, cy]);
  const why = async (...picks) => (await predict(fan, cup, ...picks)).body.message;
  expect(await why([fan, 1])).toMatch(/only entrants/);
  expect(await why([ana, 1], [ana, 2])).toMatch(/once/);
  expect(await why([ana, 2])).toMatch(/champion/);
  expect(await why([ana, 1], [ben, 1])).toMatch(/top 1/);
  expect(await why([ana, 1], [ben, 2], [cy, 2])).toMatch(/top 2/);
  expect(await why([ana, 1], [ben, 3])).toMatch(/1, 2, 4/);
  expect(await refusal(fan.send("GET", "/api/tournaments/999999/prediction"))).toBe("404 not_found");
});

test("a bye scores only from the start, and a pick who left scores nothing", async () => {
  const [host, ana, ben, cy, dee, fan] = await site.users(6);
  const cup = await cups.open(host, {}, [ana, ben, cy, dee]);
  await predict(fan, cup, [dee, 1], [ana, 2]);
  await dee.post(`${cup.path}/leave`);
  await host.put(`${cup.path}/seeds`, {});
  expect(await fan.get(`${cup.path}/prediction`)).toMatchObject({
    draw: [{ seed: 1 }, null, { seed: 2 }, { seed: 3 }],
    mine: { points: 0 },
  });
  await host.post(`${cup.path}/start`);
  expect(await tableOf(fan, cup)).toEqual([[1, fan.id, 32]]);
});

test("after other stages, the last bracket is open from its draw until its first match opens", async () => {
  const [host, first, second, missed, dee, fan] = await site.users(6);
  const stages = [{ format: "knockout", advance: 2 }, { format: "knockout" }];
  const cup = await cups.open(host, { stages, freshClips: true }, [first, second, missed, dee]);
  expect(await refusal(predict(fan, cup, [first, 1]))).toBe("409 no_bracket");
  await host.post(`${cup.path}/start`);
  await playRound(cup, first, second);
  const { draw, isLocked } = await fan.get(`${cup.path}/prediction`);
  expect([isLocked, draw.map(({ user }) => user.id)]).toEqual([false, [first.id, second.id]]);
  expect(await refusal(predict(fan, cup, [missed, 1]))).toBe("400 bad_picks");
  await predict(fan, cup, [second, 1], [first, 2]);
  expect(await tableOf(host, cup)).toEqual([]);

  for (const entrant of [first, second]) await cup.enter(entrant);
  expect(await refusal(predict(fan, cup, [first, 1]))).toBe("409 predictions_locked");
  await playRound(cup, second);
  // Both finalists were sure of the top 2.
  expect(await tableOf(host, cup)).toEqual([[1, fan.id, 64]]);
});

test("a last bracket on stage is open until an organiser opens its first vote", async () => {
  const [host, first, second, cy, dee, fan] = await site.users(6);
  const stages = [
    { format: "knockout", advance: 2 },
    { format: "knockout", onStage: true },
  ];
  const cup = await cups.open(host, { stages }, [first, second, cy, dee]);
  await host.post(`${cup.path}/start`);
  await playRound(cup, first, second);
  expect((await fan.get(`${cup.path}/prediction`)).isLocked).toBe(false);
  await host.post(`/api/battles/${(await cup.read()).matches.at(-1).battleId}/open`, {});
  expect(await refusal(predict(fan, cup, [first, 1]))).toBe("409 predictions_locked");
});

test("a double bracket scores only what is sure, and a table can't be predicted", async () => {
  const [host, ana, ben, cy, dee, fan] = await site.users(6);
  const league = await cups.open(host, { stages: [{ format: "groups" }] }, [ana, ben]);
  expect(await refusal(predict(fan, league, [ana, 1]))).toBe("409 no_bracket");

  const cup = await cups.open(host, { stages: [{ format: "double" }] }, [ana, ben, cy, dee]);
  await predict(fan, cup, [ana, 1], [ben, 2]);
  await host.post(`${cup.path}/start`);
  await playRound(cup, ana, ben);
  await playRound(cup, ana, cy);
  expect(await tableOf(fan, cup)).toEqual([[1, fan.id, 0]]);
  await playRound(cup, ben);
  expect(await tableOf(fan, cup)).toEqual([[1, fan.id, 64]]);
});
