import ICAL from "ical.js";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { refusal, useSite } from "../../testing/index.ts";
import { secondsAhead } from "../battles/testing/stage.ts";
import { cupsOn } from "./testing/cup.ts";

const site = useSite();
const cups = cupsOn(site);

async function heardBy({ id }) {
  await site.drainJobs();
  const rows = await site.db
    .selectFrom("notifications")
    .select("facts")
    .where((eb) => eb.and({ userId: id, kind: "tournament_followed" }))
    .orderBy("id")
    .execute();
  return rows.map(({ facts }) => facts.event);
}

async function eventsOf({ path }) {
  const response = await fetch(`${site.url}${path}/calendar.ics`);
  expect(response.headers.get("content-type")).toBe("text/calendar; charset=utf-8");
  const calendar = new ICAL.Component(ICAL.parse(await response.text()));
  return calendar.getAllSubcomponents("vevent").map((part) => {
    const { uid, summary, description, startDate, duration } = new ICAL.Event(part);
    const status = part.getFirstPropertyValue("status");
    return {
      uid,
      summary,
      description,
      status,
      start: startDate.toUnixTime(),
      seconds: duration.toSeconds(),
    };
  });
}

test("a follower hears of the start, once of each round, and of the champion, all in one line", async () => {
  const [host, fan, leaver, ...entrants] = await site.users(7);
  const cup = await cups.open(host, {}, entrants);
  for (const user of [fan, fan, leaver, entrants[0]]) await user.post(`${cup.path}/follow`);
  await leaver.delete(`${cup.path}/follow`);
  expect(await fan.get(`${cup.path}/follow`)).toEqual({ isFollowing: true });
  expect(await refusal(fan.send("POST", "/api/tournaments/999999/follow"))).toBe("404 not_found");

  await host.post(`${cup.path}/start`);
  expect(await heardBy(fan)).toEqual(["followed_begun", "followed_round"]);
  for (const round of [1, 2]) {
    const matches = (await cup.read()).matches.filter((match) => match.round === round);
    for (const match of matches) await cups.voteFor(match, { id: match.userIds[0] });
    await site.moveClock(60);
  }
  expect(await heardBy(fan)).toEqual(["followed_begun", "followed_round", "followed_round", "followed_won"]);
  expect(await fan.get("/api/notifications")).toMatchObject([
    { detail: `${(await cup.read()).winner.displayName} is the champion.`, path: `/tournaments/${cup.id}` },
  ]);
  expect(await heardBy(leaver)).toEqual([]);
  expect(await heardBy(entrants[0])).not.toContain("followed_won");
});

test("a champion who is corrected away and back is announced each time, and only then", async () => {
  const [host, fan, ana, ben, cy] = await site.users(5);
  const cup = await cups.open(host, { stages: [{ format: "groups" }] }, [ana, ben, cy]);
  await fan.post(`${cup.path}/follow`);
  await host.post(`${cup.path}/start`);
  async function give(winner, loser) {
    const { stage, round, slot } = (await cup.read()).matches.find(({ userIds }) =>
      [winner, loser].every(({ id }) => userIds.includes(id)),
    );
    await host.put(`${cup.path}/result`, { stage, round, slot, winnerUserId: winner.id, reason: "Recount" });
    await site.drainJobs();
  }
  const byRank = [ana, ben, cy];
  for (const round of [1, 2, 3]) {
    const match = (await cup.read()).matches.find((one) => one.round === round && one.userIds.length === 2);
    await give(...byRank.filter(({ id }) => match.userIds.includes(id)));
  }
  await give(ben, ana);
  await give(ana, ben);
  await give(cy, ben);

  for (const { id } of [ana, fan]) {
    const { rows } = await sql`
      select facts from notifications
      where user_id = ${id} and facts ->> 'event' in ('champion', 'followed_won') order by id`.execute(
      site.db,
    );
    expect(rows.map(({ facts }) => facts.userId)).toEqual([ana.id, ben.id, ana.id]);
  }
});

test("more followers than a batch holds all hear that it was called off", async () => {
  const host = await site.user();
  const cup = await cups.open(host, {});
  await sql`
    with crowd as (
      insert into users (username, name, email, birth_date)
      select 'crowd' || n, 'Fan', n || '@example.com', '1990-01-01' from generate_series(1, 600) n returning id
    ) insert into tournament_follows select ${cup.id}, id from crowd`.execute(site.db);
  await host.post(`${cup.path}/cancel`);
  await site.moveClock(5);
  const told = site.db.selectFrom("notifications").select("id").where("subject", "=", `tournament:${cup.id}`);
  expect(await told.execute()).toHaveLength(600);
});

test("a calendar keeps people's words as text, and its events' ids as times and the field change", async () => {
  const [host, ana, ben] = await site.users(3);
  const title = `Cup; A,B \\n ${"é🔥".repeat(20)}`;
  const description = "Bring water\nEND:VEVENT\nBEGIN:VEVENT\nSUMMARY:Another";
  const schedule = [await secondsAhead(site, 3600), await secondsAhead(site, 7200)];
  const cup = await cups.open(host, { title, description, schedule }, [ana, ben]);
  const unix = (time) => Math.floor(Date.parse(time) / 1000);

  const [semi, final, ...rest] = await eventsOf(cup);
  expect(rest).toEqual([]);
  expect(semi).toMatchObject({ summary: `${title}: Semi-finals`, start: unix(schedule[0]), seconds: 60 });
  expect(final.description).toBe(`${description}\n\n${site.url}/tournaments/${cup.id}`);

  const later = await secondsAhead(site, 9000);
  await host.put(`${cup.path}/schedule`, { schedule: [schedule[0], later] });
  await host.post(`${cup.path}/start`);
  expect(await eventsOf(cup)).toEqual([{ ...final, start: unix(later) }]);
  await host.post(`${cup.path}/cancel`);
  expect(await eventsOf(cup)).toMatchObject([{ uid: final.uid, status: "CANCELLED" }]);
});

test("a round with no set time joins the calendar when it opens", async () => {
  const [host, ana, ben] = await site.users(3);
  const cup = await cups.open(host, {}, [ana, ben]);
  expect(await eventsOf(cup)).toEqual([]);
  await host.post(`${cup.path}/start`);
  expect(await eventsOf(cup)).toMatchObject([{ summary: "Winter cup: Final", seconds: 60 }]);
});
