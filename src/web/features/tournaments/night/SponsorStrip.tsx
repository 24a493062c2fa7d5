import { useQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { t } from "../../../../contract/words.ts";
import { apiQuery } from "../../../lib/queries.ts";

/** No topic covers an event, and nobody reloads a projector. */
const REFRESH_MS = 60_000;

/** The sponsors of the tournament's event and season, each once, sized by the text around them. */
export function SponsorStrip({ tournamentId, className }: { tournamentId: number; className: string }) {
  const { data: series = [] } = useQuery({
    ...apiQuery("GET /api/series", { query: { tournamentId } }),
    refetchInterval: REFRESH_MS,
  });
  const logos = new Map(
    series.flatMap(({ sponsors }) => sponsors.map(({ name, logoUrl }) => [name, logoUrl] as const)),
  );
  if (logos.size === 0) return null;
  return (
    <ul
      aria-label={t("Sponsors")}
      className={clsx(
        "flex flex-wrap items-center justify-end gap-x-[1em] gap-y-1 font-extrabold",
        className,
      )}
    >
      {[...logos].map(([name, logoUrl]) => (
        <li key={name}>
          {logoUrl ? (
            <img
              src={logoUrl}
              alt={name}
              className="h-[2em] max-w-[8em] rounded-badge bg-white object-contain p-1"
            />
          ) : (
            <bdi>{name}</bdi>
          )}
        </li>
      ))}
    </ul>
  );
}
