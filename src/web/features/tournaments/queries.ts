import { useQuery } from "@tanstack/react-query";
import { pagedQuery, usePagedList } from "../../lib/paged.ts";
import { useFreshness } from "../../lib/push.ts";
import { apiQuery, useExpiresOnLeaving } from "../../lib/queries.ts";

export const tournamentQuery = (id: number) => apiQuery("GET /api/tournaments/:id", { params: { id } });

export const placingsQuery = (id: number) =>
  pagedQuery("GET /api/users/:id/placings", { params: { id } }, { pageSize: 4 });

export function useLiveTournament(id: number) {
  useFreshness(`tournament:${id}`);
  return useQuery(tournamentQuery(id));
}

/** No topic covers the list, so it is fetched on each visit. */
export function useTournamentList(pageSize: number) {
  useExpiresOnLeaving("tournaments");
  return usePagedList("GET /api/tournaments", {}, { pageSize });
}
