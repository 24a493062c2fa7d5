import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link, useNavigate, useParams } from "react-router";
import type { Series } from "../../../contract/api/series.ts";
import { SEASON_POINTS } from "../../../contract/series.ts";
import { t } from "../../../contract/words.ts";
import { api, hasCode } from "../../lib/api.ts";
import { formatDateTime, formatList, formatNumber } from "../../lib/format.ts";
import { idInPath } from "../../lib/ids.ts";
import { profilePath, TOURNAMENTS_PATH, tournamentPath } from "../../lib/paths.ts";
import { apiQuery, useExpiresOnLeaving } from "../../lib/queries.ts";
import { useTitle } from "../../lib/title.ts";
import { Row } from "../../ui/admin/rows.tsx";
import { Badge } from "../../ui/Badge.tsx";
import { Button } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { LinkedText } from "../../ui/LinkedText.tsx";
import { NotFound } from "../../ui/NotFound.tsx";
import { Avatar, PersonName } from "../../ui/Person.tsx";
import { Sponsors } from "../../ui/Sponsors.tsx";
import { EmptyPage, EmptyState, ErrorPage, Skeleton } from "../../ui/States.tsx";
import { useMe } from "../accounts/index.ts";
import { ReportButton } from "../moderation/index.ts";
import { TournamentCard } from "../tournaments/index.ts";
import { EditSeriesDialog } from "./EditSeriesDialog.tsx";
import { KIND_TEXTS } from "./wording.ts";

/** No topic covers several tournaments. */
const REFRESH_MS = 30_000;

function HostButtons({ series }: { series: Series }) {
  const [isEditing, setEditing] = useState(false);
  const navigate = useNavigate();
  async function remove() {
    await api("DELETE /api/series/:id", { params: { id: series.id } });
    navigate(TOURNAMENTS_PATH);
  }
  return (
    <>
      <Button variant="outline" small onClick={() => setEditing(true)}>
        {t("Edit")}
      </Button>
      <ConfirmButton
        small
        label={t("Delete")}
        question={t("Delete it?")}
        consequence={t("Its tournaments stay as they are.")}
        act={remove}
      />
      {isEditing && <EditSeriesDialog series={series} onClose={() => setEditing(false)} />}
    </>
  );
}

function Header({ series }: { series: Series }) {
  const { id, kind, title, description, host, posterUrl, sponsors } = series;
  const me = useMe();
  return (
    <header className="stage">
      <div className="mx-auto flex max-w-[90rem] flex-col lg:flex-row-reverse">
        {posterUrl && <img src={posterUrl} alt="" className="aspect-video object-cover lg:w-[40%]" />}
        <div className="flex min-w-0 flex-1 flex-col items-start justify-center gap-3 px-(--gutter) py-5 lg:py-8">
          <Badge>{KIND_TEXTS[kind].name}</Badge>
          <h1 className="display max-w-full text-d2 wrap-anywhere lg:text-d3">
            <bdi>{title}</bdi>
          </h1>
          {description && (
            <p className="user-text max-w-2xl text-muted lg:text-lg">
              <LinkedText text={description} plain />
            </p>
          )}
          <div className="flex max-w-full flex-wrap items-center gap-3">
            <Link to={profilePath(host)} className="flex min-w-0 items-center gap-2">
              <Avatar person={host} size={28} />
              <PersonName person={host} />
            </Link>
            {me?.id === host.id && <HostButtons series={series} />}
            <ReportButton
              kind="series"
              id={id}
              authorId={host.id}
              label={t("Report this event or season")}
              small
            />
          </div>
          <Sponsors sponsors={sponsors} />
        </div>
      </div>
    </header>
  );
}

function Table({ table }: Pick<Series, "table">) {
  const scale = SEASON_POINTS.map(({ top, points }) =>
    t("{points} for {top, plural, =1 {first} =2 {second} other {the top #}}", { points, top }),
  );
  return (
    <Card title={t("Season's table")}>
      {table.length === 0 && <p>{t("It fills as its tournaments end.")}</p>}
      <ol className="divide-y divide-line empty:hidden">
        {table.map(({ user, crewName, place, points, places }) => (
          <Row
            key={`${user.id}:${crewName}`}
            lead={<span className="display w-9 text-center text-d1">{place}</span>}
            title={user.displayName}
            to={profilePath(user)}
            facts={t("Places: {places}", { places: places.join(", ") })}
            actions={<span className="display text-d1">{formatNumber(points)}</span>}
          />
        ))}
      </ol>
      <p className="text-sm text-muted">
        {t("Points: {scale}. Equal points go to the better best place.", { scale: formatList(scale) })}
      </p>
    </Card>
  );
}

function Schedule({ schedule, tournaments }: Series) {
  return (
    <Card title={t("Schedule")}>
      <ol className="divide-y divide-line">
        {schedule.map(({ tournamentId: id, name, startsAt }) => (
          <Row
            key={id + startsAt}
            title={t("{title}: {round}", {
              title: tournaments.find((each) => each.id === id)?.title ?? "",
              round: name,
            })}
            to={tournamentPath({ id })}
            facts={formatDateTime(startsAt)}
          />
        ))}
      </ol>
    </Card>
  );
}

function OneSeries({ id }: { id: number }) {
  useExpiresOnLeaving("series");
  const query = useQuery({
    ...apiQuery("GET /api/series/:id", { params: { id } }),
    refetchInterval: REFRESH_MS,
  });
  const series = query.data;
  useTitle(series?.title ?? t("Tournaments"));
  if (hasCode(query.error, "not_found"))
    return (
      <EmptyPage
        sticker="compass"
        title={t("This event or season is gone")}
        text={t("Its tournaments may still be running.")}
      />
    );
  if (!series)
    return query.error ? (
      <ErrorPage title={t("This page didn't load")} query={query} />
    ) : (
      <Skeleton className="flex-1" />
    );
  return (
    <>
      <Header series={series} />
      <div className="page flex flex-col gap-3.5 py-3.5 lg:gap-5 lg:py-7">
        {series.tournaments.length === 0 && (
          <EmptyState
            as="h2"
            sticker="trophy"
            title={t("No tournaments yet")}
            text={t("Its host adds each one from that tournament's Manage page.")}
          />
        )}
        <div className="grid gap-3.5 empty:hidden sm:grid-cols-2 lg:grid-cols-3 lg:gap-5">
          {series.tournaments.map((tournament) => (
            <TournamentCard key={tournament.id} tournament={tournament} />
          ))}
        </div>
        <div className="grid items-start gap-3.5 lg:grid-cols-2 lg:gap-5">
          {series.kind === "season" && <Table table={series.table} />}
          {series.schedule.length > 0 && <Schedule {...series} />}
        </div>
      </div>
    </>
  );
}

export function SeriesPage() {
  const id = idInPath(useParams().id);
  return id ? <OneSeries key={id} id={id} /> : <NotFound />;
}
