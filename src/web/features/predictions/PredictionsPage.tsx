import { useQuery } from "@tanstack/react-query";
import { useParams } from "react-router";
import type { PredictionGame } from "../../../contract/api/predictions.ts";
import type { Tournament } from "../../../contract/api/tournaments.ts";
import { predictionPhase } from "../../../contract/predictions.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { idInPath } from "../../lib/ids.ts";
import { tournamentPath } from "../../lib/paths.ts";
import { apiQuery } from "../../lib/queries.ts";
import { useTitle } from "../../lib/title.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { NotFound } from "../../ui/NotFound.tsx";
import { PageHeader } from "../../ui/PageHeader.tsx";
import { EmptyState, Loaded, Skeleton } from "../../ui/States.tsx";
import { useLiveTournament } from "../tournaments/index.ts";
import { Picker } from "./Picker.tsx";
import { PointsTable } from "./PointsTable.tsx";

function Withdraw({ id }: { id: number }) {
  return (
    <div>
      <ConfirmButton
        small
        label={t("Remove my prediction")}
        question={t("Remove your prediction?")}
        consequence={t("You leave the table. You can make another only before the bracket starts.")}
        act={() => api("DELETE /api/tournaments/:id/prediction", { params: { id } })}
      />
    </div>
  );
}

function Game({ tournament, game }: { tournament: Tournament; game: PredictionGame }) {
  if (game.isLocked) return <PointsTable tournament={tournament} game={game} />;
  if (game.draw.length > 0) return <Picker id={tournament.id} game={game} />;
  const phase = predictionPhase(tournament);
  if (phase === "none")
    return (
      <EmptyState
        as="h2"
        sticker="compass"
        title={t("Nothing to predict")}
        text={t("This tournament has no bracket to predict.")}
      />
    );
  return (
    <EmptyState
      as="h2"
      sticker="hourglass"
      title={t("No bracket yet")}
      text={
        phase === "waiting"
          ? t("Predictions open once the last stage is drawn.")
          : t("Predictions open once two people have entered.")
      }
    />
  );
}

function introOf(tournament?: Tournament, game?: PredictionGame): string {
  if (!tournament || !game) return "";
  const { title, status } = tournament;
  if (status === "cancelled") return t("{title} ended with no champion.", { title });
  if (!game.isLocked && game.draw.length === 0) return "";
  if (!game.isLocked && tournament.formats.at(-1) === "double")
    return t(
      "Tap each winner in {title}, as if one loss were the end. Points go by where each finishes, and are just for fun.",
      { title },
    );
  return game.isLocked
    ? t("Points grow as the matches of {title} are decided. They are just for fun.", { title })
    : t(
        "Tap each winner in {title}. It is just for points, and others see your picks once the bracket starts.",
        {
          title,
        },
      );
}

function Predictions({ id }: { id: number }) {
  useTitle(t("Predictions"));
  const tournament = useLiveTournament(id);
  const game = useQuery(apiQuery("GET /api/tournaments/:id/prediction", { params: { id } }));
  const skeleton = <Skeleton className="h-96 rounded-card" />;
  return (
    <div className="page flex flex-col gap-5 py-4 lg:py-7">
      <PageHeader title={t("Predictions")} text={introOf(tournament.data, game.data)}>
        <ButtonLink to={tournamentPath({ id })} variant="soft">
          {t("Back to the tournament")}
        </ButtonLink>
      </PageHeader>
      <Loaded query={tournament} skeleton={skeleton}>
        {(loaded) => (
          <Loaded query={game} skeleton={skeleton}>
            {(state) => <Game tournament={loaded} game={state} />}
          </Loaded>
        )}
      </Loaded>
      {game.data?.mine && <Withdraw id={id} />}
    </div>
  );
}

export function PredictionsPage() {
  const id = idInPath(useParams().id);
  return id ? <Predictions key={id} id={id} /> : <NotFound />;
}
