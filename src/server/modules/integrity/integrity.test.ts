import { sql } from "kysely";
import { expect, test } from "vitest";
import { transact } from "../../platform/database/index.ts";
import { refusal, useSite } from "../../testing/index.ts";
import { advanceBattle, viewBattle } from "../battles/index.ts";
import { VOIDS_PER_BATCH } from "../battles/review/voiding.ts";
import { Stage } from "../battles/testing/stage.ts";
import { writeBallots } from "../battles/votes/write-ballots.ts";
import { newReceipt } from "../voting/receipts.ts";
import { voidRing } from "./report.ts";

const site = useSite();
const DAY = 86_400;
const LONG_AGO = { createdAt: new Date(2020, 0) };

test("a ring is reported without giving away a hidden split, and voiding it changes the result", async () => {
  const moderator = await site.user({ role: "moderator" });
  const stage = await Stage.filled(site, { votingMode: "timed", review: true });
  for (let n = 0; n < 2; n++) await stage.vote(await site.user(LONG_AGO), stage.ana);
  await stage.crowdVotes(stage.ben, 5);
  const report = () => moderator.get(`${stage.path}/integrity`);
  expect(await report()).toMatchObject({ suspicious: 5, changesResult: null, groups: [{ entryId: null }] });
  expect(await refusal(stage.host.send("GET", `${stage.path}/integrity`))).toBe("403 role_required");

  await site.moveClock(600);
  expect(await stage.read()).toMatchObject({ status: "review", winnerEntryId: stage.ben.entry.id });
  const { groups, changesResult } = await report();
  expect([changesResult, groups[0].signs]).toEqual([true, ["new_accounts", "shared_network"]]);
  const order = { group: groups[0].key, reason: "Five accounts made by one person" };
  await moderator.post(`${stage.path}/void`, order);
  expect(await refusal(stage.act(moderator, "void", order))).toBe("409 no_such_group");
  expect(await stage.read()).toMatchObject({ winnerEntryId: stage.ana.entry.id, totalVotes: 2 });
  expect((await site.guest().get(`${stage.path}/review`)).rulings).toMatchObject([{ reason: order.reason }]);

  await site.moveClock(DAY);
  for (const [days, hasTraces] of [
    [6, true],
    [1, false],
  ]) {
    await site.moveClock(days * DAY);
    await site.runJob("integrity:sweep");
    expect(await report()).toMatchObject({ votes: 7, voided: 5, hasTraces });
  }
});

test("a large ring is voided in batches, and no result is reached on a half-voided count", async () => {
  const moderator = await site.user({ role: "moderator" });
  const stage = await Stage.filled(site);
  await stage.vote(await site.user(LONG_AGO), stage.ana);
  const size = 5_200;
  const { rows } = await sql`
    insert into users (username, name, email, birth_date)
    select 'bot' || n, 'Bot', 'bot' || n || '@example.com', '1995-04-02' from generate_series(1, ${size}) n
    returning id`.execute(site.db);
  const vote = { battleId: stage.id, entryId: stage.ben.entry.id, voteType: "like", networkHash: "farm" };
  await writeBallots(
    site.db,
    rows.map(({ id }) => ({ ...vote, userId: id, receipt: newReceipt() })),
    "wait",
  );
  const { groups } = await moderator.get(`${stage.path}/integrity`);
  expect(groups).toMatchObject([{ votes: size }]);

  // The window ends before any job has run.
  const viewer = { id: moderator.id, role: "moderator" };
  await transact(site.db, async (tx) => {
    await voidRing({ ...site.platform, db: tx }, stage.id, viewer, {
      group: groups[0].key,
      reason: "A farm",
    });
    await site.moveClockOnly(600);
    await advanceBattle(site.platform, tx, stage.id);
    expect(await viewBattle(tx, stage.id, null)).toMatchObject({
      outcome: null,
      totalVotes: size + 1 - VOIDS_PER_BATCH,
    });
  });
  await site.drainJobs();
  expect(await stage.read()).toMatchObject({ winnerEntryId: stage.ana.entry.id, totalVotes: 1 });
});
