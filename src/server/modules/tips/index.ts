import { personalData } from "./personal-data.ts";
import "./tables.ts";
import { sql } from "kysely";
import type { Module } from "../../platform/module.ts";
import type { Platform } from "../../platform/platform.ts";
import { verifyPays } from "../ledger/index.ts";
import { notifiable } from "./notifiable.ts";
import { tipRoutes } from "./routes.ts";

/** For a module whose own things can be tipped, such as a stream. */
export { sendTip, tipSent } from "./sending.ts";

const TIPPED = sql`select 'tip:' || id as key, from_user_id as payer, to_user_id as payee, amount from tips`;

export function tipsModule(platform: Platform): Module {
  return {
    name: "tips",
    notifiable,
    personalData,
    routes: (api) => tipRoutes(api, platform),
    verify: (db) => verifyPays(db, "tip", TIPPED),
  };
}
