import { useQuery } from "@tanstack/react-query";
import { Medal } from "lucide-react";
import { Link } from "react-router";
import { t } from "../../../../contract/words.ts";
import { TOURNAMENTS_PATH, tournamentPath } from "../../../lib/paths.ts";
import { apiQuery, useExpiresOnLeaving } from "../../../lib/queries.ts";
import { Skeleton } from "../../../ui/States.tsx";
import { Pattern, Sticker } from "../../../ui/Sticker.tsx";
import { useArenaOf } from "../../arenas/index.ts";
import { fieldText } from "../field-text.ts";

const SHOWN = 6;
const TILE =
  "flex h-15 shrink-0 snap-start items-center gap-2.5 rounded-thumb bg-surface p-2 pe-4 -outline-offset-2 transition hover:bg-line";

/** Tiles for a row that scrolls. The last leads to all tournaments, and stands alone if the list is empty or failed. */
export function OpenTournaments() {
  const arenaOf = useArenaOf();
  useExpiresOnLeaving("tournaments");
  const open = useQuery(apiQuery("GET /api/tournaments", { query: { only: "open", limit: SHOWN } }));
  if (open.isPending) return <Skeleton className="h-15 w-56 shrink-0 rounded-thumb" />;
  return (
    <>
      {open.data?.map((tournament) => (
        <Link key={tournament.id} to={tournamentPath(tournament)} className={`${TILE} max-w-72`}>
          <Pattern
            look={arenaOf(tournament.arena).look}
            className="grid size-11 shrink-0 place-items-center rounded-[10px]"
          >
            <Sticker name="trophy" className="w-7" />
          </Pattern>
          <span className="min-w-0">
            <strong className="block truncate">
              <bdi>{tournament.title}</bdi>
            </strong>
            <span className="line-clamp-2 text-xs text-muted">
              {t("Open tournament")} · {fieldText(tournament)}
            </span>
          </span>
        </Link>
      ))}
      <Link to={TOURNAMENTS_PATH} className={`${TILE} grow justify-center ps-4 font-bold`}>
        <Medal /> {t("Tournaments")}
      </Link>
    </>
  );
}
