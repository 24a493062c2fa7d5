import { expect, test } from "vitest";
import { useSite } from "../../../testing/index.ts";
import { walk } from "../../../testing/paging.ts";
import { Stage } from "../testing/stage.ts";

const site = useSite();

test("my votes show results and the judges' side only once they are public", async () => {
  const [fan, ...judges] = await site.users(4);
  const judged = await Stage.filled(site, {
    votingMode: "timed",
    judges: judges.map(({ username }) => username),
  });
  const rounds = await Stage.filled(site, { votingMode: "rounds", totalRounds: 3 });
  const { receipt } = (await judged.vote(fan, judged.ana)).body;
  await rounds.vote(fan, rounds.ana);
  for (const [index, judge] of judges.entries())
    await judged.act(judge, "pick", { entryId: (index ? judged.ana : judged.ben).entry.id });
  const mine = async () =>
    (await walk(fan, "/api/me/votes", 2)).map((vote) => [vote.result, vote.withJudges]);
  const record = () => fan.get("/api/me/votes/record");

  expect((await judged.read()).status).toBe("live");
  expect(await mine()).toEqual([
    ["pending", null],
    ["pending", null],
  ]);
  expect(await record()).toEqual({ battles: 2, decided: 0, won: 0, judged: 0, withJudges: 0 });

  await rounds.playRound(1, 0);
  await rounds.vote(fan, rounds.ben);
  await rounds.playRound(2, 0);
  await rounds.playRound(0, 0);
  expect(await mine()).toEqual([
    ["lost", null],
    ["won", null],
    ["won", true],
  ]);
  expect(await record()).toEqual({ battles: 2, decided: 2, won: 1, judged: 1, withJudges: 1 });
  expect((await fan.get("/api/me/votes")).at(-1)).toMatchObject({
    battleId: judged.id,
    entryId: judged.ana.entry.id,
    round: 1,
    receipt,
    pick: { id: judged.ana.id },
    rival: { id: judged.ben.id },
  });
});

test("a guest finds this browser's votes and their results, and nobody else's", async () => {
  const stage = await Stage.filled(site, { voters: "anyone" });
  const guest = site.guest();
  const { receipt } = (await stage.vote(guest, stage.ben)).body;
  await stage.playRound(2, 0);
  expect(await guest.get("/api/me/votes")).toMatchObject([{ receipt, result: "lost" }]);
  expect(await site.guest().get("/api/me/votes")).toEqual([]);
  expect(await site.guest().get("/api/me/votes/record")).toMatchObject({ battles: 0 });
});
