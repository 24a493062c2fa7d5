import { expect, test } from "vitest";
import { REHEARSAL_LIMITS } from "../../../contract/rehearsals.ts";
import { refusal, useSite } from "../../testing/index.ts";
import { cupsOn } from "./testing/cup.ts";

const site = useSite();
const { open } = cupsOn(site);

const rowsIn = (...tables) =>
  Promise.all(tables.map((table) => site.db.selectFrom(table).selectAll().execute()));

test("a rehearsal only goes forward, counts each voter once, and leaves nothing after its hour", async () => {
  const [host, fan] = await site.users(2);
  const { path } = await open(host, { onStage: true });
  const cue = async (body) => (await host.put(`${path}/rehearsal`, body)).rehearsal;
  const traces = async () => {
    await site.drainJobs();
    const tables = ["battles", "votes", "notifications", "rehearsals", "rehearsalVotes"];
    return [await rowsIn(...tables), await host.get(`${path}/log`), await host.get(path)];
  };
  const before = await traces();

  await cue({ step: "ready" });
  const timed = { step: "called", timer: { side: "left", seconds: 60 } };
  expect(await cue(timed)).toEqual(await cue(timed));
  await cue({ step: "voting" });
  const vote = `${path}/rehearsal/vote`;
  expect(await refusal(site.guest().send("PUT", vote, { side: "left" }))).toMatch(/^401/);
  for (const side of ["right", "left"]) expect(await fan.put(vote, { side })).toEqual({ side: "right" });
  await cue({ step: "closed", revealed: 0 });
  expect(await cue({ step: "voting" })).toMatchObject({ step: "closed", votes: { left: 0, right: 1 } });
  expect(await refusal(host.send("PUT", vote, { side: "left" }))).toBe("409 voting_closed");

  await site.moveClock(REHEARSAL_LIMITS.seconds + 1);
  expect(await traces()).toEqual(before);
  expect(await refusal(host.send("PUT", `${path}/rehearsal`, { step: "result" }))).toBe("409 no_rehearsal");
});

test("a rehearsal asks all but judges for the room's ticket, and gives way to a real match", async () => {
  const [host, ...entrants] = await site.users(3);
  const judges = await site.users(3);
  const [judge] = judges;
  const { path } = await open(host, {
    size: 2,
    onStage: true,
    stageVoters: "room",
    judges: judges.map(({ username }) => username),
  });
  for (const entrant of entrants) await entrant.post(`${path}/entries`);
  const [{ battleId }] = (await host.post(`${path}/start`)).matches;
  for (const step of ["ready", "voting"]) await host.put(`${path}/rehearsal`, { step });
  expect(await refusal(site.guest().send("PUT", `${path}/rehearsal/vote`, { side: "left" }))).toBe(
    "403 not_in_room",
  );
  for (const side of ["right", "left"]) await judge.put(`${path}/rehearsal/vote`, { side });
  expect((await host.put(`${path}/rehearsal`, { step: "closed" })).rehearsal).toMatchObject({
    picks: [{ judgeId: judge.id, side: "right" }],
    votes: { left: 0, right: 0 },
  });

  await host.post(`/api/battles/${battleId}/open`, {});
  expect(await rowsIn("rehearsals")).toEqual([[]]);
  expect(await refusal(host.send("PUT", `${path}/rehearsal`, { step: "ready" }))).toBe(
    "409 match_unfinished",
  );
});
