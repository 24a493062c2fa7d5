// Rows as the last release wrote them, read through the API after the upgrade.
import { readFileSync } from "node:fs";
import { Migrator, sql } from "kysely";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startSession } from "../demo/sessions.ts";
import { cupsOn } from "./modules/tournaments/testing/cup.ts";
import { connectDatabase } from "./platform/database/connection.ts";
import { knownMigrations } from "./platform/database/migrate.ts";
import { migrateJobs } from "./platform/jobs/runner.ts";
import { createLog } from "./platform/log.ts";
import { packagePath } from "./platform/package.ts";
import { refusal, TestSite } from "./testing/index.ts";
import { scratchDatabase } from "./testing/scratch.ts";

const LAST_RELEASED = "0100-follower-counts";

const RELEASED_ROWS = String.raw`
  insert into users (username, name, email, birth_date)
  values ('ana', 'Ana', 'ana@example.com', '1995-04-02'), ('ben', 'Ben', 'ben@example.com', '1995-04-02');

  insert into posts (user_id, content, mood, hashtags, is_ai_generated, privacy, published_at) values
    (1, 'Edited since', 'happy', '{İzmir}', false, 'public', now()),
    (2, 'Hidden since', 'happy', '{}', false, 'private', now()),
    (2, 'Both spellings', 'happy', '{İzmir,izmir}', false, 'public', now());
  insert into post_tags (post_id, key, tag)
  values (1, U&'i\0307zmir', 'İzmir'), (3, U&'i\0307zmir', 'İzmir'), (3, 'izmir', 'izmir');

  insert into battles (title, description, arena, voting_mode, total_rounds, round_seconds, invite_only,
    require_verified_email, require_older_account)
  values ('Floor final', '', 'dance', 'timed', 1, 60, false, false, false);
  insert into entries (battle_id, user_id, side) values (1, 2, 'left');

  insert into tournaments (host_id, title, description, arena, size, admission, match_terms, judge_ids,
    review_seconds, fresh_clips, clip_seconds, entry_fee, prize, runner_up_prize, status, winner_user_id, ended_at)
  values (1, 'Winter cup', '', 'dance', 2, 'link', '{}', '{}', 0, false, 60, 0, 0, 0, 'completed', 2, now());

  insert into users (username, name, email, birth_date, role)
  values ('root', 'Root', 'root@example.com', '1995-04-02', 'admin');
  insert into audit_log (actor_id, action, subject, detail) values (3, 'Granted credits', 'user:1', '5 credits: Hi');

  insert into ledger_accounts (owner_id, pocket) values (1, 'gifted');
  insert into ledger_accounts (pocket) values ('outside') on conflict do nothing;
  begin;
  insert into ledger_transfers (key, kind, memo) values ('old', 'purchase', 'Paid $0.05');
  insert into ledger_postings select 1, id, case pocket when 'gifted' then 5 else -5 end
  from ledger_accounts where pocket in ('gifted', 'outside');
  commit;

  insert into media (owner_id, kind, status, error)
  values (1, 'video', 'failed', 'A moderator removed this file.'), (1, 'video', 'failed', 'That file is empty.');

  -- A moderator removed the title of battle 2 and of tournament 2. The host of battle 3 typed the same words.
  insert into battles (host_id, title, description, arena, voting_mode, total_rounds, round_seconds, invite_only,
    require_verified_email, require_older_account)
  select 2, 'Title removed by a moderator', '', 'dance', 'timed', 1, 60, false, false, false from generate_series(2, 3);
  insert into tournaments (host_id, title, description, arena, size, admission, match_terms, judge_ids,
    review_seconds, fresh_clips, clip_seconds, entry_fee, prize, runner_up_prize)
  values (2, 'Title removed by a moderator', '', 'dance', 2, 'link', '{}', '{}', 0, false, 60, 0, 0, 0);
  insert into report_cases (kind, thing_id, author_id, outcome, closed_by, closing_reason, closed_at)
  select kind, 2, 2, 'remove', 3, 'Rude', now() from unnest(array['battle', 'tournament']) kind;
  insert into reports (case_id, reporter_id, reason, text, media_ids)
  select id, 1, 'Rude', 'Before', '{}' from report_cases;
  insert into decisions (user_id, moderator_id, action, reason, case_id, undo)
  select 2, 3, 'remove', 'Rude', id, '{"value": {"title": "Before", "description": ""}}' from report_cases;

  insert into notifications (user_id, source, shown, group_key, kind, actor_id, subject, title, detail, path)
  select 1, '', true, kind, * from (values
    ('like', 2, 'post:1', '“Gate code 4471”', '', '/post/1'),
    ('mention', 2, 'post:2', '“Gate code 4471”', '', '/post/2'),
    ('battle_result', null, 'battle:1', 'Floor final', 'Ben wins.', '/battle/1'),
    ('tournament_update', null, 'tournament:1', 'Winter cup', 'Ben is the champion.', '/tournaments/1'),
    ('payout_paid', null, 'payout:1', '$5.00', 'On its way.', '/wallet')
  ) released (kind, actor_id, subject, title, detail, path);`;

/** Tournament 3: Cy has a bye to the final, and Di leads Ed in battle 4, the one semi-final. */
const HALF_PLAYED_CUP = `
  insert into users (username, name, email, birth_date)
  select lower(name), name, lower(name) || '@example.com', '1995-04-02' from unnest(array['Cy', 'Di', 'Ed', 'Flo']) name;
  insert into media (owner_id, kind, status, width, height, duration_seconds)
  select owner, 'video', 'ready', 90, 160, 5 from generate_series(4, 6) owner;

  insert into tournaments (host_id, title, description, arena, size, admission, match_terms, judge_ids,
    review_seconds, fresh_clips, clip_seconds, entry_fee, prize, runner_up_prize, status)
  values (7, 'Spring cup', '', 'dance', 4, 'link', '{"votingMode": "timed", "roundSeconds": 600}', '{}',
    0, false, 60, 0, 0, 0, 'running');
  insert into tournament_entrants (tournament_id, user_id, state, seed, media_id)
  values (3, 4, 'entered', 1, 3), (3, 5, 'entered', 2, 4), (3, 6, 'entered', 3, 5);

  insert into battles (host_id, tournament_id, title, description, arena, voting_mode, total_rounds, round_seconds,
    invite_only, require_verified_email, require_older_account, status, live_at, round_ends_at)
  values (7, 3, 'Spring cup · Semi-finals', '', 'dance', 'timed', 1, 600, false, false, false,
    'live', now(), now() + interval '10 minutes');
  insert into entries (battle_id, user_id, side) values (4, 5, 'left'), (4, 6, 'right');
  insert into entry_clips (entry_id, round, media_id) values (2, 1, 4), (3, 1, 5);
  insert into votes (battle_id, user_id, round, entry_id, vote_type, receipt) values (4, 3, 1, 2, 'love', 'released');
  insert into tallies (entry_id, round, votes) values (2, 1, 1), (3, 1, 0);
  insert into tournament_matches (tournament_id, round, slot, battle_id) values (3, 1, 1, 4);
  select graphile_worker.add_job('battles:advance', '{"battleId": 4}', run_at => now() + interval '10 minutes');`;

/** Tournament 4: users 1 to 5 by seed. In battle 5, seed 4 had more votes and seed 5 more rounds. */
const FINISHED_CUP = `
  insert into tournaments (host_id, title, description, arena, size, admission, match_terms, judge_ids,
    review_seconds, fresh_clips, clip_seconds, entry_fee, prize, runner_up_prize, status, winner_user_id, ended_at)
  values (7, 'Autumn cup', '', 'dance', 8, 'link', '{}', '{}', 0, false, 60, 0, 0, 0, 'completed', 2, now());
  insert into tournament_entrants (tournament_id, user_id, state, seed) select 4, n, 'entered', n from generate_series(1, 5) n;

  insert into battles (host_id, tournament_id, title, description, arena, voting_mode, total_rounds, round_seconds,
    invite_only, require_verified_email, require_older_account, status, current_round, outcome, live_at, ended_at)
  values (7, 4, 'Autumn cup · Quarter-finals', '', 'dance', 'rounds', 3, 600, false, false, false,
    'completed', 3, 'win', now(), now());
  insert into entries (battle_id, user_id, side) values (5, 5, 'left'), (5, 4, 'right');
  update battles set winner_entry_id = 4 where id = 5;
  insert into tallies (entry_id, round, votes) values (5, 1, 9), (4, 1, 1), (4, 2, 1), (4, 3, 1);
  insert into tournament_matches (tournament_id, round, slot, battle_id, winner_user_id, decision)
  values (4, 1, 1, 5, 5, 'win'), (4, 2, 0, null, 5, 'walkover'), (4, 2, 1, null, 2, 'walkover'), (4, 3, 0, null, 2, 'walkover');`;

const site = new TestSite();

beforeAll(async () => {
  const [databaseUrl, log] = [await scratchDatabase({ empty: true }), createLog("error")];
  const { db, pool } = await connectDatabase(databaseUrl, log);
  await migrateJobs(pool, log);
  const migrations = (await knownMigrations()).map((name) => [
    name,
    { up: (tx) => sql.raw(readFileSync(packagePath("migrations", `${name}.sql`), "utf8")).execute(tx) },
  ]);
  const provider = { getMigrations: async () => Object.fromEntries(migrations) };
  const { error } = await new Migrator({ db: db.withoutPlugins(), provider }).migrateTo(LAST_RELEASED);
  if (error) throw error;
  await pool.query(RELEASED_ROWS + HALF_PLAYED_CUP + FINISHED_CUP).finally(() => pool.end());
  await site.start({ twinOf: { platform: { databaseUrl } } });
});
afterAll(() => site.stop());

test("notifications follow what they name, and keep their words where they name nothing", async () => {
  const ana = await signedIn(1);
  await sql`update users set name = 'Benji' where id = 2`.execute(site.db);
  await sql`update battles set title = 'Renamed' where id = 1`.execute(site.db);
  expect(await ana.get("/api/notifications")).toMatchObject([
    { title: "$5.00", detail: "On its way.", path: "/wallet" },
    { title: "Winter cup", detail: "Benji is the champion.", path: "/tournaments/1" },
    { title: "Renamed", detail: "Benji wins.", path: "/battle/1" },
    { title: "“Edited since”", detail: "", path: "/post/1" },
  ]);
  expect(JSON.stringify(await site.db.selectFrom("notifications").selectAll().execute())).not.toContain(
    "4471",
  );
});

test("contests get the limits that their arenas had", async () => {
  for (const path of ["/api/battles/1", "/api/tournaments/1"])
    expect((await site.guest().get(path)).limits).toEqual({
      maxSeconds: 90,
      rounds: 3,
      cookingMinutes: null,
    });
});

async function signedIn(userId) {
  const user = site.guest();
  user.keepCookie(await startSession(site.platform, userId));
  return user;
}

test("memos, the audit log and failed uploads keep their words, and a withheld file is known as one", async () => {
  const [ana, admin] = [await signedIn(1), await signedIn(3)];
  expect(await ana.get("/api/wallet/history")).toMatchObject([{ memo: "Paid $0.05" }]);
  expect(await admin.get("/api/admin/audit?q=granted")).toMatchObject([
    { action: "Granted credits", detail: "5 credits: Hi" },
  ]);
  expect([await ana.get("/api/media/1"), await ana.get("/api/media/2")]).toMatchObject([
    { error: "A moderator removed this file.", errorCode: "withheld" },
    { error: "That file is empty.", errorCode: null },
  ]);
});

test("a removed title can be restored, and one that only reads like it can be reported", async () => {
  const [ana, admin] = [await signedIn(1), await signedIn(3)];
  for (const [reportId, path] of [
    [1, "/api/battles/2"],
    [2, "/api/tournaments/2"],
  ]) {
    expect(await ana.get(path)).toMatchObject({ title: "Title removed by a moderator" });
    await admin.post(`/api/admin/reports/${reportId}/resolve`, { action: "restore", reason: "It is fine" });
    expect(await ana.get(path)).toMatchObject({ title: "Before" });
  }
  expect(await ana.post("/api/reports", { kind: "battle", id: 3, reason: "Odd" })).toHaveProperty("id");
});

test("a Turkish tag is one tag, once for each post", async () => {
  expect(await site.db.selectFrom("postTags").select(["postId", "key"]).orderBy("postId").execute()).toEqual([
    { postId: 1, key: "izmir" },
    { postId: 3, key: "izmir" },
  ]);
});

test("a half-played tournament still runs its match, and plays on to a champion", async () => {
  const [host, di] = [await signedIn(7), { id: 5 }];
  expect(await refusal(host.send("POST", "/api/battles/4/rematch"))).toBe("409 tournament_match");
  expect(await host.get("/api/battles/4")).toMatchObject({
    title: "Spring cup · Semi-finals",
    totalVotes: 1,
  });

  await site.moveClock(601);
  expect(await host.get("/api/battles/6")).toMatchObject({ title: "Spring cup · Final", status: "live" });
  await cupsOn(site).voteFor({ battleId: 6 }, di);
  await site.moveClock(601);
  expect(await host.get("/api/tournaments/3")).toMatchObject({ status: "completed", winnerUserId: di.id });
});

test("a finished tournament keeps who met whom and how it went, and gains its places", async () => {
  const { matches, standings } = await site.guest().get("/api/tournaments/4");
  expect(matches.filter(({ decision }) => decision !== "bye")).toMatchObject([
    { round: 1, sides: [4, 5], winnerUserId: 5, decidedBy: "rounds", score: [1, 2], votes: [9, 3] },
    { round: 2, sides: [1, 5], winnerUserId: 5, decision: "walkover", votes: [null, null] },
    { round: 2, sides: [2, 3], winnerUserId: 2 },
    { round: 3, sides: [5, 2], winnerUserId: 2 },
  ]);
  expect(standings.map(({ userId, place }) => [userId, place])).toEqual([
    [2, 1],
    [5, 2],
    [1, 3],
    [3, 3],
    [4, 5],
  ]);
  const stored = await site.db
    .selectFrom("tournamentMatches")
    .selectAll()
    .where("tournamentId", "=", 4)
    .orderBy("round")
    .orderBy("slot")
    .execute();
  expect(stored.map(({ topUserId, bottomUserId }) => [topUserId, bottomUserId])).toEqual([
    [4, 5],
    [1, 5],
    [2, 3],
    [5, 2],
  ]);
});
