import { afterAll, expect, test } from "vitest";
import { refusal, useSite } from "../../../testing/index.ts";
import { Mailbox } from "../../../testing/mailbox.ts";
import { describeBattle } from "../../sharing/previews.ts";
import { cupsOn } from "../testing/cup.ts";

const mailbox = await Mailbox.start();
const site = useSite({ env: { SMTP_URL: mailbox.url, PAID_CONTESTS: "on" } });
const { open, funded, balances, voteFor } = cupsOn(site);
afterAll(() => mailbox.stop());

const tokenIn = (url) => ({ token: url.split("#")[1] });
const stateOf = ({ entrants }, { id }) => entrants.find(({ user }) => user.id === id)?.state;

test("a claim link gives one person a place, until it is revoked or the tournament starts", async () => {
  const [host, ana, ben] = await site.users(3);
  const cup = await open(host, { admission: "invitation" });
  const people = ["Ana", "Ben", "Cy", "Di"].map((name) => ({ name }));
  const { claims } = await host.post(`${cup.path}/claims`, { people });
  expect(await host.post(`${cup.path}/claims`, { people })).toEqual({ claims });
  const claim = (user, { url }) => user.send("POST", `${cup.path}/claim`, tokenIn(url));

  await claim(ana, claims[0]);
  expect(stateOf((await claim(ana, claims[0])).body, ana)).toBe("entered");
  expect(await refusal(claim(ben, claims[0]))).toBe("409 already_claimed");
  expect(await refusal(claim(ana, claims[1]))).toBe("409 has_claimed");
  expect(await refusal(claim(ben, { url: `${claims[1].url}x` }))).toBe("404 not_found");
  const listed = await host.delete(`${cup.path}/claims/${claims[2].id}`);
  expect(listed.claims.map(({ claimedBy }) => claimedBy?.id)).toEqual([ana.id, undefined, undefined]);
  expect(await refusal(claim(ben, claims[2]))).toBe("404 not_found");

  await claim(ben, claims[1]);
  await host.post(`${cup.path}/start`);
  expect(await host.get(`${cup.path}/claims`)).toEqual({ claims: [] });
});

test("a claim link is mailed once, only for a verified sender, and never takes a fee unasked", async () => {
  const [host, ana] = [await site.user(), await funded(500)];
  const cup = await open(host, { entryFee: 500 });
  const invite = () =>
    host.send("POST", `${cup.path}/claims`, { people: [{ name: "Buy pills", email: "kim@example.org" }] });
  await site.db.updateTable("users").set({ emailVerified: false }).where("id", "=", host.id).execute();
  expect(await refusal(invite())).toBe("403 email_not_verified");
  await site.db.updateTable("users").set({ emailVerified: true }).where("id", "=", host.id).execute();
  await invite();
  const [{ url }] = (await invite()).body.claims;
  await site.drainJobs();
  const letters = mailbox.to("kim@example.org");
  expect(letters.map(({ text }) => [text.includes(url), text.includes("pills")])).toEqual([[true, false]]);

  const before = await balances([ana]);
  expect(stateOf(await ana.post(`${cup.path}/claim`, tokenIn(url)), ana)).toBe("invited");
  expect(await balances([ana])).toEqual(before);
});

test("nobody pays a fee that changed after they saw it", async () => {
  const [host, ana] = [await site.user(), await funded(1_000)];
  const cup = await open(host, { entryFee: 500 });
  await host.patch(cup.path, { entryFee: 1_000 });
  const enter = (entryFee) => ana.send("POST", `${cup.path}/entries`, { entryFee });
  expect([await refusal(enter(500)), await balances([ana])]).toEqual(["409 terms_changed", [1_000]]);
  expect([stateOf((await enter(1_000)).body, ana), await balances([ana])]).toEqual(["entered", [0]]);
});

test("whoever hasn't checked in at the start loses their place, and gets their fee back", async () => {
  const host = await site.user();
  const [ana, ben, cy, late] = await Promise.all([500, 500, 500, 500].map(funded));
  const before = await balances([cy]);
  const cup = await open(host, { entryFee: 500 }, [ana, ben, cy]);
  const checkIn = (actor, { id }) => actor.send("POST", `${cup.path}/entrants/${id}/check-in`);
  expect(await refusal(checkIn(ana, ana))).toBe("409 not_checking_in");
  await host.put(`${cup.path}/check-in`, { isOpen: true });
  await checkIn(ana, ana);
  expect(await refusal(host.send("POST", `${cup.path}/start`))).toBe("409 too_few_entrants");
  await checkIn(host, ben);
  await cup.enter(late);

  const started = await host.post(`${cup.path}/start`);
  expect([ana, ben, cy, late].map((user) => stateOf(started, user))).toEqual([
    "entered",
    "entered",
    "removed",
    "entered",
  ]);
  expect(await balances([cy])).toEqual(before);
});

test("a crew plays under its name, and its members vote in every match but its own", async () => {
  const [host, mate, cohost, ...entrants] = await site.users(7);
  const [ana, ben] = entrants;
  const cup = await open(host, {}, entrants);
  const name = (actor, { id }, name) => actor.send("PUT", `${cup.path}/entrants/${id}/crew`, { name });
  const join = async () => mate.send("POST", `${cup.path}/claim`, tokenIn(link.url));
  await name(ana, ana, "Two Tone");
  expect(await refusal(name(ben, ben, "two tone"))).toBe("409 name_taken");
  let link = await ana.get(`${cup.path}/crew-link`);
  await join();
  await ana.delete(`${cup.path}/crew/${mate.id}`);
  expect(await refusal(join())).toBe("404 not_found");
  link = await ana.get(`${cup.path}/crew-link`);
  await join();
  expect(await refusal(cup.enter(mate))).toBe("409 in_crew");

  const { matches } = await host.post(`${cup.path}/start`);
  await host.put(`${cup.path}/organisers/${cohost.id}`);
  await cohost.post(`${cup.path}/organisers/accept`);
  expect(await refusal(mate.send("DELETE", `${cup.path}/crew/${mate.id}`))).toBe("409 already_started");
  const own = matches.find(({ userIds }) => userIds.includes(ana.id));
  const other = matches.find((match) => match !== own);
  const entriesOf = ({ battleId }) => mate.get(`/api/battles/${battleId}/entries`);
  const vote = async (match) =>
    mate.send("POST", "/api/battles/vote", {
      battleId: match.battleId,
      entryId: (await entriesOf(match))[0].id,
    });
  expect([(await vote(own)).status, (await vote(other)).status < 300]).toEqual([403, true]);

  const billing = async () => (await entriesOf(own)).find(({ userId }) => userId === ana.id).displayName;
  expect(await billing()).toBe("Two Tone");
  for (const _twice of [1, 2]) await name(host, ana, null);
  expect((await mate.get(`${cup.path}/log`)).map(({ act }) => act.kind)).toEqual([
    "crew_renamed",
    "cohost_added",
  ]);
  expect(await billing()).toBe((await ana.get("/api/me")).displayName);
});

test("a claim link approves a waiting request, and tells a guest when it can give no place", async () => {
  const [host, ana, ben] = await site.users(3);
  const cup = await open(host, { size: 2, admission: "approval" }, [ana]);
  const { claims } = await host.post(`${cup.path}/claims`, {
    people: ["Ana", "Ben", "Cy"].map((name) => ({ name })),
  });
  const check = () => refusal(site.guest().send("POST", `${cup.path}/claim/check`, tokenIn(claims[2].url)));
  expect(stateOf(await ana.post(`${cup.path}/claim`, tokenIn(claims[0].url)), ana)).toBe("entered");
  await ben.post(`${cup.path}/claim`, tokenIn(claims[1].url));
  expect(await check()).toBe("409 tournament_full");
  await host.put(`${cup.path}/seeds`, {});
  expect(await check()).toBe("409 entries_closed");
  await host.post(`${cup.path}/start`);
  expect(await check()).toBe("409 already_started");
});

test("an address that is given later for a listed name gets its link, once", async () => {
  const host = await site.user();
  await site.db.updateTable("users").set({ emailVerified: true }).where("id", "=", host.id).execute();
  const invite = (person) => host.post(`${cup.path}/claims`, { people: [person] });
  const cup = await open(host, {});
  const [claim] = (await invite({ name: "Lee" })).claims;
  for (const _twice of [1, 2])
    expect(await invite({ name: "lee", email: "lee@example.org" })).toEqual({
      claims: [{ ...claim, isMailed: true }],
    });
  await site.drainJobs();
  expect(mailbox.to("lee@example.org")).toMatchObject([{ text: expect.stringContaining(claim.url) }]);
});

test("a crew's members hear of its matches, and it goes by its name in notices, lists, tables and files", async () => {
  const [host, ana, mate, ben] = await site.users(4);
  const [cup, solo] = [
    await open(host, { size: 2 }),
    await open(host, { size: 2, onStage: true }, [ana, ben]),
  ];
  for (const entrant of [ana, ben]) await entrant.post(`${cup.path}/entries`);
  await ana.put(`${cup.path}/entrants/${ana.id}/crew`, { name: "Two Tone" });
  await mate.post(`${cup.path}/claim`, tokenIn((await ana.get(`${cup.path}/crew-link`)).url));
  expect((await mate.get("/api/tournaments"))[0].id).toBe(cup.id);
  expect(JSON.stringify((await ben.get(`${cup.path}/prediction`)).draw)).toContain("Two Tone");

  await host.post(`${cup.path}/start`);
  for (const entrant of [ana, ben]) await cup.enter(entrant);
  await site.drainJobs();
  const [match] = (await cup.read()).matches;
  await voteFor(match, ana);
  await site.moveClock(60);
  await site.drainJobs();
  const told = await site.db
    .selectFrom("notifications")
    .select("facts")
    .where("userId", "=", mate.id)
    .execute();
  expect(told.map(({ facts }) => facts.event).sort()).toEqual([
    "champion",
    "clip_due",
    "seeded",
    "voting_opened",
    "won_by",
  ]);
  const inbox = JSON.stringify(await mate.get("/api/notifications"));
  for (const words of ["Two Tone wins.", "Two Tone is the champion."]) expect(inbox).toContain(words);

  expect((await ben.get(`/api/users/${ben.id}/placings`))[0].winner.displayName).toBe("Two Tone");
  for (const path of [`${cup.path}/results.csv`, `${cup.path}/standings.csv`])
    expect(String((await ben.send("GET", path)).body)).toContain("Two Tone");
  expect(describeBattle(await ben.get(`/api/battles/${match.battleId}`), "Beat Bot")).toContain(
    "Two Tone won.",
  );

  await host.post(`${solo.path}/start`);
  await host.put(`${solo.path}/result`, {
    stage: 0,
    round: 1,
    slot: 0,
    winnerUserId: ben.id,
    reason: "By acclaim",
  });
  const season = await host.post("/api/series", { kind: "season", title: "Winter" });
  for (const { id } of [cup, solo]) await host.put(`/api/series/${season.id}/tournaments/${id}`);
  expect((await ben.get(`/api/series/${season.id}`)).table).toMatchObject([
    { user: { id: ben.id }, points: 170 },
    { user: { displayName: "Two Tone" }, points: 100 },
    { user: { id: ana.id }, crewName: null, points: 70 },
  ]);
});
