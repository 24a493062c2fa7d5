import { ChevronRight } from "lucide-react";
import { Link } from "react-router";
import type { Match, Tournament } from "../../../contract/api/tournaments.ts";
import { FORMAT_NAMES, isTable } from "../../../contract/stages.ts";
import { t, word } from "../../../contract/words.ts";
import { battlePath, logPath, tournamentPath } from "../../lib/paths.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { Sticker } from "../../ui/Sticker.tsx";
import { useLiveTournament } from "./queries.ts";
import { groupName } from "./wording.ts";

function whereText({ formats }: Tournament, { stage, group, name }: Match): string {
  const format = word(FORMAT_NAMES[formats[stage] ?? "knockout"]);
  return `${group === null ? format : groupName(group)} · ${name}`;
}

/** On a match's battle page: the way back to the bracket, and on to the next match that is live. */
export function MatchBanner({ tournamentId, battleId }: { tournamentId: number; battleId: number }) {
  const { data: tournament } = useLiveTournament(tournamentId);
  const matches = tournament?.matches ?? [];
  const place = matches.findIndex((each) => each.battleId === battleId);
  const inTurn = [...matches.slice(place + 1), ...matches.slice(0, place)];
  const nextId = inTurn.find(({ battleStatus }) => battleStatus === "live")?.battleId;
  const match = matches[place];
  const winner = tournament?.entrants.find(({ user }) => user.id === match?.winnerUserId)?.user;
  const format = match && tournament?.formats[match.stage];
  const stageQuery = match && match.stage !== tournament?.currentStage ? `?stage=${match.stage + 1}` : "";

  return (
    <section
      aria-label={t("Tournament")}
      className="flex flex-wrap items-center gap-3 rounded-card bg-surface p-4"
    >
      <Sticker name="trophy" bare className="w-11" />
      <div className="min-w-0 flex-1 basis-48">
        <p className="text-sm text-muted">
          {tournament && match ? whereText(tournament, match) : t("A match in")}
        </p>
        <bdi className="block truncate text-lg font-extrabold">{tournament?.title ?? t("A tournament")}</bdi>
        {match?.isByHand && (
          <Link to={logPath({ id: tournamentId })} className="font-bold underline underline-offset-2">
            {winner
              ? t("An organiser gave this match to {name}. See why.", { name: winner.displayName })
              : t("An organiser made this match a draw. See why.")}
          </Link>
        )}
        {match?.seedDecidesAt && (
          <p className="text-muted">{t("Nobody voted, so this match waits for an organiser.")}</p>
        )}
      </div>
      <ButtonLink to={tournamentPath({ id: tournamentId }) + stageQuery} variant="outline" small>
        {format && isTable(format) ? t("See the table") : t("See the bracket")}
      </ButtonLink>
      {match?.onStage && tournament?.status === "running" && (
        <ButtonLink to={`${tournamentPath(tournament)}/${tournament.isOrganiser ? "remote" : "vote"}`} small>
          {tournament.isOrganiser ? t("Open the remote") : t("Follow the night")}
        </ButtonLink>
      )}
      {nextId && (
        <ButtonLink to={battlePath({ id: nextId })} small>
          {t("Next live match")} <ChevronRight />
        </ButtonLink>
      )}
    </section>
  );
}
