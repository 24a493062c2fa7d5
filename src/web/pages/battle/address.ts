// Works out which battle an address means: a permalink, an arena, or one of the challenge links.

import type { Arena } from "../../../contract/api/arenas.ts";
import { CHALLENGE_PAGES } from "../../../contract/challenges.ts";
import { findArena } from "../../features/arenas/index.ts";
import { idInPath } from "../../lib/ids.ts";

export function readAddress(
  { pathname, search }: { pathname: string; search: string },
  arenas: Arena[] | undefined,
  idOrArena = "",
) {
  const challengeArena = Object.entries(CHALLENGE_PAGES).find(([path]) => pathname.startsWith(path))?.[1];
  const arena = challengeArena ?? findArena(arenas, idOrArena)?.slug;
  const id = idInPath(arena ? new URLSearchParams(search).get("battle") : idOrArena);
  return { id, arena, atEntryBox: challengeArena !== undefined };
}
