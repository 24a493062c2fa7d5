import { expect, test } from "vitest";
import { freshKey, refusal, useSite } from "../../testing/index.ts";
import { Stage } from "../battles/testing/stage.ts";
import { earn, signAgreement, TEENAGER } from "../payments/testing/people.ts";
import { befriend } from "../social/testing/befriend.ts";
import { addStream, advertise, grant, offer } from "./testing/people.ts";

// The demo has a payment provider, and allows entry fees.
const site = useSite({ kind: "demo" });

const BATTLE = { title: "Final", arena: "dance" };
const CUP = { ...BATTLE, size: 4 };

async function person(columns) {
  const user = await site.user(columns);
  await grant(site, user, 5_000);
  await signAgreement(user);
  return user;
}

const write = (from, { username }) =>
  from.send("POST", `/api/conversations/with/${username}/messages`, { content: "Hi" });
const tip = (from, to) =>
  from.send("POST", "/api/tips", { toUserId: to.id, amount: 5, message: "Hi" }, freshKey());

/** Each act is done by or to `user`. `other` is an adult. */
const FOR_ADULTS = {
  "buy credits": (user) => user.send("POST", "/api/wallet/purchases", { credits: 500 }),
  "buy a ticket": async (user, other) =>
    user.send("POST", `${await addStream(site, other, { ticketPrice: 100 })}/ticket`),
  "set a battle's fee": (user) => user.send("POST", "/api/battles", { ...BATTLE, entryFee: 500 }),
  async "add a fee to a battle"(user) {
    const { id } = await user.post("/api/battles", BATTLE);
    return user.send("PATCH", `/api/battles/${id}`, { entryFee: 500 });
  },
  async "pay a battle's fee"(user) {
    const stage = await Stage.open(site, { entryFee: 500 });
    return stage.act(user, "entries", { mediaId: await site.video(user) });
  },
  "set a tournament's fee": (user) => user.send("POST", "/api/tournaments", { ...CUP, entryFee: 500 }),
  async "pay a tournament's fee"(user, other) {
    const { id } = await other.post("/api/tournaments", { ...CUP, entryFee: 500 });
    return user.send("POST", `/api/tournaments/${id}/entries`, {});
  },
  "sit in a live battle": async (user) =>
    (await Stage.open(site, { streamed: true })).act(user, "entries", {}),
  advertise: (user) => advertise(site, user),
  "sponsor a creator": (user, other) => offer(user, other),
  async "be a guardian"(user) {
    const ward = await person(TEENAGER);
    await ward.put("/api/wallet/guardian", { username: user.username });
    return user.send("PUT", `/api/wallet/wards/${ward.id}`, { legalName: "Ana Example" });
  },
};

const FOR_FRIENDS = {
  "get a message": (user, other) => write(other, user),
  "send a message": (user, other) => write(user, other),
  "get a tip's message": (user, other) => tip(other, user),
  "send a tip's message": (user, other) => tip(user, other),
  "get an offer": (user, other) => offer(other, user),
};

const expectAllowed = async (reply) => expect((await reply).status, await refusal(reply)).toBeLessThan(300);

test.each(Object.entries(FOR_ADULTS))("only an adult can %s", async (_name, act) => {
  expect(await refusal(act(await person(TEENAGER), await person()))).toBe("403 adults_only");
  await expectAllowed(act(await person(), await person()));
});

test.each(Object.entries(FOR_FRIENDS))("under 18, only friends %s", async (_name, act) => {
  const [teenager, other] = [await person(TEENAGER), await person()];
  expect((await act(teenager, other)).status).toBe(403);
  await expectAllowed(act(await person(), other));
  await befriend(teenager, other);
  await expectAllowed(act(teenager, other));
});

test("under 18, nobody goes live", async () => {
  const teenager = await person(TEENAGER);
  expect((await teenager.get("/api/live/setup")).obstacle).toContain("18");
  expect(await refusal(teenager.send("POST", "/api/live", { title: "Hi" }))).toBe("403 adults_only");
});

test("under 18, a payout needs a guardian's consent, for as long as it stands", async () => {
  const [teenager, guardian] = [await person(TEENAGER), await person()];
  await earn(site, teenager, 5_000);
  const cashOut = () => teenager.send("POST", "/api/wallet/payouts", { credits: 2_000 });
  expect(await refusal(teenager.send("POST", "/api/wallet/account"))).toBe("403 consent_needed");
  await teenager.put("/api/wallet/guardian", { username: guardian.username });
  expect(await refusal(cashOut())).toBe("403 consent_needed");

  await guardian.put(`/api/wallet/wards/${teenager.id}`, { legalName: "Ana Example" });
  await teenager.post("/api/wallet/account");
  await teenager.post("/api/wallet/account/check");
  await site.drainJobs();
  await expectAllowed(cashOut());
  await guardian.delete(`/api/wallet/wards/${teenager.id}`);
  expect(await refusal(cashOut())).toBe("403 consent_needed");
});
