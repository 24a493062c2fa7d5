import { sql } from "kysely";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { useSite } from "../../testing/index.ts";
import { walk } from "../../testing/paging.ts";
import { advanceBattle, viewBattles } from "./index.ts";
import { listBattleIds } from "./lists.ts";
import { Stage, secondsAhead } from "./testing/stage.ts";

const site = useSite();
const stages = {};

const nameOf = (battle) => Object.keys(stages).find((name) => stages[name].id === battle?.id);
const list = async (query) => (await site.guest().get(`/api/battles?${query}`)).map(nameOf);

async function finish(stage, forAna, forBen) {
  await Promise.all([stage.crowdVotes(stage.ana, forAna), stage.crowdVotes(stage.ben, forBen)]);
  await site.moveClockOnly(600);
  await advanceBattle(site.platform, site.db, stage.id);
}

beforeAll(async () => {
  stages.won = await Stage.filled(site, { arena: "singing" });
  stages.drawn = await Stage.open(site);
  await finish(stages.won, 1, 0);
  Object.assign(stages.drawn, { ana: stages.won.ana, ben: stages.won.ben });
  for (const creator of [stages.drawn.ana, stages.drawn.ben]) await stages.drawn.enter(creator);
  await finish(stages.drawn, 1, 1);

  stages.walkover = await Stage.filled(site, { startsAt: await secondsAhead(site, 600) });
  await stages.walkover.act(stages.walkover.ben, "withdraw");
  stages.cancelled = await Stage.open(site);
  await stages.cancelled.act(stages.cancelled.host, "cancel");
  stages.busy = await Stage.filled(site);
  await stages.busy.crowdVotes(stages.busy.ana, 2);
  stages.quiet = await Stage.filled(site, { arena: "musician" });
  stages.scheduled = await Stage.filled(site, { startsAt: await secondsAhead(site, 600) });
  stages.open = await Stage.open(site);
});

test("live battles come first, then the next to start, then the last to end, and never cancelled ones", async () => {
  await site.runJob("scores:refresh");
  expect(await list("")).toEqual(["busy", "quiet", "scheduled", "open", "walkover", "drawn", "won"]);
  expect((await walk(site.guest(), "/api/battles", 1)).map(nameOf)).toEqual(await list(""));
  expect(await list("offset=6&limit=1")).toEqual(["won"]);
  expect(await list("sort=newest&limit=2&offset=1")).toEqual(["scheduled", "quiet"]);
});

test("lists filter by status, arena, category and person", async () => {
  expect(await list("status=upcoming")).toEqual(["scheduled", "open"]);
  expect(await list("arena=singing")).toEqual(["won"]);
  expect(await list("category=music&status=live")).toEqual(["quiet"]);
  expect(await list(`userId=${stages.won.ana.id}`)).toEqual(["drawn", "won"]);
  expect(await list(`userId=${stages.open.host.id}`)).toEqual(["open"]);
});

test("the totals are counted from the rows", async () => {
  const totals = { live: 2, upcoming: 2, completed: 3, votes: 5, creators: 10, watching: 0, prizePool: 0 };
  expect(await site.guest().get("/api/battles/stats")).toEqual(totals);
});

test("watchers move a battle up the trending list", async () => {
  expect(await list("sort=trending&limit=1")).toEqual(["busy"]);
  await site.guest().listen(`battle:${stages.quiet.id}`);
  await expect.poll(async () => (await site.guest().get("/api/battles/stats")).watching).toBe(1);
  await site.runJob("scores:refresh");
  expect(await list("sort=trending&limit=1")).toEqual(["quiet"]);
});

test("the trending list runs on through ended battles, those with no votes last", async () => {
  const order = ["quiet", "busy", "open", "scheduled", "drawn", "won", "walkover"];
  expect(await list("sort=trending")).toEqual(order);
  expect((await walk(site.guest(), "/api/battles?sort=trending", 1)).map(nameOf)).toEqual(order);
  expect(await list("sort=trending&offset=5&limit=1")).toEqual(["won"]);
  expect(await list("sort=trending&arena=singing")).toEqual(["won"]);
});

test("a page of the trending list reads few of the battles that have ended", async () => {
  const { id, words, ...row } = await site.db
    .selectFrom("battles")
    .selectAll()
    .where("id", "=", stages.drawn.id)
    .executeTakeFirst();
  const columns = sql.join(Object.keys(row).map((name) => sql.ref(name)));
  const tx = await site.db.startTransaction().execute();
  onTestFinished(() => tx.rollback().execute());
  async function rowsRead() {
    const counted = sql`
      select sum(seq_tup_read + idx_tup_fetch)::int as count from pg_stat_xact_user_tables
      where relname in ('battles', 'battle_scores')`;
    const before = await counted.execute(tx);
    await listBattleIds(tx, { sort: "trending", limit: 10, offset: 0 });
    return (await counted.execute(tx)).rows[0].count - before.rows[0].count;
  }

  await sql`
    insert into battles (${columns})
    select ${columns} from battles, generate_series(1, 3000) where id = ${id}`.execute(tx);
  await sql`analyze battles, battle_scores`.execute(tx);
  expect(await rowsRead()).toBeLessThan(500);
  await sql`insert into battle_scores select id, id % 50, 0 from battles on conflict do nothing`.execute(tx);
  await sql`analyze battle_scores`.execute(tx);
  expect(await rowsRead()).toBeLessThan(500);
});

test("the next battle is a live one that you may judge and haven't", async () => {
  const { busy, quiet } = stages;
  const next = async (person, query = "") => nameOf(await person.get(`/api/battles/next?${query}`));
  const fan = await site.user();
  expect(await next(fan, `after=${busy.id}`)).toBe("quiet");
  expect(await next(fan, `after=${quiet.id}`)).toBe("busy");
  expect([await next(busy.host), await next(busy.ana)]).toEqual(["quiet", "quiet"]);
  await busy.vote(fan, busy.ana);
  expect(await next(fan)).toBe("quiet");
  await quiet.vote(fan, quiet.ana);
  expect(await fan.get("/api/battles/next")).toBeNull();
});

test("a page of battles costs as many queries as one battle", async () => {
  async function queriesFor(ids) {
    let queries = 0;
    const counting = site.db.withPlugin({
      transformQuery: ({ node }) => node,
      async transformResult({ result }) {
        queries++;
        return result;
      },
    });
    expect(await viewBattles(counting, ids, stages.won.ana)).toHaveLength(ids.length);
    return queries;
  }
  expect(await queriesFor(Object.values(stages).map(({ id }) => id))).toBe(await queriesFor([stages.won.id]));
});

test("the feed puts battles short of votes and near their end first, and the next battle goes round it", async () => {
  stages.later = await Stage.filled(site, { roundSeconds: 3000 });
  stages.tomorrow = await Stage.filled(site, { roundSeconds: 86_400 });
  await site.runJob("scores:refresh");
  const fan = await site.user();
  const feed = async () => (await walk(fan, "/api/battles/feed", 1)).map(nameOf);
  // "quiet" has one vote and "busy" three. Both end within ten minutes.
  expect(await feed()).toEqual(["later", "quiet", "busy", "tomorrow"]);
  const after = async (name) => nameOf(await fan.get(`/api/battles/next?after=${stages[name].id}`));
  expect([await after("busy"), await after("tomorrow")]).toEqual(["tomorrow", "later"]);

  await stages.quiet.vote(fan, stages.quiet.ana);
  expect([await feed(), await after("quiet")]).toEqual([["later", "busy", "tomorrow"], "later"]);
});

test("a guest's feed begins with what takes one tap, and holds neither a room's battle nor one that they judged", async () => {
  stages.room = await Stage.filled(site, { voters: "room" });
  stages.anyone = await Stage.filled(site, { voters: "anyone", roundSeconds: 200_000 });
  const [guest, member] = [site.guest(), await site.user()];
  const feed = async (person) => (await walk(person, "/api/battles/feed", 2)).map(nameOf);
  const others = ["later", "quiet", "busy", "tomorrow"];
  expect([await feed(guest), await feed(member)]).toEqual([
    ["anyone", ...others],
    [...others, "anyone"],
  ]);

  await stages.anyone.vote(guest, stages.anyone.ana);
  expect([await feed(guest), await feed(site.guest())]).toEqual([others, ["anyone", ...others]]);
});
