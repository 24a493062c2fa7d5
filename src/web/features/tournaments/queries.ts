import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { CHANGED } from "../../../contract/push.ts";
import { urlOf } from "../../lib/api.ts";
import { usePagedList } from "../../lib/paged.ts";
import { useRefreshOn } from "../../lib/push.ts";
import { apiQuery, queryClient, refresh, under } from "../../lib/queries.ts";

const PATH = "/api/tournaments";
const QUIET_MS = 1_000;
const SPREAD_MS = 2_000;

/** A round ends for its whole audience at once, so each reader keeps a different pace. */
export function useLiveTournament(id: number) {
  const [quietMs] = useState(() => QUIET_MS + Math.random() * SPREAD_MS);
  useRefreshOn(`tournament:${id}`, CHANGED, urlOf("GET /api/tournaments/:id", { params: { id } }), quietMs);
  return useQuery(apiQuery("GET /api/tournaments/:id", { params: { id } }));
}

/** No topic covers the list, so it is fetched on each visit. */
export function useTournamentList(pageSize: number) {
  useEffect(() => () => void queryClient.invalidateQueries({ ...under(PATH), refetchType: "none" }), []);
  return usePagedList("GET /api/tournaments", {}, { pageSize, by: "offset" });
}

export const refreshTournaments = () => refresh(PATH, "/api/wallet");

interface ChangeOptions<Result> {
  onDone?(result: Result): void;
  /** The title of the toast for a refusal. A form leaves it out, and shows the refusal in place. */
  failure?: string;
}

/** Any write. A refusal often means that the page is behind, so that refreshes it too. */
export function useTournamentChange<Result, Input = void>(
  change: (input: Input) => Promise<Result>,
  { onDone, failure }: ChangeOptions<Result> = {},
) {
  return useMutation({
    mutationFn: (input: Input) => change(input).finally(refreshTournaments),
    onSuccess: (result) => onDone?.(result),
    meta: { failure },
  });
}
