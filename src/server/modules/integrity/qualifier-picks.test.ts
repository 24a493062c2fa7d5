import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { findPicks } from "../../../contract/qualifiers/receipts.ts";
import { recountQualifier } from "../../../contract/qualifiers/record.ts";
import { DAY_SECONDS as DAY } from "../../../contract/units.ts";
import { refusal, useSite } from "../../testing/index.ts";
import { tracedVoters } from "../qualifiers/index.ts";
import { postponeHolds } from "../qualifiers/review/screening.ts";
import { stuffedQualifier } from "../qualifiers/testing/stuffed.ts";
import { sweepTraces } from "./sweep.ts";

const site = useSite({ env: { SUSPECT_RESULTS: "hold" } });
const idsOf = (people) => people.map(({ id }) => id);
const queueOf = async (user) => idsOf(await user.get("/api/admin/held-results"));
const HELD = { phase: "ranking", heldUntil: expect.any(String) };

async function begin(options) {
  const [moderator, cup] = [await site.user({ role: "moderator" }), await stuffedQualifier(site, options)];
  const path = `${cup.path}/qualifier`;
  async function act(user, action, body = {}) {
    const reply = await user.send("POST", `${path}/${action}`, { reason: "Looked at it", ...body });
    await site.drainJobs();
    return reply;
  }
  return {
    ...cup,
    moderator,
    act,
    state: () => site.guest().get(path),
    report: () => moderator.get(`${path}/integrity`),
    record: async () =>
      (await recountQualifier([Buffer.from(JSON.stringify(await site.guest().get(`${path}/ballots`)))]))
        .record,
    through: async () => (await cup.read()).stages[1].field.toSorted(),
  };
}

test("a ranking that a ring decides is held, corrected, undone and published, with every receipt in its record", async () => {
  const { host, moderator, ana, ben, cy, ring, act, state, report, ...cup } = await begin();
  const { rows } = await sql`${tracedVoters(cup.id, ring[0].id - 1, 2)}`.execute(site.db);
  expect(rows).toMatchObject(ring.slice(0, 2).map(({ id }) => ({ userId: id, side: ana.id })));
  expect(await report()).toMatchObject({ without: null, groups: [{ voters: 8, without: null }] });

  await act(host, "close");
  expect(await state()).toMatchObject(HELD);
  expect(await queueOf(moderator)).toEqual([`qualifier:${cup.id}`]);
  expect((await cup.read()).stages).toMatchObject([{ standings: [] }, { status: "waiting" }]);
  expect(await refusal(host.send("GET", `${cup.path}/qualifier/ballots`))).toBe("409 not_ranked");
  const without = { goThrough: [{ id: ben.id }], dropOut: [{ id: cy.id }] };
  const { groups, ...summary } = await report();
  expect(summary).toMatchObject({ votes: 33, suspicious: 24, without, mayVoid: true, isInvolved: false });
  expect(groups).toMatchObject([{ votes: 24, without }]);
  expect(idsOf(groups[0].someVoters)).toEqual(idsOf(ring));

  const group = { group: groups[0].key };
  await act(moderator, "void", group);
  expect(await refusal(act(moderator, "void", group))).toBe("409 no_such_group");
  expect(await state()).toMatchObject({ ...HELD, voidedVoters: 8 });
  expect(await report()).toMatchObject({ voided: 24, groups: [], voidedGroups: [{ votes: 24 }] });
  await act(moderator, "restore", group);
  expect(await report()).toMatchObject({ voided: 0, without });
  const reason = 'One "script" — eight accounts\n🤖';
  await act(moderator, "void", { ...group, reason });
  await act(moderator, "release");

  expect(await cup.through()).toEqual([ana.id, ben.id].toSorted());
  expect(await refusal(act(moderator, "restore", group))).toBe("409 picks_final");
  expect(await refusal(act(moderator, "release"))).toBe("409 not_held");
  const record = await cup.record();
  expect(record.entrants.map(({ left }) => left)).toEqual([null, null, null]);
  expect(record.evidence.picks).toHaveLength(9);
  const receipts = (await ring[0].get(`${cup.path}/pair/receipts`)).picks.map(({ receipt }) => receipt);
  expect([...findPicks(record, receipts).values()]).toMatchObject(Array(3).fill({ voidReason: reason }));

  const kinds = ["ranking_released", "picks_voided", "picks_restored", "picks_voided"];
  expect((await site.guest().get(`${cup.path}/log`)).slice(0, 4)).toMatchObject(
    kinds.map((kind) => ({ act: { kind, isInvolved: false }, actor: { id: moderator.id } })),
  );
  const logged =
    await sql`select action_code as action from audit_log where actor_id = ${moderator.id} order by id desc`.execute(
      site.db,
    );
  expect(logged.rows.map(({ action }) => action)).toEqual(kinds);
});

test("a ring that decides nothing holds nothing", async () => {
  const cup = await begin({ ringOrder: "ana ben cy" });
  await cup.act(cup.host, "close");
  expect(await cup.state()).toMatchObject({ phase: "ranked", heldUntil: null });
  expect(await cup.report()).toMatchObject({ suspicious: 24, without: { dropOut: [] }, mayVoid: false });
});

test("picks that were voided during judging stay out, and hold nothing", async () => {
  const cup = await begin();
  await cup.act(cup.moderator, "void", { group: (await cup.report()).groups[0].key });
  await cup.act(cup.host, "close");
  expect(await cup.through()).toEqual([cup.ana.id, cup.ben.id].toSorted());
});

test("with no stage to follow, a hold is about the winner, and lapses after seven days and any outage", async () => {
  const cup = await begin({ stages: [{ format: "qualifier" }] });
  await cup.ana.post(`${cup.path}/leave`);
  await cup.act(cup.host, "close");
  expect((await cup.report()).without).toMatchObject({ goThrough: [{ id: cup.ben.id }] });
  await postponeHolds(site.db, { beganAt: new Date(0), seconds: DAY });
  await site.moveClock(7 * DAY + 60);
  expect(await cup.state()).toMatchObject(HELD);
  await site.moveClock(DAY);
  expect(await cup.read()).toMatchObject({ status: "completed", winner: { id: cup.cy.id } });
});

test("a failed search is left to a moderator", async () => {
  const cup = await begin({ ringOrder: "ana ben cy" });
  await sql`alter table ring_searches add constraint broken check (false) not valid`.execute(site.db);
  onTestFinished(() => sql`alter table ring_searches drop constraint broken`.execute(site.db));
  await cup.act(cup.host, "close");
  expect(await cup.state()).toMatchObject(HELD);
  await cup.act(cup.moderator, "release");
  expect((await cup.state()).phase).toBe("ranked");
});

test("the search is forgotten with the traces of a tournament that was cancelled while held", async () => {
  const cup = await begin();
  await cup.act(cup.host, "close");
  await cup.moderator.post(`${cup.path}/cancel`, { reason: "Rigged" });
  expect(await cup.state()).toMatchObject({ phase: "cancelled", heldUntil: null });
  expect(await queueOf(cup.moderator)).not.toContain(`qualifier:${cup.id}`);
  await site.moveClock(7 * DAY + 60);
  await sweepTraces(site.db);
  expect(await cup.report()).toMatchObject({ hasTraces: false, timeline: null, groups: [] });
});

test("staff who compete can't rule, but for an admin where nobody else can, who is labelled", async () => {
  const cup = await begin({ roles: { ana: "admin", ben: "moderator" } });
  await cup.act(cup.host, "close");
  for (const user of [cup.ana, cup.ben]) {
    expect(await queueOf(user)).not.toContain(`qualifier:${cup.id}`);
    expect(await refusal(user.send("GET", `${cup.path}/qualifier/integrity`))).toBe("403 involved");
    expect(await refusal(cup.act(user, "release"))).toBe("403 involved");
  }
  await sql`update users set role = 'user' where id not in (${cup.ana.id}, ${cup.ben.id})`.execute(site.db);
  expect(await refusal(cup.act(cup.ben, "release"))).toBe("403 involved");
  await cup.act(cup.ana, "release");
  expect((await cup.host.get(`${cup.path}/log`))[0].act).toEqual({
    kind: "ranking_released",
    isInvolved: true,
  });
});

test("a held ranking whose job was lost is still published after its seven days", async () => {
  const { host, act, state } = await begin();
  await act(host, "close");
  await sql`select graphile_worker.complete_jobs(array_agg(id)) from graphile_worker.jobs
    where task_identifier = 'qualifiers:rank-again'`.execute(site.db);
  await site.moveClock(7 * DAY);
  expect(await state()).toMatchObject({ phase: "ranking" });
  await site.runJob("integrity:resume");
  await site.drainJobs();
  expect(await state()).toMatchObject({ phase: "ranked" });
});
