import { personalData } from "./personal-data.ts";
import "./tables.ts";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { ledgerRoutes } from "./routes.ts";
import { verifyLedger } from "./verify.ts";

export { lockWallets } from "./accounts.ts";
export {
  cashOut,
  deposit,
  repayDebt,
  reserveEarnings,
  reserveSentEarnings,
  takeBack,
  undoCashOut,
  voidCash,
} from "./cash.ts";
export { rewordTransfers } from "./journal.ts";
export { withMemo } from "./memos.ts";
export { hold, pay, refund, release, spendOnlyIn } from "./moves.ts";
export { isDebtOlderThan, isInDebt, REVERSED, reverse } from "./reversals.ts";
export { verifyCashFlows, verifyEscrows, verifyPays } from "./verify.ts";
export { earningsOf, loadWallet } from "./wallet.ts";

export function ledgerModule(platform: Platform): Module {
  return {
    name: "ledger",
    personalData: personalData(platform),
    routes: (api) => ledgerRoutes(api, platform),
    verify: verifyLedger,
  };
}
