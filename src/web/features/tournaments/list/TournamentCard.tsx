import { Crown } from "lucide-react";
import { Link } from "react-router";
import type { TournamentSummary } from "../../../../contract/api/tournaments.ts";
import { formatCredits } from "../../../../contract/credits.ts";
import { nameFormats } from "../../../../contract/stages.ts";
import { t } from "../../../../contract/words.ts";
import { tournamentPath } from "../../../lib/paths.ts";
import { PersonName } from "../../../ui/Person.tsx";
import { ArenaArt, useArenaOf } from "../../arenas/index.ts";
import { fieldText } from "../field-text.ts";
import { StatusBadge } from "../StatusBadge.tsx";
import { payoutOf } from "../wording.ts";

export const CARD_GRID = "grid grid-cols-1 gap-3.5 md:grid-cols-2 xl:grid-cols-3";
export const CARD_SHAPE = "h-40 rounded-card";

export function TournamentCard({ tournament }: { tournament: TournamentSummary }) {
  const arenaOf = useArenaOf();
  const { title, arena, status, host, winner } = tournament;
  const prize = payoutOf(tournament).first;
  return (
    <Link
      to={tournamentPath(tournament)}
      className={`stage flex overflow-hidden transition hover:bg-raised focus-visible:outline-page ${CARD_SHAPE}`}
    >
      <ArenaArt
        arena={arenaOf(arena)}
        className="w-28 shrink-0 [clip-path:polygon(0_0,100%_0,calc(100%-1.25rem)_100%,0_100%)] sm:w-36"
      />
      <div className="flex min-w-0 flex-1 flex-col justify-center gap-1 px-3">
        <div className="flex items-center gap-2">
          <StatusBadge status={status} />
          <span className="truncate text-sm text-muted">{arenaOf(arena).name}</span>
        </div>
        <h3 dir="auto" className="display line-clamp-2 pr-1 text-d1 wrap-anywhere">
          {title}
        </h3>
        <p className="truncate text-sm font-semibold">{nameFormats(tournament.formats)}</p>
        <p className="truncate text-sm text-muted">
          {fieldText(tournament)}
          {prize > 0 && ` · ${t("Prize: {credits}", { credits: formatCredits(prize) })}`}
        </p>
        <p className="flex items-center gap-1.5 whitespace-nowrap text-sm">
          {winner && <Crown className="fill-current text-fire" />}
          <span className="text-muted">{winner ? t("Champion") : t("Hosted by")}</span>
          <PersonName person={winner ?? host} />
        </p>
      </div>
    </Link>
  );
}
