import { useMutation, useQuery } from "@tanstack/react-query";
import { useLocation, useNavigate } from "react-router";
import type { Tournament } from "../../../contract/api/tournaments.ts";
import { t } from "../../../contract/words.ts";
import { ApiError, api } from "../../lib/api.ts";
import { tournamentPath } from "../../lib/paths.ts";
import { Button } from "../../ui/Button.tsx";
import { EmptyState, Loaded, Skeleton } from "../../ui/States.tsx";
import { useMe, whenSignedIn } from "../accounts/index.ts";
import { SubPage } from "./SubPage.tsx";

function Offer({ tournament: { id, host } }: { tournament: Tournament }) {
  const request = { params: { id }, body: { token: useLocation().hash.slice(1) } };
  const [me, navigate] = [useMe(), useNavigate()];
  const offer = useQuery({
    queryKey: ["claim", request],
    queryFn: () => api("POST /api/tournaments/:id/claim/check", request),
  });
  const claim = useMutation({
    mutationFn: () => api("POST /api/tournaments/:id/claim", request),
    onSuccess: () => navigate(tournamentPath({ id }), { replace: true }),
    meta: { failure: t("Couldn't accept the invitation") },
  });
  if (offer.error instanceof ApiError && [400, 404, 409].includes(offer.error.status))
    return (
      <EmptyState
        as="h2"
        sticker="hourglass"
        title={t("This invitation no longer works")}
        text={offer.error.reason}
      />
    );

  return (
    <Loaded query={offer} skeleton={<Skeleton className="h-72 rounded-card" />}>
      {({ kind, name }) => (
        <EmptyState
          as="h2"
          sticker="trophy"
          title={kind === "crew" ? t("Join {name}", { name }) : t("A place for {name}", { name })}
          text={
            kind === "crew"
              ? t("You will be listed as a member, and can't vote in the crew's matches.")
              : t("@{username} invites you to compete.", { username: host.username })
          }
        >
          <Button
            busy={claim.isPending}
            onClick={() => whenSignedIn(t("Join to enter this tournament."), claim.mutate)}
          >
            {me ? t("Accept as @{username}", { username: me.username }) : t("Accept the invitation")}
          </Button>
        </EmptyState>
      )}
    </Loaded>
  );
}

export function ClaimPage() {
  return <SubPage title={t("Invitation")}>{(tournament) => <Offer tournament={tournament} />}</SubPage>;
}
