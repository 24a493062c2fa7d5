import { Link } from "react-router";
import { entrantHandle } from "../../../../contract/accounts.ts";
import type { Match, Tournament } from "../../../../contract/api/tournaments.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { formatDateTime } from "../../../lib/format.ts";
import { battlePath } from "../../../lib/paths.ts";
import { Card } from "../../../ui/Card.tsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.tsx";
import { findEntrant, seedIn } from "../bracket/matches.ts";

function UnjudgedMatch({ tournament, match }: { tournament: Tournament; match: Match }) {
  const { battleId, seedDecidesAt, round, slot, userIds, name, part } = match;
  const [higher = "", lower = ""] = userIds
    .flatMap((userId) => findEntrant(tournament, userId) ?? [])
    .sort((a, b) => seedIn(tournament, match, a.user.id) - seedIn(tournament, match, b.user.id))
    .map(({ user, crewName }) => entrantHandle(user, crewName));
  if (!battleId || !seedDecidesAt) return null;
  const params = { id: tournament.id, battleId };
  const isFinal =
    match.stage === tournament.stages.length - 1 &&
    (part === "grand" || (!part && round === tournament.rounds.length));
  const loss =
    part && part !== "lower"
      ? t("It counts as a loss for {lower}. This can't be undone.", { lower })
      : t("{lower} is out. This can't be undone.", { lower });
  return (
    <li className="flex flex-wrap items-center gap-3">
      <div className="min-w-0 flex-1 basis-64 wrap-anywhere">
        <Link to={battlePath({ id: battleId })} className="font-extrabold hover:underline">
          {isFinal || part === "third"
            ? t("{roundName}: {higher} vs {lower}", {
                roundName: name,
                higher,
                lower,
              })
            : t("{roundName}, match {number}: {higher} vs {lower}", {
                roundName: name,
                number: slot + 1,
                higher,
                lower,
              })}
        </Link>
        <p className="text-muted">
          {t("Unless it is reopened, {higher} goes through as the higher seed on {time}.", {
            higher,
            time: formatDateTime(seedDecidesAt),
          })}
        </p>
      </div>
      {tournament.mayOrganise && (
        <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:*:grow">
          <ConfirmButton
            variant="solid"
            label={t("Reopen match")}
            question={t("Play this match again?")}
            consequence={
              match.onStage
                ? t("It waits to be called to the stage again. Both entrants are told.")
                : t("Voting opens afresh, with each entrant's current clip. Both of them are told.")
            }
            act={() => api("POST /api/tournaments/:id/matches/:battleId/reopen", { params })}
          />
          <ConfirmButton
            label={t("Let higher seed through")}
            question={t("Give the match to {higher}?", { higher })}
            consequence={
              isFinal && !part
                ? t("{lower} is out, and any fees and prizes go back. This can't be undone.", { lower })
                : loss
            }
            act={() => api("POST /api/tournaments/:id/matches/:battleId/advance", { params })}
          />
        </div>
      )}
    </li>
  );
}

/** The matches that nobody judged. Everyone sees why they wait, and an organiser settles them. */
export function UnjudgedCard({ tournament }: { tournament: Tournament }) {
  const waiting = tournament.matches.filter(({ seedDecidesAt }) => seedDecidesAt);
  if (waiting.length === 0) return null;
  return (
    <Card title={t("Waiting for an organiser")} aside={t("Nobody voted")}>
      <ul className="flex flex-col gap-4">
        {waiting.map((match) => (
          <UnjudgedMatch key={match.battleId} tournament={tournament} match={match} />
        ))}
      </ul>
    </Card>
  );
}
