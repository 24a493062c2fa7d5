import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { t } from "../../../../contract/words.ts";
import { logPath, webhooksPath } from "../../../lib/paths.ts";
import { ButtonLink } from "../../../ui/Button.tsx";
import { EmptyState } from "../../../ui/States.tsx";
import { SignedInOnly, useMe } from "../../accounts/index.ts";
import { SeriesCard } from "../../series/index.ts";
import { hasEnded } from "../../tournaments/index.ts";
import { CheckInCard } from "../CheckIn.tsx";
import { PauseNote } from "../notes.tsx";
import { CohostInvitation } from "../OwnRole.tsx";
import { SubPage } from "../SubPage.tsx";
import { ClaimsCard } from "./ClaimsCard.tsx";
import { DetailsCard } from "./DetailsCard.tsx";
import { CohostsCard, JudgesCard } from "./PeopleCards.tsx";
import { PlayCard } from "./PlayCard.tsx";
import { PosterCard } from "./PosterCard.tsx";

function Manage({ tournament }: { tournament: Tournament }) {
  const { isOrganiser, status, invitedCohosts } = tournament;
  const me = useMe();
  if (!isOrganiser && invitedCohosts.length > 0) return <CohostInvitation tournament={tournament} />;
  if (!isOrganiser)
    return (
      <EmptyState
        as="h2"
        sticker="trophy"
        title={t("This page is for its organisers")}
        text={t("The host can make you a co-host.")}
      />
    );
  return (
    <>
      <PauseNote tournament={tournament} />
      {(status === "running" || status === "completed") && <PlayCard tournament={tournament} />}
      {status === "open" && <ClaimsCard tournament={tournament} />}
      <CheckInCard tournament={tournament} />
      <DetailsCard tournament={tournament} />
      <PosterCard tournament={tournament} />
      {!hasEnded(tournament) && (
        <>
          <JudgesCard tournament={tournament} />
          <CohostsCard tournament={tournament} />
        </>
      )}
      {me?.id === tournament.host.id && <SeriesCard tournament={tournament} />}
      <div className="flex flex-wrap gap-2">
        <ButtonLink to={webhooksPath(tournament)} variant="soft">
          {t("Webhooks")}
        </ButtonLink>
        <ButtonLink to={logPath(tournament)} variant="soft">
          {t("Organisers' log")}
        </ButtonLink>
      </div>
    </>
  );
}

export function ManagePage() {
  return (
    <SignedInOnly
      sticker="trophy"
      title={t("Manage")}
      text={t("Sign in as one of its organisers to manage it.")}
    >
      <SubPage title={t("Manage")}>{(tournament) => <Manage tournament={tournament} />}</SubPage>
    </SignedInOnly>
  );
}
