import { describe, expect, onTestFinished, test, vi } from "vitest";
import { refusal, useSite } from "../../testing/index.ts";
import { advanceBattle } from "./index.ts";
import { Stage, secondsAhead } from "./testing/stage.ts";

const site = useSite();
const inAMinute = async () => ({ startsAt: await secondsAhead(site, 60) });
const wonBy = (creator, outcome) => ({ status: "completed", outcome, winnerEntryId: creator.entry.id });
const cancelled = (cancelReason) => ({ status: "cancelled", cancelReason, winnerEntryId: null });

describe("starting", () => {
  test("a scheduled battle waits for its time", async () => {
    const stage = await Stage.filled(site, await inAMinute());
    expect(await stage.read()).toMatchObject({ status: "scheduled", isActive: false, rounds: [] });
    await site.moveClock(60);
    expect(await stage.read()).toMatchObject({ status: "live", isActive: true, currentRound: 1 });
  });

  test("one unfilled at its start is cancelled, and nobody slips in while that job is late", async () => {
    const stage = await Stage.open(site, await inAMinute());
    await stage.enter(stage.ana);
    await site.moveClockOnly(60);
    await expect(stage.enter(stage.ben)).rejects.toThrow("entries_closed");
    await site.moveClock(60);
    expect(await stage.read()).toMatchObject(cancelled("unfilled"));
  });

  test("it goes live when the last clip becomes ready", async () => {
    const stage = await Stage.open(site);
    await stage.enter(stage.ana);
    const finish = await stage.enterUnfinished(stage.ben);
    expect((await stage.read()).status).toBe("open");
    await finish({ status: "ready", durationSeconds: 91 });
    expect((await stage.read()).status).toBe("live");
  });

  test.each([
    ["failed", { status: "failed" }],
    ["turned out too long", { status: "ready", durationSeconds: 91.1 }],
    ["is still processing", { status: "processing" }],
  ])("a clip that %s gives the opponent a walkover at the start", async (_, columns) => {
    const stage = await Stage.open(site, await inAMinute());
    await stage.enter(stage.ana);
    await (await stage.enterUnfinished(stage.ben))(columns);
    await site.moveClock(60);
    expect(await stage.read()).toMatchObject(wonBy(stage.ana, "walkover"));
  });

  test("of six who enter at once, two are seated, on opposite sides", async () => {
    const [stage, rivals] = [await Stage.open(site, await inAMinute()), await site.users(6)];
    const enter = async (rival) => refusal(stage.act(rival, "entries", { mediaId: await site.video(rival) }));
    const replies = await Promise.all(rivals.map(enter));
    expect(replies.filter((reply) => reply === "409 battle_full")).toHaveLength(4);
    expect((await stage.read()).entries.map(({ side }) => side)).toEqual(["left", "right"]);
  });
});

describe("results", () => {
  test("all three rounds are played, each with a fresh vote, and rounds outrank votes", async () => {
    const stage = await Stage.filled(site, { votingMode: "rounds" });
    const [fan] = await stage.crowdVotes(stage.ana, 1);
    await stage.playRound(0, 0);
    expect((await stage.vote(fan, stage.ana, { round: 2 })).status).toBe(200);
    expect(await stage.playRound(0, 0)).toMatchObject({ status: "live", currentRound: 3 });
    expect(await stage.playRound(0, 3)).toMatchObject({ ...wonBy(stage.ana, "win"), totalVotes: 5 });
    expect(await stage.entryOf(stage.ana)).toMatchObject({ roundsWon: 2, votes: 2, percentage: 40 });
  });

  test("level votes are a draw, and no votes cancel the battle", async () => {
    const [level, silent] = [await Stage.filled(site), await Stage.filled(site)];
    expect(await level.playRound(1, 1)).toMatchObject({ outcome: "draw", winnerEntryId: null });
    expect(await silent.read()).toMatchObject(cancelled("no_votes"));
  });

  test("after a late job the next round gets its whole window, however many workers catch up", async () => {
    const stage = await Stage.filled(site, { votingMode: "rounds", roundSeconds: 60 });
    await site.moveClockOnly(3600);
    await Promise.all([1, 2, 3].map(() => advanceBattle(site.platform, site.db, stage.id)));
    const { currentRound, roundEndsAt, asOf } = await stage.read();
    expect(currentRound).toBe(2);
    expect(new Date(roundEndsAt) > new Date(asOf)).toBe(true);
  });
});

describe("withdrawing", () => {
  test("while open, it frees the seat", async () => {
    const stage = await Stage.open(site);
    await stage.enter(stage.ana);
    expect(await refusal(stage.act(stage.ben, "withdraw"))).toBe("403 not_entrant");
    expect((await stage.act(stage.ana, "withdraw")).body).toMatchObject({ status: "open", entries: [] });
  });

  test("once scheduled, it is a walkover, unless asked only to leave an open battle", async () => {
    const stage = await Stage.filled(site, await inAMinute());
    expect(await refusal(stage.act(stage.ana, "withdraw", { onlyIfOpen: true }))).toBe("409 would_forfeit");
    expect((await stage.act(stage.ana, "withdraw")).body).toMatchObject(wonBy(stage.ben, "walkover"));
  });

  test("once live, it is a forfeit even from the lead, and the result then stands", async () => {
    const stage = await Stage.filled(site);
    await stage.crowdVotes(stage.ana, 2);
    expect((await stage.act(stage.ana, "withdraw")).body).toMatchObject(wonBy(stage.ben, "forfeit"));
    expect(await refusal(stage.act(stage.ben, "withdraw"))).toBe("409 already_ended");
  });
});

describe("cancelling", () => {
  test("the host may before it is live, and entrants and strangers never", async () => {
    const [waiting, live] = [await Stage.filled(site, await inAMinute()), await Stage.filled(site)];
    expect(await refusal(waiting.act(waiting.ana, "cancel"))).toBe("403 not_host");
    expect(await refusal(waiting.act(live.host, "cancel"))).toBe("403 not_host");
    expect(await refusal(live.act(live.host, "cancel"))).toBe("409 already_live");
    expect((await waiting.act(waiting.host, "cancel")).body).toMatchObject(cancelled("host"));
    await site.moveClock(60);
    expect(await waiting.read()).toMatchObject(cancelled("host"));
  });

  test("a moderator may until it has ended, unless they are in it", async () => {
    const stage = await Stage.open(site);
    const [referee, rival] = [await site.user({ role: "moderator" }), await site.user({ role: "admin" })];
    await stage.enter(stage.ana);
    await stage.enter(rival);
    expect(await refusal(stage.act(rival, "cancel"))).toBe("403 not_host");
    expect((await stage.act(referee, "cancel")).body).toMatchObject(cancelled("moderator"));
    expect(await refusal(stage.act(referee, "cancel"))).toBe("409 already_ended");
  });
});

test("nothing that viewers see of an entry can change from when it is live until it is settled", async () => {
  const stage = await Stage.open(site, { review: true });
  const { ana, ben } = stage;
  const at = `/api/media/${(await stage.enter(ana)).clips[0].id}`;
  await ana.patch(at, { altText: "Before" });
  await stage.enter(ben);
  const captions = new FormData();
  captions.set("file", new Blob(["0:00 --> 0:01\nVote for me"]), "a.srt");
  const edits = [
    ["PATCH", at, { altText: "During" }],
    ["PATCH", at, { coverSeconds: 1 }],
    ["PUT", `${at}/captions/en`, captions],
    ["DELETE", `${at}/captions/en`],
  ];
  for (const edit of edits) expect(await refusal(ana.send(...edit))).toBe("409 media_frozen");
  await stage.playRound(1, 0);
  expect(await refusal(ana.send(...edits[0]))).toBe("409 media_frozen");
  await site.moveClock(25 * 3600);
  expect(await ana.patch(at, { altText: "After" })).toMatchObject({ altText: "After" });
});

test("each change of status is announced once", async () => {
  const announce = vi.spyOn(site.platform.jobs, "announce");
  onTestFinished(() => announce.mockRestore());
  const stage = await Stage.filled(site, {
    ...(await inAMinute()),
    votingMode: "rounds",
    totalRounds: 3,
    roundSeconds: 10,
  });
  await site.moveClock(60);
  for (let round = 0; round < 3; round++) await stage.playRound(1, 0);
  const changes = announce.mock.calls.flatMap(
    ([, , { battleId, status }]) => (battleId === stage.id && status) || [],
  );
  expect(changes).toEqual(["open", "scheduled", "live", "completed"]);
});
