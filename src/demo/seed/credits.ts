import { randomUUID } from "node:crypto";
import { pay } from "../../server/modules/ledger/index.ts";
import type { Db } from "../../server/platform/database/index.ts";
import type { Platform } from "../../server/platform/platform.ts";
import { CAST, CAST_NAMES } from "../content/cast.ts";
import { castId } from "./people.ts";

const WELCOME_CREDITS = 50_000;

/** Samples that are staged again and again get their stakes each time, so that they never run dry. */
export async function grantPlayMoney(platform: Platform, db: Db, to: number, amount: number, name?: string) {
  if (amount === 0) return;
  const cause = { key: `demo:${name ?? randomUUID()}`, memo: "Play money for the demo" };
  await pay(platform, db, { ...cause, kind: "grant", from: "treasury", to, amount });
}

export async function seedCredits(platform: Platform): Promise<void> {
  const { db } = platform;
  for (const name of CAST_NAMES.filter((castName) => CAST[castName].kind !== "bot")) {
    await grantPlayMoney(platform, db, await castId(db, name), WELCOME_CREDITS, `welcome:${name}`);
  }
}
