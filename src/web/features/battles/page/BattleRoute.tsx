// Works out which battle an address means: a permalink, an arena, or one of the challenge links.
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useLocation, useParams, useSearchParams } from "react-router";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { type ArenaId, findArena } from "../../../../contract/arenas.ts";
import { CHALLENGE_PAGES } from "../../../../contract/challenges.ts";
import { ApiError } from "../../../lib/api.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { NotFound } from "../../../ui/NotFound.tsx";
import { useLiveBattle } from "../queries.ts";
import { BattlePage } from "./BattlePage.tsx";
import { BattleLoading, EmptyArena, NoSuchBattle } from "./BattleStates.tsx";

const asId = (text?: string | null) => (/^[1-9]\d{0,8}$/.test(text ?? "") ? Number(text) : null);

function OneBattle({ id, listed, atEntryBox }: { id: number; listed?: Battle; atEntryBox: boolean }) {
  const query = useLiveBattle(id, listed);
  if (query.data) return <BattlePage battle={query.data} atEntryBox={atEntryBox} />;
  if (query.error instanceof ApiError && query.error.status === 404) return <NoSuchBattle />;
  return <BattleLoading query={query} />;
}

function ArenaBattle({ arena, atEntryBox }: { arena: ArenaId; atEntryBox: boolean }) {
  // Kept once found, so that when it ends the reader sees its result and not the arena's next battle.
  const [shown, setShown] = useState<Battle>();
  const query = useQuery({
    ...apiQuery("GET /api/battles", { query: { arena, limit: 1 } }),
    gcTime: 0,
    enabled: !shown,
  });
  if (!shown && query.data?.[0]) setShown(query.data[0]);

  if (shown) return <OneBattle id={shown.id} listed={shown} atEntryBox={atEntryBox} />;
  return query.data ? <EmptyArena arena={arena} /> : <BattleLoading query={query} />;
}

export function BattleRoute() {
  const { idOrArena = "" } = useParams();
  const [search] = useSearchParams();
  const { pathname } = useLocation();
  const challengeArena = Object.entries(CHALLENGE_PAGES).find(([path]) => pathname.startsWith(path))?.[1];
  const arena = challengeArena ?? findArena(idOrArena);
  const id = asId(arena ? search.get("battle") : idOrArena);
  const atEntryBox = challengeArena !== undefined;

  if (id) return <OneBattle key={id} id={id} atEntryBox={atEntryBox} />;
  return arena ? <ArenaBattle key={arena} arena={arena} atEntryBox={atEntryBox} /> : <NotFound />;
}
