import { sql } from "kysely";
import { expect, test } from "vitest";
import { transact } from "../../platform/database/index.ts";
import { refusal, useSite } from "../../testing/index.ts";
import { Stage } from "../battles/testing/stage.ts";
import { writeBallots } from "../battles/votes/write-ballots.ts";
import { newReceipt } from "./receipts.ts";

const site = useSite();

async function judged() {
  const judges = await site.users(3);
  const stage = await Stage.filled(site, { judges: judges.map(({ username }) => `@${username}`) });
  const pick = (index, creator) => stage.act(judges[index], "pick", { entryId: creator.entry.id });
  return Object.assign(stage, { judges, pick });
}

test("judges outweigh the crowd, and their picks are secret until voting is over", async () => {
  const stage = await judged();
  const { ana, ben, judges } = stage;
  await Promise.all([stage.pick(0, ben), stage.pick(1, ben), stage.pick(2, ana)]);
  expect(await refusal(stage.pick(0, ana))).toBe("409 already_voted");
  expect(await refusal(stage.vote(judges[0], ben))).toBe("403 involved");
  expect(await refusal(stage.act(stage.host, "pick", { entryId: ben.entry.id }))).toBe("403 not_judge");
  expect((await stage.read(stage.host)).judges).toMatchObject(
    judges.map(() => ({ hasPicked: true, entryId: null })),
  );

  const ended = await stage.playRound(3, 0);
  expect(ended.winnerEntryId).toBe(ben.entry.id);
  expect(ended.judges.filter(({ entryId }) => entryId === ben.entry.id)).toHaveLength(2);
});

test("a pick waits for the votes under way, and later votes can't keep it waiting", async () => {
  const stage = await judged();
  const [early, late] = await site.users(2);
  await site.drainJobs();
  const blocked = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
  const untilBlocked = (count) =>
    expect.poll(async () => (await blocked.execute(site.db)).rows).toHaveLength(count);

  const replies = [];
  // Another process's batch, which has not yet committed.
  await transact(site.db, async (tx) => {
    const vote = { battleId: stage.id, entryId: stage.ana.entry.id, voteType: "love" };
    await writeBallots(
      tx,
      [{ ...vote, userId: early.id, receipt: newReceipt(), networkHash: "elsewhere" }],
      "skip",
    );
    replies.push(stage.pick(0, stage.ben));
    await untilBlocked(1);
    replies.push(stage.vote(late, stage.ben));
    await untilBlocked(2);
  });
  expect((await Promise.all(replies)).filter(({ status }) => status >= 300)).toEqual([]);
  expect((await stage.read()).totalVotes).toBe(2);
});

test("the crowd decides when the judges who picked are level", async () => {
  const stage = await judged();
  await Promise.all([stage.pick(0, stage.ana), stage.pick(1, stage.ben)]);
  expect((await stage.playRound(0, 1)).winnerEntryId).toBe(stage.ben.entry.id);
  expect(await refusal(stage.pick(2, stage.ana))).toBe("409 voting_closed");
});

test("a rematch keeps the panel, with no picks", async () => {
  const stage = await judged();
  await stage.pick(0, stage.ana);
  const { judges } = await stage.playRound(0, 0);
  const rematch = await stage.ben.post(`${stage.path}/rematch`);
  expect(rematch.judges).toMatchObject(judges.map(({ user }) => ({ user, hasPicked: false, entryId: null })));
});

test("a panel is three, five or seven different people, none of whom can compete", async () => {
  const [host, ...people] = await site.users(4);
  const [a, b, c] = people.map(({ username }) => username);
  for (const judges of [
    [a, b],
    [a, b, a.toUpperCase()],
    [a, b, "nobody"],
  ]) {
    const reply = await host.send("POST", "/api/battles", { title: "Panel", arena: "dance", judges });
    expect(reply).toMatchObject({ status: 400, body: { field: "judges" } });
  }
  const stage = await Stage.open(site, { judges: [a, b, c] });
  const entry = { mediaId: await site.video(people[0]) };
  expect(await refusal(stage.act(people[0], "entries", entry))).toBe("403 is_judge");
  const message = "A judge can't be invited to compete.";
  const both = { title: "Panel", arena: "dance", judges: [a, b, c], invite: [a] };
  expect((await host.send("POST", "/api/battles", both)).body).toMatchObject({ message, field: "invite" });
  expect((await stage.act(stage.host, "invitations", { username: b })).body).toMatchObject({ message });
});

test("where watching is required, a vote needs this battle's pass and the time to have watched", async () => {
  const terms = { requireWatching: true };
  const [stage, other, fan] = [
    await Stage.filled(site, terms),
    await Stage.filled(site, terms),
    await site.user(),
  ];
  const passFor = async ({ path }) => (await site.guest().get(`${path}/watch-pass`)).watchPass;
  const [pass, foreign] = [await passFor(stage), await passFor(other)];
  const vote = (watchPass) => refusal(stage.vote(fan, stage.ana, { watchPass }));
  expect(await vote(pass)).toBe("403 not_watched");
  await site.moveClock(5);
  for (const bad of [undefined, foreign, "1.1.x"]) expect(await vote(bad)).toBe("403 not_watched");
  expect(await vote(pass)).toBe("200 undefined");
});
