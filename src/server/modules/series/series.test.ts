import { expect, test } from "vitest";
import { checkLog } from "../../../contract/acts.ts";
import { refusal, useSite } from "../../testing/index.ts";
import { secondsAhead } from "../battles/testing/stage.ts";
import { cupsOn } from "../tournaments/testing/cup.ts";
import { seasonTable } from "./season.ts";

const site = useSite();
const { open } = cupsOn(site);

test("equal points go to the better best place, and those whom nothing separates share one", () => {
  const placings = [
    [1, 3],
    [1, 4],
    [2, 1],
    [3, 2],
    [4, 2],
    [3, 40],
    [4, 40],
  ].map(([userId, place]) => ({ userId, place }));
  expect(seasonTable(placings).map(({ userId, place, points }) => [userId, place, points])).toEqual([
    [2, 1, 100],
    [1, 2, 100],
    [3, 3, 70],
    [4, 3, 70],
  ]);
});

test("an event shows its tournaments under one schedule, and takes only those that its host organises", async () => {
  const [host, other] = await site.users(2);
  const [early, late] = [await secondsAhead(site, 100), await secondsAhead(site, 200)];
  const [solo, tag, foreign] = [
    await open(host, { schedule: [late] }),
    await open(host, { schedule: [early, null] }),
    await open(other, {}),
  ];
  const { id } = await host.post("/api/series", {
    kind: "event",
    title: "Nationals",
    sponsors: [{ name: "Mic & Co" }],
  });
  expect(await site.guest().get("/api/series")).toEqual([]);
  for (const cup of [solo, tag, tag]) await host.put(`/api/series/${id}/tournaments/${cup.id}`);
  expect(await refusal(host.send("PUT", `/api/series/${id}/tournaments/${foreign.id}`))).toBe("403 not_host");

  expect((await other.get(`/api/series/${id}`)).schedule).toEqual([
    { tournamentId: tag.id, name: "Semi-finals", startsAt: early },
    { tournamentId: solo.id, name: "Final", startsAt: late },
  ]);
  expect(await other.get(`/api/series?tournamentId=${solo.id}`)).toMatchObject([
    { id, sponsors: [{ name: "Mic & Co" }] },
  ]);
  await host.delete(`/api/series/${id}`);
  expect((await solo.read()).status).toBe("open");
});

test("a season adds up placings, and seeds the next tournament", async () => {
  const [host, newcomer, ana, ben] = await site.users(4);
  const { id } = await host.post("/api/series", { kind: "season", title: "Winter season" });
  const [first, next] = [
    await open(host, { onStage: true }, [ana, ben]),
    await open(host, {}, [newcomer, ana, ben]),
  ];
  await host.put(`/api/series/${id}/tournaments/${first.id}`);
  await host.post(`${first.path}/start`);
  await host.put(`${first.path}/result`, {
    stage: 0,
    round: 1,
    slot: 0,
    winnerUserId: ben.id,
    reason: "By a show of hands",
  });

  const { table } = await host.post(`/api/series/${id}/tournaments/${next.id}/seed`);
  expect(table).toMatchObject([
    { user: { id: ben.id }, points: 100 },
    { user: { id: ana.id }, points: 70 },
  ]);
  expect((await next.read()).stages[0].field).toEqual([ben.id, ana.id, newcomer.id]);
});

test("only its host moves a tournament between events, and its log says so", async () => {
  const [host, cohost] = await site.users(2);
  const cup = await open(host, {});
  await host.put(`${cup.path}/organisers/${cohost.id}`);
  await cohost.post(`${cup.path}/organisers/accept`);
  const make = async (user) => (await user.post("/api/series", { kind: "event", title: "Nationals" })).id;
  const [first, second, foreign] = [await make(host), await make(host), await make(cohost)];
  const placeIn = (id) => `/api/series/${id}/tournaments/${cup.id}`;
  for (const id of [first, first, second]) await host.put(placeIn(id));
  expect(await refusal(cohost.send("PUT", placeIn(foreign)))).toBe("403 not_host");
  expect(await refusal(cohost.send("DELETE", placeIn(second)))).toBe("403 not_host");
  for (const id of [first, second, second]) await host.delete(placeIn(id));

  const acts = checkLog(await cohost.get(`${cup.path}/log.json`)).slice(1);
  expect(acts.map(({ act }) => [act.kind, act.seriesId])).toEqual([
    ["series_joined", first],
    ["series_left", first],
    ["series_joined", second],
    ["series_left", second],
  ]);
});
