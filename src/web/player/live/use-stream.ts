import { useQuery } from "@tanstack/react-query";
import { useFreshness } from "../../lib/push.ts";
import { apiQuery } from "../../lib/queries.ts";

/** In case the start fell between the first fetch and joining the topic. */
const OFF_AIR_POLL_MS = 5_000;

/** A stream, kept fresh. */
export function useStream(id: number) {
  useFreshness(`stream:${id}`);
  return useQuery({
    ...apiQuery("GET /api/live/:id", { params: { id } }),
    refetchInterval: ({ state: { data } }) =>
      data && data.status !== "ended" && !data.onAir ? OFF_AIR_POLL_MS : false,
  });
}
