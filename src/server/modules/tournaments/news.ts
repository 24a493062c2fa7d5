import type { Db } from "../../platform/database/index.ts";
import type { Platform } from "../../platform/platform.ts";
import { type Notice, notify } from "../notifications/index.ts";
import type { TournamentRow } from "./tables.ts";

type News = Pick<Notice, "to" | "source" | "detail" | "actorId"> & Partial<Pick<Notice, "kind">>;

export function tell(platform: Platform, tx: Db, { id, title }: TournamentRow, news: News): Promise<void> {
  const about = { subject: `tournament:${id}`, title, path: `/tournaments/${id}` } as const;
  return notify(platform, tx, { kind: "tournament_update", ...about, ...news });
}

/** A letter doesn't know its reader's time zone, so it names its own. */
export function wordTime(time: Date): string {
  return `${time.toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short", timeZone: "UTC" })} UTC`;
}
