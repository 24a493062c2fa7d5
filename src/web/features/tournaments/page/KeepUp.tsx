import { useMutation, useQuery } from "@tanstack/react-query";
import { Bell, BellRing, Target } from "lucide-react";
import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { predictionPhase } from "../../../../contract/predictions.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { predictionsPath } from "../../../lib/paths.ts";
import { apiQuery, queryClient } from "../../../lib/queries.ts";
import { Button, ButtonLink } from "../../../ui/Button.tsx";
import { useMe, whenSignedIn } from "../../accounts/index.ts";
import { hasEnded } from "../wording.ts";

function FollowButton({ id, isFirst }: { id: number; isFirst: boolean }) {
  const me = useMe();
  const params = { id };
  const state = apiQuery("GET /api/tournaments/:id/follow", { params });
  const { data } = useQuery({ ...state, enabled: Boolean(me) });
  const change = useMutation({
    mutationFn: (wanted: boolean) =>
      api(`${wanted ? "POST" : "DELETE"} /api/tournaments/:id/follow`, { params }),
    async onSuccess(reply) {
      // A read that began on signing in may still be on its way, with the older answer.
      await queryClient.cancelQueries({ queryKey: state.queryKey });
      queryClient.setQueryData(state.queryKey, reply);
    },
    meta: { failure: t("Couldn't change whether you follow this tournament") },
  });
  const isFollowing = Boolean(me && data?.isFollowing);
  return (
    <Button
      small
      variant={isFirst && !isFollowing ? "solid" : "soft"}
      busy={change.isPending}
      data-tip={t("Hear of its start, each round and the champion.")}
      onClick={() => whenSignedIn(t("Join to follow this tournament."), () => change.mutate(!isFollowing))}
    >
      {!change.isPending && (isFollowing ? <BellRing /> : <Bell />)}
      {isFollowing ? t("Following") : t("Follow tournament")}
    </Button>
  );
}

/** The ways for a fan to keep up with a tournament. `isFirst` says that the reader has nothing more pressing to do. */
export function KeepUp({ tournament, isFirst }: { tournament: Tournament; isFirst: boolean }) {
  const phase = predictionPhase(tournament);
  return (
    <>
      {!hasEnded(tournament) && <FollowButton id={tournament.id} isFirst={isFirst} />}
      {(phase === "open" || phase === "locked") && (
        <ButtonLink to={predictionsPath(tournament)} small variant="soft">
          <Target /> {phase === "open" ? t("Predict the bracket") : t("Predictions")}
        </ButtonLink>
      )}
    </>
  );
}
