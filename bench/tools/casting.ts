// A crowd that opens its pages and votes, all at once.
import type { Battle } from "../../src/contract/api/battle-shapes.ts";
import { type Fan, votesIn } from "./crowd.ts";
import { httpRequest, type Load, runCleanLoad } from "./load.ts";
import type { BenchSite } from "./site.ts";

export const CONNECTIONS = 400;

/** Every fan votes once, and every vote that was acknowledged must be in the table. */
export async function castAll(
  site: BenchSite,
  battle: Battle,
  fans: Fan[],
  origin = site.origin,
): Promise<Load> {
  const load = await runCleanLoad(origin, votesIn(site, battle, fans), { connections: CONNECTIONS });
  const { rows } = await site.database.query("select count(*) from votes where battle_id = $1", [battle.id]);
  if (Number(rows[0].count) !== fans.length) throw new Error(`Only ${rows[0].count} votes were stored.`);
  return load;
}

/** What opening a page does to the site: it checks each login once. */
export async function openPages({ origin }: BenchSite, fans: Fan[]): Promise<void> {
  const requests = fans.map((fan) => httpRequest(origin, "/api/site", fan));
  await runCleanLoad(origin, requests, { connections: CONNECTIONS });
}
