import { clsx } from "clsx";
import { Check, ChevronDown } from "lucide-react";
import { Link } from "react-router";
import type { Prediction, PredictionGame } from "../../../contract/api/predictions.ts";
import type { Tournament } from "../../../contract/api/tournaments.ts";
import { TOPS } from "../../../contract/predictions.ts";
import { t } from "../../../contract/words.ts";
import { usePagedList } from "../../lib/paged.ts";
import { profilePath } from "../../lib/paths.ts";
import { Badge } from "../../ui/Badge.tsx";
import { Card } from "../../ui/Card.tsx";
import { Avatar, PersonName } from "../../ui/Person.tsx";
import { EmptyState, Loaded, ShowMore, Skeletons } from "../../ui/States.tsx";
import { findEntrant } from "../tournaments/index.ts";

interface Results {
  tournament: Tournament;
  game: PredictionGame;
}

const nameIn = (tournament: Tournament, userId?: number) =>
  findEntrant(tournament, userId)?.user.displayName ?? t("Someone who left");

function Picks({ tournament, game, prediction: { picks } }: Results & { prediction: Prediction }) {
  const isIn = (id: number, top: number) => game.reached.some((one) => one.userId === id && one.top <= top);
  return (
    <dl className="flex flex-col gap-2.5">
      {TOPS.filter((top) => picks.some((pick) => pick.top === top)).map((top) => (
        <div key={top}>
          <dt className="text-sm text-muted">{top === 1 ? t("Champion") : t("Top {top}", { top })}</dt>
          <dd className="flex flex-wrap gap-1.5">
            {picks
              .filter((pick) => pick.top <= top)
              .map(({ userId }) => (
                <Badge key={userId} tone={isIn(userId, top) ? "success" : "soft"}>
                  {isIn(userId, top) && <Check role="img" aria-hidden={false} aria-label={t("Right")} />}
                  <bdi className="max-w-48 truncate">{nameIn(tournament, userId)}</bdi>
                </Badge>
              ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Row({ prediction, ...results }: Results & { prediction: Prediction }) {
  const { id, rank, user, points, picks } = prediction;
  return (
    <details className="group border-t border-line first:border-0">
      <summary
        className={clsx(
          "flex min-h-14 cursor-pointer list-none items-center gap-3 px-2",
          id === results.game.mine?.id && "rounded-badge bg-surface",
        )}
      >
        <span className="min-w-6 font-extrabold tabular-nums">{rank}</span>
        <Avatar person={user} />
        <span className="flex min-w-0 flex-1 flex-col">
          <PersonName person={user} />
          <span className="truncate text-sm text-muted">
            {t("Backs {name}", { name: nameIn(results.tournament, picks[0]?.userId) })}
          </span>
        </span>
        <span className="font-bold tabular-nums">
          {t("{points, plural, one {# point} other {# points}}", { points })}
        </span>
        <ChevronDown className="shrink-0 transition group-open:rotate-180" />
      </summary>
      <div className="flex flex-col items-start gap-3 px-2 py-3">
        <Picks prediction={prediction} {...results} />
        <Link to={profilePath(user)} className="font-bold text-link underline">
          @{user.username}
        </Link>
      </div>
    </details>
  );
}

export function PointsTable(results: Results) {
  const { mine, players } = results.game;
  const params = { id: results.tournament.id };
  const table = usePagedList("GET /api/tournaments/:id/predictions", { params }, { pageSize: 25 });
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-3">
      {mine && (
        <Card
          title={t("Your prediction")}
          aside={t("{points, plural, one {# point} other {# points}}, rank {rank} of {players}", {
            points: mine.points,
            rank: mine.rank,
            players,
          })}
          className="lg:order-last"
        >
          <Picks prediction={mine} {...results} />
        </Card>
      )}
      <Card title={t("Table")} className="lg:col-span-2 lg:only:col-span-3">
        <Loaded
          query={table}
          skeleton={<Skeletons count={4} className="h-12 rounded-badge" />}
          empty={
            <EmptyState
              sticker="trophy"
              title={t("No predictions")}
              text={t("Predictions close when the bracket starts.")}
            />
          }
        >
          {(rows) => (
            <div>
              {rows.map((row) => (
                <Row key={row.id} prediction={row} {...results} />
              ))}
            </div>
          )}
        </Loaded>
        <ShowMore list={table} />
      </Card>
    </div>
  );
}
