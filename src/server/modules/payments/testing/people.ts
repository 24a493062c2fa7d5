import { randomUUID } from "node:crypto";
import { REVENUE_SPLIT } from "../../../../contract/creators.ts";
import { deposit, pay } from "../../ledger/index.ts";

export const TEENAGER = { birthDate: `${new Date().getFullYear() - 15}-01-01` };

export function signAgreement(user) {
  const agreement = { influencerName: "Ana Example", agreementDate: new Date().toISOString() };
  return user.post("/api/influencers/agreement", { ...agreement, revenueSplit: REVENUE_SPLIT });
}

export function tip(site, from, to, amount) {
  return pay(site.platform, site.db, {
    key: randomUUID(),
    kind: "tip",
    memo: "",
    from: from.id,
    to: to.id,
    amount,
  });
}

/** Gives someone earnings, as a tip from a fan. */
export async function earn(site, user, amount) {
  const fan = await site.user();
  await deposit(site.platform, site.db, {
    key: randomUUID(),
    kind: "purchase",
    memo: "",
    userId: fan.id,
    amount,
  });
  await tip(site, fan, user, amount);
}
