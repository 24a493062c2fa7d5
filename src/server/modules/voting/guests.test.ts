import { expect, test } from "vitest";
import { GUEST_LIMITS, ROOM } from "../../../contract/battles.ts";
import { freshKey, refusal, useSite } from "../../testing/index.ts";
import { Stage } from "../battles/testing/stage.ts";

const site = useSite({ env: { TRUST_PROXY: "1", PAID_CONTESTS: "on" } });

const PASSWORD = "correct horse battery";
let joined = 0;
async function join(browser) {
  const name = `guest${++joined}`;
  const account = { email: `${name}@example.com`, password: PASSWORD };
  await browser.post("/api/auth/sign-up/email", {
    ...account,
    name,
    username: name,
    birthDate: "1999-01-01",
  });
  return account;
}

const ballotOf = (stage, creator) => ({ battleId: stage.id, entryId: creator.entry.id });

test("a guest votes once, keeps a receipt, and is counted apart", async () => {
  const stage = await Stage.filled(site, { voters: "anyone" });
  const guest = site.guest();
  const { receipt } = (await stage.vote(guest, stage.ana)).body;
  expect(await refusal(stage.vote(guest, stage.ben))).toBe("409 already_voted");
  await stage.crowdVotes(stage.ana, 2);

  expect((await stage.read(guest)).myVote).toMatchObject({ receipt });
  expect((await stage.read()).myVote).toBeNull();
  expect(await guest.get(`${stage.path}/receipts`)).toMatchObject([{ receipt }]);
  expect(await site.guest().get(`${stage.path}/receipts`)).toEqual([]);
  expect(await stage.entryOf(stage.ana)).toMatchObject({ votes: 3, guestVotes: 1 });

  await site.moveClock(600);
  expect((await guest.get(`${stage.path}/ballots`)).ballots.map((ballot) => ballot.receipt)).toContain(
    receipt,
  );
  expect(await guest.get("/api/leaderboard?arena=dance")).toEqual([]);
  expect((await guest.get(`/api/users/${stage.ana.id}`)).record.wins).toBe(0);
});

test("guests' counts are hidden with the split", async () => {
  const stage = await Stage.filled(site, { voters: "anyone", votingMode: "rounds" });
  await stage.vote(site.guest(), stage.ana);
  expect(await stage.entryOf(stage.ana)).toMatchObject({ votes: null, guestVotes: null });
  await site.moveClock(600);
  await stage.vote(site.guest(), stage.ana);
  expect(await stage.entryOf(stage.ana)).toMatchObject({ votes: 1, guestVotes: 1 });
});

test.each([{ prize: 500 }, { entryFee: 500 }, { requireOlderAccount: true }])(
  "guests can't vote with %o",
  async (terms) => {
    const host = await site.user();
    for (const voters of ["anyone", "room"]) {
      const request = { title: "Final", arena: "dance", size: 4, voters, ...terms };
      expect(await refusal(host.send("POST", "/api/battles", request))).toBe("400 bad_terms");
      expect(await refusal(host.send("POST", "/api/tournaments", request))).toBe("400 bad_terms");
    }
  },
);

test("joining takes the vote along, and signing out gives no second one", async () => {
  const stage = await Stage.filled(site, { voters: "anyone" });
  const phone = site.guest();
  const { receipt } = (await stage.vote(phone, stage.ana)).body;
  const account = await join(phone);

  const laptop = site.guest();
  await laptop.post("/api/auth/sign-in/email", account);
  expect((await stage.read(laptop)).myVote).toMatchObject({ receipt });
  expect(await refusal(stage.vote(laptop, stage.ben))).toBe("409 already_voted");

  await phone.post("/api/auth/sign-out");
  expect(await refusal(stage.vote(phone, stage.ben))).toBe("409 already_voted");
  // The next person at this phone doesn't see the account's pick.
  expect((await stage.read(phone)).myVote).toBeNull();
});

test("a member who signs out has no guest's vote", async () => {
  const stage = await Stage.filled(site, { voters: "anyone" });
  const phone = site.guest();
  await join(phone);
  await phone.post("/api/battles/vote", ballotOf(stage, stage.ana));
  await phone.post("/api/auth/sign-out");
  expect(await refusal(stage.vote(phone, stage.ana))).toBe("409 already_voted");
});

test("deleting the account gives no second vote, and its browser is forgotten after the battle", async () => {
  const stage = await Stage.filled(site, { voters: "anyone" });
  const phone = site.guest();
  await stage.vote(phone, stage.ana);
  await join(phone);
  await phone.post("/api/me/deletion", { password: PASSWORD });
  await site.runJob("voting:forget-guests");
  expect(await refusal(stage.vote(phone, stage.ana))).toBe("409 already_voted");

  await site.moveClock(600);
  await site.runJob("voting:forget-guests");
  const kept = site.db.selectFrom("votes").select("browserId").where("battleId", "=", stage.id);
  expect(await kept.execute()).toEqual([{ browserId: null }]);
});

test("signing in as someone who has voted, or who hosts, takes the guest's vote out of the count", async () => {
  const [laptop, host, ...phones] = Array.from({ length: 4 }, () => site.guest());
  const accounts = [await join(laptop), await join(host)];
  const [ana, ben] = await site.users(2);
  const stage = await Stage.open(site, { voters: "anyone" }, { host, ana, ben });
  await stage.enter(ana);
  await stage.enter(ben);
  const own = await laptop.post("/api/battles/vote", ballotOf(stage, ben));
  for (const [index, phone] of phones.entries()) {
    await phone.post("/api/battles/vote", ballotOf(stage, ana));
    await phone.post("/api/auth/sign-in/email", accounts[index]);
  }

  expect(await stage.read(phones[0])).toMatchObject({ totalVotes: 1, myVote: own });
  await site.moveClock(600);
  const { ballots } = await laptop.get(`${stage.path}/ballots`);
  expect(ballots.map(({ voidReason }) => voidReason).sort()).toEqual([null, "same_voter", "same_voter"]);
});

test("a first vote whose reply and cookie were lost is not cast again", async () => {
  const stage = await Stage.filled(site, { voters: "anyone" });
  const [key, retry] = [freshKey(), site.guest()];
  const { receipt } = await site.guest().post("/api/battles/vote", ballotOf(stage, stage.ana), key);
  expect(await refusal(retry.send("POST", "/api/battles/vote", ballotOf(stage, stage.ana), key))).toBe(
    "409 already_voted",
  );
  expect(await stage.read(retry)).toMatchObject({ totalVotes: 1, myVote: { receipt } });
});

test("one network's guests are taken up to a limit, which members and other networks don't meet", async () => {
  const stage = await Stage.filled(site, { voters: "anyone" });
  const from = (address, voter = site.guest()) =>
    voter.send("POST", "/api/battles/vote", ballotOf(stage, stage.ana), { "x-forwarded-for": address });
  const limit = GUEST_LIMITS.perNetwork.anyone;
  const replies = await Promise.all(Array.from({ length: limit + 25 }, () => from("203.0.113.7")));

  expect(replies.filter(({ body }) => body.receipt)).toHaveLength(limit);
  expect(replies.filter(({ body }) => body.code === "network_full")).toHaveLength(25);
  expect((await from("203.0.113.7", await site.user())).status).toBe(200);
  expect((await from("203.0.113.8")).status).toBe(200);
});

test("a guest's votes are forgotten when asked, once their battle has ended, and after a year", async () => {
  const [short, long] = [
    await Stage.filled(site, { voters: "anyone", roundSeconds: 60 }),
    await Stage.filled(site, { voters: "anyone" }),
  ];
  const guest = site.guest();
  for (const stage of [short, long]) await stage.vote(guest, stage.ana);
  await site.moveClock(60);

  expect(await guest.delete("/api/me/guest-votes")).toEqual({ kept: 1 });
  expect(await short.read(guest)).toMatchObject({ totalVotes: 1, myVote: null });
  expect((await long.read(guest)).myVote).not.toBeNull();

  const aYearAgo = new Date(Date.now() - (GUEST_LIMITS.keptDays + 1) * 86_400_000);
  await site.db.updateTable("votes").set({ createdAt: aYearAgo }).where("battleId", "=", long.id).execute();
  await site.runJob("voting:forget-guests");
  expect((await long.read(guest)).myVote).toBeNull();
});

test("the room's code is the ticket, for that room and that browser, and it soon expires", async () => {
  const [stage, elsewhere] = [
    await Stage.filled(site, { voters: "room" }),
    await Stage.filled(site, { voters: "room" }),
  ];
  async function scan(browser, { url }) {
    const { headers } = await fetch(url, { headers: { cookie: browser.cookie }, redirect: "manual" });
    for (const cookie of headers.getSetCookie()) browser.keepCookie(cookie);
    return headers.get("location");
  }
  const code = await stage.host.get(`${stage.path}/room-code`);
  const [inside, outside, member] = [site.guest(), site.guest(), await site.user()];

  for (const voter of [inside, member]) {
    expect(await refusal(stage.vote(voter, stage.ana))).toBe("403 not_in_room");
    expect(await scan(voter, code)).toBe(`/battle/${stage.id}?room=in`);
  }
  for (const [name, value] of inside.cookies) if (name.endsWith(".room")) outside.cookies.set(name, value);
  await site.moveClock(ROOM.codeSeconds * ROOM.codesAccepted);
  expect(await scan(outside, code)).toBe(`/battle/${stage.id}?room=expired`);
  expect(await refusal(stage.vote(outside, stage.ana))).toBe("403 not_in_room");
  expect(await refusal(elsewhere.vote(inside, elsewhere.ana))).toBe("403 not_in_room");
  for (const voter of [inside, member]) expect((await stage.vote(voter, stage.ana)).status).toBe(200);

  const screen = site.guest();
  expect((await screen.get(`${stage.path}/room-code?key=${code.key}`)).url).not.toBe(code.url);
  expect(await refusal(screen.send("GET", `${elsewhere.path}/room-code?key=${code.key}`))).toBe(
    "401 signed_out",
  );
  await stage.host.send("DELETE", `${stage.path}/screen-key`);
  expect(await refusal(screen.send("GET", `${stage.path}/room-code?key=${code.key}`))).toBe("401 signed_out");

  await site.moveClock(600);
  expect((await screen.get(`/api/users/${stage.ana.id}`)).record.wins).toBe(1);
  expect(await screen.get(`/api/users/${stage.ana.id}/crowns`)).toEqual([{ arena: "dance", crowns: 1 }]);
  expect(await screen.get("/api/leaderboard?arena=dance")).toEqual([]);
});
