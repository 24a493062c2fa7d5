import { useMutation, useQuery } from "@tanstack/react-query";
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

interface ChangeOptions<Result> {
  onDone?(result: Result): void;
  /** The title of the toast for a refusal. A form leaves it out, and shows the refusal in place. */
  failure?: string;
}

export function useTournamentChange<Result, Input = void>(
  change: (input: Input) => Promise<Result>,
  { onDone, failure }: ChangeOptions<Result> = {},
) {
  return useMutation({
    mutationFn: change,
    onSuccess: (result) => onDone?.(result),
    meta: { failure },
  });
}
