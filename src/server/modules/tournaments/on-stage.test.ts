import { expect, test } from "vitest";
import { REVEAL_SECONDS } from "../../../contract/battles.ts";
import { refusal, useSite } from "../../testing/index.ts";
import { cupsOn } from "./testing/cup.ts";

const site = useSite();
const { open, voteFor } = cupsOn(site);

async function finalOnStage(host, entrants, terms) {
  const cup = await open(host, { size: 2, onStage: true, ...terms });
  for (const entrant of entrants) await entrant.post(`${cup.path}/entries`);
  const [match] = (await host.post(`${cup.path}/start`)).matches;
  return { ...cup, match, battle: `/api/battles/${match.battleId}` };
}

test("semi-finals run online, and the final waits on stage with no clips", async () => {
  const [host, ...entrants] = await site.users(5);
  const terms = {
    stages: [{ format: "knockout", onStage: [true] }],
    freshClips: true,
    votingMode: "rounds",
    totalRounds: 1,
    stageVoters: "room",
  };
  const cup = await open(host, terms, entrants);
  for (const match of (await host.post(`${cup.path}/start`)).matches.slice(0, 2))
    await voteFor(match, { id: match.sides[0] });
  await site.moveClock(60);
  await site.moveClock(3 * 86_400);

  const { matches, entrants: listed } = await cup.read();
  expect(listed.filter(({ needsClip }) => needsClip)).toEqual([]);
  expect(await host.get(`/api/battles/${matches[2].battleId}`)).toMatchObject({
    status: "scheduled",
    onStage: true,
    voters: "room",
    votingMode: "timed",
  });
  expect(await refusal(host.send("POST", `/api/battles/${matches[0].battleId}/open`))).toBe(
    "409 not_on_stage",
  );
});

test("a result is revealed judge by judge, and a cue that comes twice does nothing twice", async () => {
  const [host, cohost, ana, ben, late, ...judges] = await site.users(8);
  const { path, battle, match, read } = await finalOnStage(host, [ana, ben], {
    judges: judges.map(({ username }) => username),
  });
  await host.put(`${path}/organisers/${cohost.id}`);
  const twice = async (cue, body) =>
    (await cohost.post(`${battle}/${cue}`, body)) && cohost.post(`${battle}/${cue}`, body);
  expect(await refusal(cohost.send("POST", `${battle}/close`))).toBe("409 not_opened");

  const { entries } = await twice("open", { reveal: true });
  const vote = { battleId: match.battleId, entryId: entries.find(({ userId }) => userId === ben.id).id };
  expect(await refusal(cohost.send("POST", "/api/battles/vote", vote))).toBe("403 involved");
  await voteFor(match, ana);
  for (const judge of judges.slice(0, 2)) await judge.post(`${battle}/pick`, vote);
  expect(await refusal(cohost.send("POST", `${battle}/reveal`))).toBe("409 still_open");

  expect(await twice("close")).toMatchObject({
    isActive: false,
    revealed: 0,
    winnerEntryId: null,
    rounds: [{ split: null }],
  });
  expect(await refusal(late.send("POST", "/api/battles/vote", vote))).toBe("409 voting_closed");
  expect(await refusal(judges[2].send("POST", `${battle}/pick`, vote))).toBe("409 voting_closed");
  expect(await refusal(late.send("GET", `${battle}/ballots`))).toBe("409 no_ballots_yet");
  expect((await twice("reveal", { step: 1 })).judges.map(({ entryId }) => entryId)).toEqual([
    vote.entryId,
    null,
    null,
  ]);

  expect(await twice("reveal")).toMatchObject({ status: "completed", winnerEntryId: vote.entryId });
  await site.drainJobs();
  expect((await read()).winnerUserId).toBe(ben.id);
});

test("a performer can't close their own match, and a result that nobody reveals shows in the end", async () => {
  const [host, ana] = await site.users(2);
  const { battle, match, read } = await finalOnStage(host, [host, ana]);
  expect((await site.guest().get(battle)).status).toBe("scheduled");
  await host.post(`${battle}/open`, { reveal: true });
  await voteFor(match, ana);
  expect(await refusal(host.send("POST", `${battle}/close`))).toBe("403 involved");
  await site.moveClock(60);
  expect((await read()).winnerUserId).toBeNull();
  await site.moveClock(REVEAL_SECONDS);
  expect((await read()).winnerUserId).toBe(ana.id);
});

test("the night keeps its match and timer, and follows the vote", async () => {
  const [host, ana, ben] = await site.users(3);
  const { path, battle, match } = await finalOnStage(host, [ana, ben], { stageVoters: "room" });
  const other = await finalOnStage(host, [ana, ben]);
  const { battleId } = match;
  const night = `${path}/night`;
  expect(await site.guest().get(night)).toMatchObject({ current: null, waiting: [{ battleId }] });
  expect(await refusal(host.send("PUT", night, { battleId: other.match.battleId }))).toBe("409 not_on_stage");
  expect(await refusal(host.send("GET", `${other.path}/room-code`))).toBe("409 no_room");

  const cue = { battleId, timer: { side: "left", seconds: 90 } };
  const { timer } = await host.put(night, cue);
  await site.moveClock(10);
  expect(await host.put(night, cue)).toMatchObject({ current: { battleId }, waiting: [], timer });

  await host.put(night, { battleId: null });
  await host.post(`${battle}/open`, { reveal: true });
  await expect.poll(() => site.guest().get(night)).toMatchObject({ current: { battleId }, timer: null });
  expect(await refusal(host.send("PUT", night, cue))).toBe("409 not_performing");
  expect(await refusal(host.send("PUT", night, { battleId: null }))).toBe("409 match_unfinished");
});

test("a match and a rehearsal reveal judges in the panel's listed order, also once it has changed", async () => {
  const [host, ana, ben, first, second, third, fourth] = await site.users(7);
  const names = (people) => people.map(({ username }) => username);
  const { path, battle } = await finalOnStage(host, [ana, ben], { judges: names([third, first, second]) });
  const order = async () => names((await host.get(battle)).judges.map(({ user }) => user));
  expect(await order()).toEqual(names([third, first, second]));
  for (const judges of [names([third, fourth, second]), names([second, third, fourth])]) {
    await host.patch(path, { judges });
    expect(await order()).toEqual(judges);
  }
  expect(names((await host.put(`${path}/rehearsal`, { step: "ready" })).rehearsal.judges)).toEqual(
    await order(),
  );
});

test("renewing the big screen's key shuts out the old one, each time", async () => {
  const [host, ana, ben] = await site.users(3);
  const { path, battle } = await finalOnStage(host, [ana, ben], { stageVoters: "room" });
  for (const _twice of [1, 2]) {
    const { key } = await host.get(`${path}/room-code`);
    const statuses = () =>
      Promise.all(
        [path, battle].map(
          async (of) => (await site.guest().send("GET", `${of}/room-code?key=${key}`)).status,
        ),
      );
    expect(await statuses()).toEqual([200, 200]);
    await host.send("DELETE", `${path}/screen-key`);
    expect(await statuses()).toEqual([401, 401]);
  }
});
