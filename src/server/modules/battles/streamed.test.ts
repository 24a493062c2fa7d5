import { expect, test } from "vitest";
import { STREAMED } from "../../../contract/battles.ts";
import { refusal, useSite } from "../../testing/index.ts";
import { enterRecording, noteSignal } from "./streamed.ts";
import { Stage, secondsAhead } from "./testing/stage.ts";

const site = useSite();
const GRACE = STREAMED.graceSeconds;

async function seated(terms) {
  const stage = await Stage.open(site, { streamed: true, ...terms });
  for (const creator of [stage.ana, stage.ben]) creator.entry = await creator.post(`${stage.path}/entries`);
  return stage;
}

/** What watching the media server would report. The browser test has real cameras. */
const signal = (stage, creator, onAir) =>
  noteSignal(site.platform, site.db, { battleId: stage.id, userId: creator.id }, async () => ({
    streamId: null,
    onAir,
  }));

async function underWay(terms) {
  const stage = await seated(terms);
  for (const creator of [stage.ana, stage.ben]) await signal(stage, creator, true);
  return stage;
}

test("a streamed battle takes adults with no clip, and fits into a recording", async () => {
  const stage = await Stage.open(site, { streamed: true, votingMode: "rounds", roundSeconds: undefined });
  expect(await stage.read()).toMatchObject({ totalRounds: 3, roundSeconds: 300 });
  const tooLong = await stage.host.send("PATCH", stage.path, { roundSeconds: 301 });
  expect(tooLong.body.message).toContain("15 minutes at most");
  const minor = await site.user({ birthDate: `${new Date().getFullYear() - 15}-01-01` });
  expect(await refusal(stage.act(minor, "entries"))).toBe("403 adults_only");
  const mediaId = await site.video(stage.ana);
  expect(await refusal(stage.act(stage.ana, "entries", { mediaId }))).toBe("400 takes_no_clip");
});

test("a drop that ends in time costs nothing, and the longest recording becomes the entry", async () => {
  const stage = await underWay();
  await stage.crowdVotes(stage.ana, 1);
  await signal(stage, stage.ana, false);
  await site.moveClock(GRACE - 10);
  await signal(stage, stage.ana, true);
  await site.moveClock(600);
  expect(await stage.read()).toMatchObject({ outcome: "win", winnerEntryId: stage.ana.entry.id });

  for (const seconds of [20, 500, 80]) {
    const mediaId = await site.video(stage.ana, { seconds });
    await enterRecording(site.platform, site.db, stage.id, stage.ana.id, mediaId);
  }
  expect((await stage.entryOf(stage.ana)).clips).toMatchObject([{ durationSeconds: 500 }]);
});

test("a long drop forfeits, but when both are down nobody wins", async () => {
  const [one, both] = [await underWay(), await underWay()];
  await signal(one, one.ana, false);
  await signal(both, both.ana, false);
  await site.moveClock(GRACE - 20);
  await signal(both, both.ben, false);
  await site.moveClock(20);
  expect(await one.read()).toMatchObject({ outcome: "forfeit", winnerEntryId: one.ben.entry.id });
  expect((await both.read()).status).toBe("live");
  await site.moveClock(GRACE);
  expect(await both.read()).toMatchObject({ status: "cancelled", cancelReason: "both_forfeited" });
});

test("a no-show forfeits at the start, and someone who has just dropped gets their grace", async () => {
  const startsAt = await secondsAhead(site, 30);
  const [absent, dropped] = [await seated({ startsAt }), await underWay({ startsAt })];
  expect((await absent.read()).status).toBe("scheduled");
  await signal(absent, absent.ana, true);
  await signal(dropped, dropped.ben, false);
  await site.moveClock(30);
  expect(await absent.read()).toMatchObject({ outcome: "walkover", winnerEntryId: absent.ana.entry.id });
  await signal(dropped, dropped.ben, true);
  expect((await dropped.read()).status).toBe("live");
});
