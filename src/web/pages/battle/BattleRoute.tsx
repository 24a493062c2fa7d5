import { useQuery } from "@tanstack/react-query";
import { useLocation, useParams } from "react-router";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import type { ArenaId } from "../../../contract/arenas.ts";
import { arenasQuery } from "../../features/arenas/index.ts";
import { battleQuery, featuredQuery, useFeatured, useLiveBattle } from "../../features/battles/index.ts";
import { isNotFound } from "../../lib/api.ts";
import { noSuchPage, serverLoader } from "../../lib/loader.ts";
import { NotFound } from "../../ui/NotFound.tsx";
import { readAddress } from "./address.ts";
import { BattlePage } from "./BattlePage.tsx";
import { BattleLoading, EmptyArena, NoSuchBattle } from "./BattleStates.tsx";

function OneBattle({ id, listed, atEntryBox }: { id: number; listed?: Battle; atEntryBox: boolean }) {
  const query = useLiveBattle(id, listed);
  if (query.data) return <BattlePage battle={query.data} atEntryBox={atEntryBox} />;
  if (isNotFound(query.error)) return <NoSuchBattle />;
  return <BattleLoading query={query} />;
}

function ArenaBattle({ arena, atEntryBox }: { arena: ArenaId; atEntryBox: boolean }) {
  const { battle, query } = useFeatured({ arena });

  if (battle) return <OneBattle id={battle.id} listed={battle} atEntryBox={atEntryBox} />;
  return query.data ? <EmptyArena arena={arena} /> : <BattleLoading query={query} />;
}

export function BattleRoute() {
  const arenas = useQuery(arenasQuery);
  const { id, arena, atEntryBox } = readAddress(useLocation(), arenas.data, useParams().idOrArena);

  if (id) return <OneBattle key={id} id={id} atEntryBox={atEntryBox} />;
  if (!arenas.data) return <BattleLoading query={arenas} />;
  return arena ? <ArenaBattle key={arena} arena={arena} atEntryBox={atEntryBox} /> : <NotFound />;
}

export const loader = serverLoader(async ({ queries, params, url }) => {
  const { id, arena } = readAddress(url, await queries.fetchQuery(arenasQuery), params.idOrArena);
  if (id) return queries.fetchQuery(battleQuery(id));
  if (!arena) throw noSuchPage();
  return queries.fetchQuery(featuredQuery({ arena }));
});
