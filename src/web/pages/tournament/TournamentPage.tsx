import { useParams } from "react-router";
import type { Tournament } from "../../../contract/api/tournaments.ts";
import { hasNotStarted } from "../../../contract/tournaments.ts";
import { t } from "../../../contract/words.ts";
import { useMe } from "../../features/accounts/index.ts";
import { OutageNote } from "../../features/battles/index.ts";
import {
  AboutCard,
  CohostInvitation,
  CrewsCard,
  OwnCheckIn,
  OwnCrew,
  OwnJudging,
  PauseNote,
} from "../../features/organising/index.ts";
import { LazyQualifierPanel } from "../../features/qualifiers/index.ts";
import { SeriesLinks } from "../../features/series/index.ts";
import { LazyToPost } from "../../features/sharing/index.ts";
import {
  CancelButton,
  Downloads,
  EntrantsCard,
  HeldCard,
  Hero,
  HostCard,
  hasEnded,
  NightBanner,
  PlaceCard,
  RulesCard,
  ScheduleCard,
  Stages,
  StandingsCard,
  tournamentQuery,
  UnjudgedCard,
  useLiveTournament,
} from "../../features/tournaments/index.ts";
import { isNotFound } from "../../lib/api.ts";
import { idInPath } from "../../lib/ids.ts";
import { noSuchPage, serverLoader } from "../../lib/loader.ts";
import { TOURNAMENTS_PATH } from "../../lib/paths.ts";
import { useTitle } from "../../lib/title.ts";
import { ButtonLink } from "../../ui/Button.tsx";
import { EmptyPage, ErrorPage, Skeleton } from "../../ui/States.tsx";

function Overview({ tournament }: { tournament: Tournament }) {
  useTitle(tournament.title);
  const me = useMe();
  const isEntrant = tournament.entrants.some(({ user }) => user.id === me?.id);
  const isHost = tournament.isOrganiser;
  const hasQualifier = tournament.formats[0] === "qualifier";
  const panel = <LazyQualifierPanel tournament={tournament} />;
  const stages = <Stages tournament={tournament} qualifier={panel} />;
  // Until play starts, the host's work is in the list of entrants.
  const areStagesLast = isHost && hasNotStarted(tournament.status) && !hasQualifier;
  return (
    <>
      <Hero tournament={tournament} />
      <div className="page flex flex-col gap-3.5 py-3.5 empty:hidden lg:gap-5 lg:py-7">
        {tournament.outageSeconds > 0 && <OutageNote seconds={tournament.outageSeconds} />}
        <PauseNote tournament={tournament} />
        <NightBanner tournament={tournament} />
        <CohostInvitation tournament={tournament} />
        <OwnCheckIn tournament={tournament} />
        <HeldCard tournament={tournament} />
        <UnjudgedCard tournament={tournament} />
      </div>
      <div className="page grid grid-cols-1 gap-3.5 py-3.5 empty:hidden lg:grid-cols-3 lg:gap-5 lg:py-7 lg:*:first:col-span-2 lg:*:only:col-span-3 [.page:not(:empty)+&]:pt-0">
        {isHost && !hasEnded(tournament) && <HostCard tournament={tournament} />}
        <StandingsCard tournament={tournament} />
        <PlaceCard tournament={tournament} />
      </div>
      {/* Above the reader's place, it would push their clip's button off a phone's screen. */}
      {me && isEntrant && (
        <div className="page pb-3.5 empty:hidden lg:pb-7">
          <LazyToPost contest={tournament} userId={me.id} />
        </div>
      )}
      {!areStagesLast && stages}
      <div className="page grid grid-cols-1 items-start gap-3.5 py-3.5 lg:grid-cols-3 lg:gap-5 lg:py-7 [.page:not(:empty)+&]:pt-0">
        <EntrantsCard tournament={tournament} isHost={isHost} />
        <div className="flex min-w-0 flex-col gap-3.5 lg:gap-5">
          {/* With no qualifier, it leads the host and judges to the clips sent so far. */}
          {!hasQualifier && hasNotStarted(tournament.status) && panel}
          <OwnJudging tournament={tournament} />
          <OwnCrew tournament={tournament} />
          <CrewsCard tournament={tournament} />
          <ScheduleCard tournament={tournament} />
          <SeriesLinks tournamentId={tournament.id} />
          <RulesCard tournament={tournament} />
          <AboutCard tournament={tournament} />
          <Downloads tournament={tournament} />
          {tournament.mayCancel && <CancelButton tournament={tournament} />}
        </div>
      </div>
      {areStagesLast && stages}
    </>
  );
}

function Missing() {
  useTitle(t("Tournament not found"));
  return (
    <EmptyPage
      sticker="compass"
      title={t("Tournament not found")}
      text={t("No tournament has this link. Check it, or pick another.")}
    >
      <ButtonLink to={TOURNAMENTS_PATH}>{t("See all tournaments")}</ButtonLink>
    </EmptyPage>
  );
}

function OneTournament({ id }: { id: number }) {
  const { data, error, isFetching, refetch } = useLiveTournament(id);
  if (data) return <Overview tournament={data} />;
  if (isNotFound(error)) return <Missing />;
  if (error && !isFetching)
    return <ErrorPage title={t("This tournament didn't load")} query={{ error, refetch }} />;
  return (
    <div role="status" aria-label={t("Loading the tournament")} className="stage flex-1">
      <div className="page flex flex-col gap-5 py-8">
        <Skeleton className="h-56 rounded-card" />
        <Skeleton className="h-96 rounded-card" />
      </div>
    </div>
  );
}

export function TournamentPage() {
  const id = idInPath(useParams().id);
  return id ? <OneTournament key={id} id={id} /> : <Missing />;
}

export const loader = serverLoader(async ({ queries, params }) => {
  const id = idInPath(params.id);
  if (!id) throw noSuchPage();
  await queries.fetchQuery(tournamentQuery(id));
});
