// Tournaments with their cast, for tests.
import { pay } from "../../ledger/index.ts";

export function cupsOn(site) {
  async function funded(amount) {
    const user = await site.user();
    const cause = { key: `grant:${user.id}`, kind: "grant", memo: "Test" };
    await pay(site.platform, site.db, { ...cause, from: "treasury", to: user.id, amount });
    return user;
  }

  async function open(host, terms, entrants = []) {
    const defaults = {
      title: "Winter cup",
      arena: "beatbot",
      size: 4,
      votingMode: "timed",
      roundSeconds: 60,
    };
    const { id } = await host.post("/api/tournaments", { ...defaults, ...terms });
    const path = `/api/tournaments/${id}`;
    const enter = async (user) => user.send("POST", `${path}/entries`, { mediaId: await site.video(user) });
    for (const user of entrants) await enter(user);
    return { id, path, enter, read: () => site.guest().get(path) };
  }

  async function voteFor({ battleId }, entrant) {
    const fan = await site.user();
    const { entries } = await fan.get(`/api/battles/${battleId}`);
    await fan.post("/api/battles/vote", {
      battleId,
      entryId: entries.find(({ userId }) => userId === entrant.id).id,
    });
  }

  async function balances(users) {
    const wallets = await Promise.all(users.map((user) => user.get("/api/wallet")));
    return wallets.map(({ spendable, earned }) => spendable + earned);
  }

  return { funded, open, voteFor, balances };
}
