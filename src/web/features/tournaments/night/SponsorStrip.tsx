import { useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { apiQuery } from "../../../lib/queries.ts";
import { Sponsors } from "../../../ui/Sponsors.tsx";

/** No topic covers an event, and nobody reloads a projector. */
const REFRESH_MS = 60_000;

/** The sponsors of the tournament's event and season. */
export function SponsorStrip({ tournamentId, className }: { tournamentId: number; className: string }) {
  const { data: series = [] } = useQuery({
    ...apiQuery("GET /api/series", { query: { tournamentId } }),
    refetchInterval: REFRESH_MS,
  });
  return (
    <Sponsors
      sponsors={series.flatMap(({ sponsors }) => sponsors)}
      className={clsx("justify-end", className)}
    />
  );
}
