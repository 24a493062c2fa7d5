import { useInfiniteQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import { t } from "../../../../contract/words.ts";
import { formatMoment } from "../../../lib/format.ts";
import { tournamentPath } from "../../../lib/paths.ts";
import { Card } from "../../../ui/Card.tsx";
import { Loaded, ShowMore } from "../../../ui/States.tsx";
import { Sticker } from "../../../ui/Sticker.tsx";
import { PlaceMark } from "../PlaceMark.tsx";
import { placingsQuery } from "../queries.ts";

/** Someone's titles and placings, for their profile. Nothing shows until they have one. */
export function Placings({ userId }: { userId: number }) {
  const list = useInfiniteQuery(placingsQuery(userId));
  return (
    <Loaded query={list} skeleton={null}>
      {(placings) =>
        placings.length > 0 && (
          <Card title={t("Titles and placings")}>
            <ul className="grid grid-cols-1 gap-x-6 md:grid-cols-2">
              {placings.map(({ id, title, place, entered, endedAt }) => (
                <li key={id} className="border-t border-line">
                  <Link to={tournamentPath({ id })} className="flex min-h-15 items-center gap-3">
                    <PlaceMark place={place} />
                    <span className="flex min-w-0 flex-1 flex-col">
                      <bdi className="truncate font-bold">{title}</bdi>
                      <span className="truncate text-sm text-muted">
                        {place === 1 && `${t("Champion")} · `}
                        {t("{entered, plural, one {# entrant} other {# entrants}}", { entered })}
                        {` · ${formatMoment(endedAt, { dateStyle: "medium" })}`}
                      </span>
                    </span>
                    {place === 1 && <Sticker name="trophy" bare className="w-9" />}
                  </Link>
                </li>
              ))}
            </ul>
            <ShowMore list={list} />
          </Card>
        )
      }
    </Loaded>
  );
}
