import type { AdInteraction } from "../../../contract/ads.ts";
import { type Db, readClock } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { keyedHash } from "../../platform/secrets.ts";

/** An account, or a guest at an address. */
export interface AdViewer {
  userId?: number;
  address: string;
}

export const readDay = async (db: Db) => (await readClock(db)).toISOString().slice(0, 10);

/** Hashes made for different purposes or days can't be matched with each other. */
export function hashViewer({ folder }: Platform, { userId, address }: AdViewer, scope: string): string {
  const who = userId ? `user:${userId}` : address;
  return keyedHash(folder, `ads:${scope}:${who}`);
}

/** What is stored so that the same viewer doing the same again isn't counted. */
export function markOf(platform: Platform, viewer: AdViewer, kind: AdInteraction, day: string) {
  const isLasting = kind === "like" && viewer.userId !== undefined;
  return { kind, isLasting, viewer: hashViewer(platform, viewer, isLasting ? kind : `${kind}:${day}`) };
}

export async function sweepMarks(db: Db): Promise<void> {
  const today = await readDay(db);
  await db.deleteFrom("adMarks").where("isLasting", "=", false).where("day", "<", today).execute();
}
