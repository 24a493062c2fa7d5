import { ChevronRight } from "lucide-react";
import { t } from "../../../contract/words.ts";
import { battlePath, tournamentPath } from "../../lib/paths.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { Sticker } from "../../ui/Sticker.tsx";
import { useLiveTournament } from "./queries.ts";
import { roundName } from "./wording.ts";

/** On a match's battle page: the way back to the bracket, and on to the next match that is live. */
export function MatchBanner({ tournamentId, battleId }: { tournamentId: number; battleId: number }) {
  const { data: tournament } = useLiveTournament(tournamentId);
  const matches = tournament?.matches ?? [];
  const place = matches.findIndex((match) => match.battleId === battleId);
  const inTurn = [...matches.slice(place + 1), ...matches.slice(0, place)];
  const nextId = inTurn.find(({ battleStatus }) => battleStatus === "live")?.battleId;
  const round = matches[place]?.round;

  return (
    <section
      aria-label={t("Tournament")}
      className="flex flex-wrap items-center gap-3 rounded-card bg-surface p-4"
    >
      <Sticker name="trophy" bare className="w-11" />
      <div className="min-w-0 flex-1 basis-48">
        <p className="text-sm text-muted">
          {tournament && round ? roundName(tournament, round) : t("A match in")}
        </p>
        <bdi className="block truncate text-lg font-extrabold">{tournament?.title ?? t("A tournament")}</bdi>
        {matches[place]?.seedDecidesAt && (
          <p className="text-muted">{t("Nobody voted, so this match waits for an organiser.")}</p>
        )}
      </div>
      <ButtonLink to={tournamentPath({ id: tournamentId })} variant="outline" small>
        {t("See the bracket")}
      </ButtonLink>
      {nextId && (
        <ButtonLink to={battlePath({ id: nextId })} small>
          {t("Next live match")} <ChevronRight />
        </ButtonLink>
      )}
    </section>
  );
}
