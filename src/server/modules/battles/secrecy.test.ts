import { describe, expect, test } from "vitest";
import { refusal, useSite } from "../../testing/index.ts";
import { Stage, secondsAhead } from "./testing/stage.ts";

const site = useSite();

describe("sealed clips", () => {
  const statusFor = async (reader, url) => (await reader.send("GET", url)).status;

  test("only its owner sees a clip or its files until the battle is live", async () => {
    const stage = await Stage.filled(site, { startsAt: await secondsAhead(site, 60) });
    const { posterUrl, clips } = stage.ana.entry;
    const urls = [posterUrl, `/api/media/${clips[0].id}`];
    for (const reader of [site.guest(), stage.host, stage.ben]) {
      expect(await stage.entryOf(stage.ana, reader)).toMatchObject({
        clips: [],
        mediaUrl: null,
        posterUrl: null,
      });
      for (const url of urls) expect(await statusFor(reader, url)).toBe(404);
    }
    expect(await statusFor(stage.ana, posterUrl)).toBe(200);

    const replacement = await stage.enter(stage.ana);
    await site.moveClock(60);
    expect((await stage.entryOf(stage.ana)).posterUrl).toBe(replacement.posterUrl);
    expect(await statusFor(site.guest(), replacement.posterUrl)).toBe(200);
    expect(await statusFor(site.guest(), posterUrl)).toBe(404);
    await expect(stage.enter(stage.ana)).rejects.toThrow("entries_closed");
  });

  test("a battle that never went live keeps its clips sealed", async () => {
    const stage = await Stage.filled(site, { startsAt: await secondsAhead(site, 60) });
    await stage.act(stage.ben, "withdraw");
    expect((await stage.entryOf(stage.ana)).clips).toEqual([]);
    expect(await statusFor(site.guest(), stage.ana.entry.posterUrl)).toBe(404);
  });

  test("an entry is your own clip, or one for each round, played in turn", async () => {
    const stage = await Stage.open(site, { votingMode: "rounds" });
    const mediaIds = await Promise.all([1, 2, 3].map(() => site.video(stage.ana)));
    expect(await refusal(stage.act(stage.ben, "entries", { mediaIds }))).toBe("404 not_found");
    expect(await refusal(stage.act(stage.ana, "entries", { mediaIds: mediaIds.slice(1) }))).toBe(
      "400 wrong_clip_count",
    );
    stage.ana.entry = await stage.ana.post(`${stage.path}/entries`, { mediaIds });
    await stage.enter(stage.ben);

    await stage.playRound(0, 0);
    expect((await stage.entryOf(stage.ana)).mediaUrl).toBe(stage.ana.entry.clips[1].url);
    expect((await stage.entryOf(stage.ben)).mediaUrl).toBe(stage.ben.entry.mediaUrl);
  });
});

describe("a hidden split", () => {
  // Only the clock and the test's own socket may differ between two looks.
  const steady = (value) =>
    JSON.stringify(value, (key, field) => (["asOf", "liveViewers", "watching"].includes(key) ? 0 : field));

  /** Everything that these readers can learn about the battle. */
  async function look(stage, readers, watcher) {
    const lists = ["featured", "trending", "newest"].map((sort) => `/api/battles?sort=${sort}`);
    const paths = [
      stage.path,
      `${stage.path}/entries`,
      ...lists,
      "/api/battles/feed",
      "/api/battles/next",
      "/api/battles/stats",
      "/api/leaderboard",
    ];
    const replies = await Promise.all(readers.flatMap((reader) => paths.map((path) => reader.get(path))));
    const page = String(await site.guest().get(`/battle/${stage.id}`));

    const { asOf } = await stage.read();
    site.platform.push.signal(site.db, `battle:${stage.id}`);
    await expect.poll(() => watcher.updates.at(-1)?.state?.asOf > asOf).toBe(true);
    return steady({
      replies,
      tags: page.match(/<meta property="og:.*/g),
      pushed: watcher.updates.at(-1).state,
    });
  }

  /** Moves the current round's votes for one creator to the other, as if they had been cast that way. */
  async function moveVotes(stage, from, to) {
    const { currentRound } = await stage.read();
    for (const table of ["votes", "tallies"]) {
      await site.db
        .updateTable(table)
        .set({ entryId: to.entry.id })
        .where((eb) => eb.and({ entryId: from.entry.id, round: currentRound }))
        .execute();
    }
  }

  test.each([
    ["timed", true],
    ["rounds", true],
    ["immediate", false],
  ])(
    "in %s mode, every reply, list, preview and push is alike whoever leads: %s",
    async (votingMode, isAlike) => {
      const stage = await Stage.filled(site, { votingMode });
      if (votingMode === "rounds") await stage.playRound(1, 2);
      const neighbour = await Stage.filled(site, { votingMode });
      await neighbour.crowdVotes(neighbour.ana, 1);
      await stage.crowdVotes(stage.ana, 3);
      const readers = [site.guest(), stage.host, stage.ana, await site.user({ role: "admin" })];
      const watcher = await site.guest().listen(`battle:${stage.id}`);
      await expect.poll(() => watcher.updates.at(-1)?.state.liveViewers).toBe(1);

      const anaLeading = await look(stage, readers, watcher);
      await moveVotes(stage, stage.ana, stage.ben);
      expect((await look(stage, readers, watcher)) === anaLeading).toBe(isAlike);
    },
  );

  test("the total and your own vote always show, and the split once its window ends", async () => {
    const stage = await Stage.filled(site, { votingMode: "timed" });
    const [fan] = await stage.crowdVotes(stage.ben, 2);
    expect(await stage.read(fan)).toMatchObject({ totalVotes: 2, myVote: { entryId: stage.ben.entry.id } });
    expect(await stage.entryOf(stage.ben, fan)).toMatchObject({
      votes: null,
      percentage: null,
      roundsWon: 0,
    });
    await stage.playRound(0, 0);
    expect(await stage.entryOf(stage.ben)).toMatchObject({ votes: 2, percentage: 100 });
  });
});
