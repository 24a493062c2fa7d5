import { useQuery } from "@tanstack/react-query";
import { t } from "../../../contract/words.ts";
import { seriesPath } from "../../lib/paths.ts";
import { apiQuery } from "../../lib/queries.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { Sponsors } from "../../ui/Sponsors.tsx";
import { KIND_TEXTS } from "./wording.ts";

export const seriesOfQuery = (tournamentId: number) =>
  apiQuery("GET /api/series", { query: { tournamentId } });

/** The event and the season that a tournament is part of, if any. */
export function SeriesLinks({ tournamentId }: { tournamentId: number }) {
  const { data: list = [] } = useQuery(seriesOfQuery(tournamentId));
  if (list.length === 0) return null;
  return (
    <Card title={t("Part of")}>
      {list.map((series) => (
        <div key={series.id} className="flex flex-col items-start gap-3">
          <ButtonLink to={seriesPath(series)} variant="soft" className="max-w-full">
            <span className="text-muted">{KIND_TEXTS[series.kind].name}</span>
            <bdi className="truncate">{series.title}</bdi>
          </ButtonLink>
          <Sponsors sponsors={series.sponsors} />
        </div>
      ))}
    </Card>
  );
}
