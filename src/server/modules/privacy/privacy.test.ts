import { BlobReader, TextWriter, ZipReader } from "@zip.js/zip.js";
import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { checkFollows, recount } from "../../../contract/ballots/recount.ts";
import { freshKey, refusal, useSite } from "../../testing/index.ts";
import { Stage } from "../battles/testing/stage.ts";
import { deposit, loadWallet, takeBack } from "../ledger/index.ts";
import { signAgreement } from "../payments/testing/people.ts";
import { liveBusily } from "./testing/busy-life.ts";
import { KEPT } from "./testing/kept.ts";
import { addStream, leave, member, offer, PASSWORD, tryToLeave } from "./testing/people.ts";

const site = useSite({ env: { PAID_CONTESTS: "on" } });
const DAY = 86_400;
const EMPTY_WALLET = { spendable: 0, earned: 0, debt: 0, inEscrow: 0 };

const rowsOf = async (query) => (await query.execute(site.db)).rows;
const walletOf = ({ id }) => loadWallet(site.platform, site.db, id);
const outlookOf = (user) => user.get("/api/me/deletion");
const members = (count) => Promise.all(Array.from({ length: count }, () => member(site)));

async function columnsNaming({ id }) {
  const keys = await rowsOf(sql`
    select conrelid::regclass::text || '.' || attname as name, pg_get_constraintdef(oid) as definition
    from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[1]
    where confrelid = 'users'::regclass`);
  for (const key of keys) {
    const [table, column] = key.name.split(".");
    const rows = await rowsOf(sql`select 1 from ${sql.table(table)} where ${sql.ref(column)} = ${id}`);
    key.isFilled = rows.length > 0;
  }
  return keys;
}

async function tablesContaining(word) {
  const found = [];
  for (const { name } of await rowsOf(
    sql`select tablename as name from pg_tables where schemaname = 'public'`,
  )) {
    const rows = await rowsOf(sql`select 1 from ${sql.table(name)} line where line::text ~* ${word}`);
    if (rows.length > 0) found.push(name);
  }
  return found;
}

async function readList(stage, revision) {
  const { body } = await fetch(`${site.url}${stage.path}/ballots?revision=${revision}`);
  return recount(body);
}

describe("someone who has used everything", () => {
  const life = {};

  test("downloads it all, without secrets or other people's private data", async () => {
    Object.assign(life, await liveBusily(site));
    const { zelda, friend, ownPost } = life;
    const archive = await zelda.get("/api/me/export");
    const files = {};
    for (const entry of await new ZipReader(new BlobReader(new Blob([archive]))).getEntries()) {
      files[entry.filename] = await entry.getData(new TextWriter(), { checkSignature: true });
    }

    const read = (name) => JSON.parse(files[`${name}.json`]);
    expect(read("accounts").account).toMatchObject([{ email: zelda.email, birthDate: "1995-04-02" }]);
    expect(read("posts").posts).toMatchObject([{ content: "By Zelda", mediaId: ownPost.media.id }]);
    expect(read("messages").messages.map(({ sender }) => sender)).toEqual(["zelda", friend.username]);
    expect(read("battles")).toMatchObject({ entries: [{ won: true }], votes: [{ round: 1 }] });
    const tipped = read("ledger").transfers.find(({ kind, credits }) => kind === "tip" && credits < 0);
    expect(tipped.memo).toBe(`From @zelda to @${friend.username}`);
    expect(tipped).not.toHaveProperty("memoPhrase");
    const owned = await site.db.selectFrom("media").select("id").where("ownerId", "=", zelda.id).execute();
    const folders = Object.keys(files).flatMap((path) => path.match(/^media\/(\d+)\//)?.[1] ?? []);
    expect(new Set(folders.map(Number))).toEqual(new Set(owned.map(({ id }) => id)));

    const secrets = await rowsOf(
      sql`select token as text from sessions union select password from credentials`,
    );
    const everything = Object.values(files).join();
    for (const { text } of [...secrets, { text: "secret-" }, { text: friend.email }]) {
      expect(everything).not.toContain(text);
    }

    await zelda.get("/api/me/export/allowance");
    for (const _ of [2, 3]) await zelda.get("/api/me/export");
    expect(await refusal(zelda.send("GET", "/api/me/export/allowance"))).toBe("429 too_fast");
    expect(await refusal(zelda.send("GET", "/api/me/export"))).toBe("429 too_fast");
  });

  test("is erased from every table that isn't deliberately kept", async () => {
    const { zelda, ownPost } = life;
    const before = await columnsNaming(zelda);
    const erased = before.filter(({ name }) => !KEPT[name]);
    const namesOf = (keys) => keys.map(({ name }) => name);
    expect(
      namesOf(erased.filter(({ definition }) => !definition.includes("users(present_id)"))),
      "Reference users (present_id) and erase these in a personalData hook, or list them in kept.ts",
    ).toEqual([]);
    expect(namesOf(erased.filter(({ isFilled }) => !isFilled)), "Fill these in busy-life.ts").toEqual([]);
    expect(namesOf(before)).toEqual(expect.arrayContaining(Object.keys(KEPT)));

    expect(await refusal(tryToLeave(zelda, "a guess"))).toBe("400 wrong_password");
    await leave(zelda);
    expect((await site.guest().send("GET", ownPost.media.posterUrl)).status).toBe(404);
    await site.drainJobs();

    const after = await columnsNaming(zelda);
    expect(namesOf(after.filter(({ name, isFilled }) => isFilled && !KEPT[name]))).toEqual([]);
    const keptIfReported = /^(report_cases.author_id|decisions.user_id|media.|barred_emails.)/;
    expect(namesOf(after.filter(({ name, isFilled }) => isFilled && keptIfReported.test(name)))).toEqual([]);
    expect(await tablesContaining("zelda")).toEqual([]);
    expect(
      await rowsOf(sql`select 1 from votes where user_id = ${zelda.id} and network_hash is null`),
    ).toHaveLength(1);
    const poster = `media/${ownPost.media.id}/${ownPost.media.posterUrl.split("/").at(-1)}`;
    expect(await site.platform.storage.size(poster)).toBeNull();
    expect(await zelda.get("/api/me")).toBeNull();
    expect(await walletOf(zelda)).toMatchObject(EMPTY_WALLET);
    expect(await site.verify()).toEqual([]);
  });

  test("leaves results and votes standing", async () => {
    const { zelda, friend, won, watched, friendsPost } = life;
    const entry = await won.entryOf(zelda);
    expect(entry).toMatchObject({ displayName: "Deleted account", votes: 2, clips: [] });
    expect(await won.read()).toMatchObject({ status: "completed", winnerEntryId: entry.id });
    expect((await watched.read()).totalVotes).toBe(1);
    expect((await friend.get("/api/wallet/history")).map(({ memo }) => memo)).toContain(
      `From a deleted account to @${friend.username}`,
    );
    expect(await friend.get(`/api/posts/${friendsPost.id}`)).toMatchObject({
      likes: 0,
      shares: 0,
      comments: 1,
    });
  });

  test("can't be reached or found, and their email and username are free", async () => {
    const { zelda, friend, won } = life;
    const [id, username] = [zelda.id, `deleted-${zelda.id}`];
    const battle = { title: "Again", arena: "dance" };
    const replies = await Promise.all([
      friend.send("GET", `/api/users/${id}`),
      friend.send("GET", `/api/users/username/${username}`),
      friend.send("POST", `/api/users/${id}/follow`),
      friend.send("POST", "/api/friends/requests", { userId: id }),
      friend.send("POST", "/api/tips", { toUserId: id, amount: 5 }, freshKey()),
      friend.send("POST", `/api/conversations/with/${username}/messages`, {
        content: "Hi",
      }),
      friend.send("POST", "/api/battles", { ...battle, invite: [username] }),
      friend.send("POST", "/api/battles", {
        ...battle,
        judges: [username, won.ben.username, won.host.username],
      }),
      offer(friend, { username }),
      won.act(won.ben, "rematch"),
    ]);
    expect(replies.map(({ status }) => status)).toEqual([404, 404, 404, 404, 404, 404, 400, 400, 400, 403]);
    for (const list of [
      "/api/search/users?q=deleted",
      "/api/users",
      "/api/leaderboard",
      "/api/live-videos",
    ]) {
      expect(JSON.stringify(await friend.get(list)), list).not.toContain(username);
    }

    const again = {
      email: zelda.email,
      username: "zelda",
      name: "Z",
      birthDate: "1990-01-01",
      password: PASSWORD,
    };
    expect((await site.guest().post("/api/auth/sign-up/email", again)).user.id).not.toBe(id);
  });
});

test("ballot lists lose an entrant's and a judge's name, and a kept one still chains", async () => {
  const [host, ana, ben, ...panel] = await members(6);
  const [firstJudge, judge, lastJudge] = panel;
  const terms = { votingMode: "rounds", judges: panel.map(({ username }) => username) };
  const stage = await Stage.open(site, terms, { host, ana, ben });
  await stage.enter(ana);
  await stage.enter(ben);
  for (const _ of [1, 2, 3]) await stage.playRound(1, 0);
  const [kept, saved] = [await readList(stage, 2), await readList(stage, 3)];

  await Promise.all([leave(ana), leave(judge)]);
  const third = await readList(stage, 3);
  checkFollows(third, kept);
  const namesIn = ({ head }) => [...head.entrants, ...head.judges].map(({ username }) => username).sort();
  expect(namesIn(third)).toEqual(
    [
      `deleted-${ana.id}`,
      `deleted-${judge.id}`,
      ben.username,
      firstJudge.username,
      lastJudge.username,
    ].sort(),
  );
  expect(third.hash).toBe(saved.hash);
  await expect(rowsOf(sql`update ballot_lists set head = '{}'`)).rejects.toThrow("never changes");
});

test("a live entry forfeits, a hosted battle is cancelled with refunds, and a held ticket goes back", async () => {
  const [host, ana, ben, fan] = await members(4);
  const live = await Stage.open(site, { title: "Live one", entryFee: 500 }, { host, ana, ben });
  await live.enter(ana);
  await live.enter(ben);
  const hosted = await Stage.open(
    site,
    { title: "Hosted one", entryFee: 500, prize: 900 },
    { host: ana, ana: fan },
  );
  await hosted.enter(fan);
  await signAgreement(ana);
  const stream = await addStream(site, ana, { ticketPrice: 100 });
  await fan.post(`${stream}/ticket`);

  expect((await outlookOf(ana)).consequences).toEqual(
    expect.arrayContaining([
      "You give up 3,600 credits that you could still spend. They go to the site.",
      "You forfeit “Live one” and its entry fee: your opponent wins.",
      "“Hosted one” is cancelled, and any entry fees go back.",
      "Your stream “On air” ends, with no replay. Its tickets are refunded.",
    ]),
  );
  await leave(ana);
  await leave(host);
  await site.moveClock(DAY);

  expect(await live.read()).toMatchObject({
    status: "completed",
    outcome: "forfeit",
    winnerEntryId: ben.entry.id,
  });
  expect(await hosted.read()).toMatchObject({ status: "cancelled", cancelReason: "host" });
  expect(await walletOf(ben)).toMatchObject({ spendable: 4_500, earned: 700 });
  expect(await walletOf(fan)).toMatchObject({ spendable: 5_000, inEscrow: 0 });
  for (const gone of [ana, host]) expect(await walletOf(gone)).toMatchObject(EMPTY_WALLET);
  expect((await fan.send("GET", stream)).status).toBe(404);
});

test("a tournament plays on without its host, a judge and an entrant, and one not begun is cancelled", async () => {
  const [host, judge, ana, ben, cy] = await members(5);
  async function open(terms, entrants) {
    const defaults = { title: "Cup", arena: "dance", size: 4, votingMode: "timed", roundSeconds: 60 };
    const { id } = await host.post("/api/tournaments", { ...defaults, ...terms });
    for (const user of entrants)
      await user.post(`/api/tournaments/${id}/entries`, { mediaId: await site.video(user) });
    return `/api/tournaments/${id}`;
  }
  const judges = [judge, ...(await site.users(2))].map(({ username }) => username);
  const running = await open({ judges }, [ana, ben, cy]);
  const waiting = await open({ entryFee: 500 }, [ana]);
  await host.post(`${running}/start`);

  for (const user of [host, judge, cy]) await leave(user);
  await site.drainJobs();
  expect((await ana.get(running)).matches.at(-1).battleId).not.toBeNull();
  await site.moveClock(60);
  // Nobody voted, and there is no host to ask.
  await site.moveClock(2 * 86_400);
  expect(await ana.get(running)).toMatchObject({
    status: "completed",
    host: { displayName: "Deleted account" },
  });
  expect(await ana.get(waiting)).toMatchObject({ status: "cancelled" });
  expect((await walletOf(ana)).spendable).toBe(5_000);
});

test("money that is unsettled blocks a deletion, which then changes nothing", async () => {
  const [host, ana, ben, debtor, buyer, sponsor] = await members(6);
  const stage = await Stage.open(site, { prize: 900 }, { host, ana, ben });
  await stage.enter(ana);
  await stage.enter(ben);
  await stage.playRound(1, 0);
  await takeBack(site.platform, site.db, {
    key: "test:1",
    kind: "purchase_reversed",
    memo: "",
    userId: debtor.id,
    amount: 7,
  });
  await rowsOf(sql`
    insert into purchases (reference, user_id, credits, session_id) values (gen_random_uuid(), ${buyer.id}, 500, 'cs')`);
  await signAgreement(ben);
  await ben.post(`/api/partnerships/${(await offer(sponsor, ben)).body.id}/accept`);

  for (const [user, cause] of [
    [host, "Your prizes are set aside"],
    [ana, "Credits are at stake"],
    [debtor, "You owe 7 credits"],
    [buyer, "your unfinished purchase"],
    [sponsor, "the partnership"],
  ]) {
    const { body } = await tryToLeave(user);
    expect(body).toMatchObject({ code: "deletion_blocked", message: expect.stringContaining(cause) });
    expect((await outlookOf(user)).obstacles).toMatchObject([{ text: body.message }]);
  }
  await site.moveClock(DAY);
  expect((await outlookOf(host)).obstacles).toEqual([]);
});

test("a suspended person can leave, and the treasury takes a late payment or chargeback", async () => {
  const user = await member(site, { suspendedAt: new Date() });
  await leave(user);
  const move = { memo: "", userId: user.id, amount: 500 };
  await deposit(site.platform, site.db, { ...move, key: "late:1", kind: "purchase" });
  expect(await walletOf(user)).toMatchObject(EMPTY_WALLET);
  await takeBack(site.platform, site.db, { ...move, key: "late:2", kind: "purchase_reversed" });
  const moves = await rowsOf(sql`
    select amount from ledger_transfers join ledger_postings on transfer_id = ledger_transfers.id
    join ledger_accounts on ledger_accounts.id = account_id
    where starts_with(key, ${`closed:${user.id}:`}) and pocket = 'treasury' order by transfer_id`);
  expect(moves.map(({ amount }) => amount)).toEqual([5_000, 500, -500]);
});

test("the last admin and a sample account stay", async () => {
  const admins = [await member(site, { role: "admin" }), await member(site, { role: "admin" })];
  const replies = await Promise.all(admins.map((admin) => tryToLeave(admin)));
  expect(replies.map(({ status }) => status).sort()).toEqual([204, 409]);

  const sample = await site.user({ kind: "sample" });
  expect((await outlookOf(sample)).obstacles[0].text).toContain("sample accounts");
  expect(await refusal(tryToLeave(sample))).toBe("409 no_password");
});

test("an admin can't leave while the only other one is stepping down", async () => {
  const [leaver, other] = [await member(site, { role: "admin" }), await member(site, { role: "admin" })];
  await site.db
    .updateTable("users")
    .set({ role: "user" })
    .where("id", "not in", [leaver.id, other.id])
    .execute();
  const waiting = sql`select 1 from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;

  // The role change has passed its check, and stalls on the audit log.
  const replies = await site.db.transaction().execute(async (tx) => {
    await sql`lock table audit_log`.execute(tx);
    const steppingDown = other.send("PUT", `/api/admin/users/${other.id}/role`, { role: "user" });
    await expect.poll(() => rowsOf(waiting)).toHaveLength(1);
    const leaving = tryToLeave(leaver);
    await expect.poll(() => rowsOf(waiting)).toHaveLength(2);
    return [steppingDown, leaving];
  });
  expect((await Promise.all(replies)).map(({ status }) => status)).toEqual([204, 409]);
});

test("requests that were waiting behind a deletion leave nothing", async () => {
  const user = await member(site);
  const isWaiting = (count) =>
    expect
      .poll(() =>
        rowsOf(
          sql`select 1 from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`,
        ),
      )
      .toHaveLength(count);

  // The deletion takes the account's lock, and then stalls on a table that it needs.
  const replies = await site.db.transaction().execute(async (tx) => {
    await sql`lock table feedback`.execute(tx);
    const deletion = tryToLeave(user);
    await isWaiting(1);
    const post = user.send("POST", "/api/posts", { content: "Too late" });
    const battle = user.send("POST", "/api/battles", { title: "Too late", arena: "dance" });
    await isWaiting(3);
    return [deletion, post, battle];
  });
  const [deletion, post, battle] = await Promise.all(replies);
  expect([deletion.status, post.status, post.body.message]).toEqual([
    204,
    404,
    "That account has been deleted.",
  ]);
  await site.moveClock(10);
  expect(await site.guest().get(`/api/battles/${battle.body.id}`)).toMatchObject({ status: "cancelled" });
});
