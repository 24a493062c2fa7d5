import { expect, test } from "vitest";
import { resultThatFollows } from "../../../contract/ballots/count.ts";
import { refusal, useSite } from "../../testing/index.ts";
import { Stage } from "../battles/testing/stage.ts";

const site = useSite();

const CRITERIA = [
  { name: "Originality", weight: 3 },
  { name: "Technique", weight: 1 },
];

async function judged(size, terms) {
  const judges = await site.users(size);
  const stage = await Stage.filled(site, { judges: judges.map(({ username }) => username), ...terms });
  const cards = (forAna, forBen) => ({ [stage.ana.entry.side]: forAna, [stage.ben.entry.side]: forBen });
  return { stage, judges, cards };
}

test("a judge's scores make their pick, and stay secret with their verdict until the result", async () => {
  const {
    stage,
    judges: [judge],
    cards,
  } = await judged(3, { criteria: CRITERIA });
  const { ana, ben } = stage;
  const pick = { scores: cards([8, 2], [4, 10]), verdict: "Ana took the risks." };
  expect(await judge.get("/api/me/judging")).toMatchObject([{ id: stage.id }]);
  expect(await refusal(stage.act(judge, "pick", { entryId: ana.entry.id }))).toBe("400 wrong_scores");
  expect(await refusal(stage.act(judge, "pick", { ...pick, entryId: ben.entry.id }))).toBe(
    "400 pick_against_scores",
  );
  expect(await refusal(stage.act(judge, "pick", { scores: cards([5, 5], [6, 2]) }))).toBe("400 bad_input");
  for (const _twice of [1, 2]) await judge.post(`${stage.path}/pick`, pick);

  expect(await judge.get("/api/me/judging")).toEqual([]);
  expect((await stage.read(stage.host)).judges[0]).toMatchObject({
    hasPicked: true,
    entryId: null,
    scores: null,
    verdict: "",
  });
  await site.moveClock(600);
  const {
    winnerEntryId,
    judges: [shown],
  } = await stage.read();
  expect([winnerEntryId, shown]).toMatchObject([ana.entry.id, pick]);

  const report = await ben.post("/api/reports", { kind: "verdict", id: shown.id, reason: "Rude" });
  await (await site.user({ role: "moderator" })).post(`/api/admin/reports/${report.id}/resolve`, {
    action: "remove",
    reason: "Rude",
  });
  expect((await stage.read()).judges[0]).toMatchObject({ entryId: ana.entry.id, verdict: "" });
});

test.each([
  [3, 2, "ben"],
  [4, 3, "ana"],
  [2, 1, "ben"],
])(
  "of %i judges, %i for Ana against the rest and the crowd as one more: %s wins",
  async (size, forAna, winner) => {
    const { stage, judges } = await judged(size, { crowdIsJudge: true });
    for (const [index, judge] of judges.entries())
      await judge.post(`${stage.path}/pick`, { entryId: (index < forAna ? stage.ana : stage.ben).entry.id });
    expect((await stage.playRound(0, 1)).winnerEntryId).toBe(stage[winner].entry.id);
    expect(resultThatFollows(await stage.host.get(`${stage.path}/ballots`)).winnerEntryId).toBe(
      stage[winner].entry.id,
    );
  },
);

test("criteria need judges, and an even panel needs the crowd", async () => {
  const [host, ...judges] = await site.users(3);
  const create = (terms) =>
    refusal(host.send("POST", "/api/battles", { title: "Final", arena: "dance", ...terms }));
  expect(await create({ criteria: CRITERIA })).toBe("400 bad_terms");
  expect(await create({ judges: judges.map(({ username }) => username) })).toBe("400 bad_input");
});
