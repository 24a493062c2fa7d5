// Compares what the crowd was told with what the database holds. Each check returns a sentence for each fault.
import { divideStakes, totalPrizes } from "../../src/contract/stakes.ts";
import { loadWallet } from "../../src/server/modules/ledger/index.ts";
import type { Db } from "../../src/server/platform/database/index.ts";
import type { Platform } from "../../src/server/platform/platform.ts";
import { type Crowd, GRANT, STAKES, TITLE } from "./crowd.ts";

const keyOf = ({ battleId, userId }: { battleId: number; userId: number | null }) =>
  `fan ${userId} in battle ${battleId}`;

async function auditVotes(db: Db, { votes }: Crowd): Promise<string[]> {
  const rows = await db
    .selectFrom("votes")
    .select(["battleId", "userId", "entryId", "receipt"])
    .where("asGuest", "=", false)
    .execute();
  const stored = new Map(rows.map((row) => [keyOf(row), row]));
  const faults = stored.size < rows.length ? ["Some votes are stored twice."] : [];
  for (const vote of votes) {
    const key = keyOf(vote);
    const row = stored.get(key);
    stored.delete(key);
    const isSame = row?.entryId === vote.entryId && row.receipt === (vote.receipt ?? row.receipt);
    if (vote.fate === "stored" && !isSame) faults.push(`The vote of ${key} was lost or changed.`);
    if (vote.fate === "refused" && row) faults.push(`The vote of ${key} was refused, yet stored.`);
  }
  return [...faults, ...[...stored.keys()].map((key) => `Nobody cast the vote of ${key}.`)];
}

async function auditTips(db: Db, { tips }: Crowd): Promise<string[]> {
  const rows = await db.selectFrom("tips").select("id").execute();
  const stored = new Set(rows.map(({ id }) => id));
  const lost = tips.filter(({ id }) => !stored.delete(id));
  return [
    ...lost.map(({ id }) => `Tip ${id} was lost.`),
    ...[...stored].map((id) => `Tip ${id} is a double.`),
  ];
}

/** Most votes first, and of two that are level the earlier. */
function loadStandings(db: Db, battleId: number) {
  return db
    .selectFrom("entries")
    .leftJoin("votes", (join) =>
      join.onRef("votes.entryId", "=", "entries.id").on("votes.battleId", "=", battleId),
    )
    .select(["entries.userId", (eb) => eb.fn.count<number>("votes.userId").as("votes")])
    .where("entries.battleId", "=", battleId)
    .groupBy("entries.id")
    .orderBy((eb) => eb.fn.count("votes.userId"), "desc")
    .orderBy("entries.id")
    .execute();
}

/** Works every balance out afresh, from the tips acknowledged and one settlement of each battle. */
async function auditCredits(site: Platform, { players, tips, playedIds }: Crowd): Promise<string[]> {
  const faults: string[] = [];
  const due = new Map(players.map(({ id }) => [id, GRANT]));
  const add = (id: number | null, amount: number) =>
    due.set(Number(id), Number(due.get(Number(id))) + amount);
  for (const { from, to, amount } of tips) {
    add(from, -amount);
    add(to, amount);
  }
  const withStakes = site.db.selectFrom("battles").selectAll().where("title", "=", TITLE);
  for (const { id, hostId, status } of await withStakes.execute()) {
    const [first, second] = await loadStandings(site.db, id);
    const hasVotes = first && second && first.votes > 0;
    const ending = hasVotes ? "completed" : "cancelled";
    if (!playedIds.includes(id)) add(hostId, -totalPrizes(STAKES));
    else if (status !== ending) faults.push(`Battle ${id} is ${status}, and should be ${ending}.`);
    if (!hasVotes) continue;
    const outcome = first.votes === second.votes ? "draw" : "win";
    const shares = divideStakes({ ...STAKES, pot: STAKES.entryFee * 2 }, outcome, null);
    add(hostId, shares.host - totalPrizes(STAKES));
    add(first.userId, shares.first - STAKES.entryFee);
    add(second.userId, shares.second - STAKES.entryFee);
  }
  for (const [id, amount] of due) {
    const { spendable, earned } = await loadWallet(site, site.db, id);
    if (spendable + earned !== amount)
      faults.push(`Fan ${id} has ${spendable + earned} credits, not ${amount}.`);
  }
  return faults;
}

export async function audit(site: Platform, crowd: Crowd): Promise<string[]> {
  const checks = [auditVotes(site.db, crowd), auditTips(site.db, crowd), auditCredits(site, crowd)];
  return (await Promise.all(checks)).flat();
}
