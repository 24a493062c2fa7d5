import type { ArenaId } from "../../../contract/arenas.ts";

export const battlePath = ({ id }: { id: number }) => `/battle/${id}`;

/** The judges' card on a battle's page. */
export const JUDGES_ID = "judges";

/** By its permalink, or by its arena's address, which is where cards lead. */
export function showsBattle({ pathname, search }: { pathname: string; search: string }, id: number): boolean {
  const isInArena = pathname.startsWith("/battle/") && new URLSearchParams(search).get("battle") === `${id}`;
  return isInArena || pathname === battlePath({ id });
}

/** The form for a new battle, with these choices made. `invite` is a username. */
export function newBattlePath(choices: { arena?: ArenaId; invite?: string } = {}): string {
  const search = new URLSearchParams(Object.entries(choices).filter(([, value]) => value)).toString();
  return search ? `/battles/new?${search}` : "/battles/new";
}
