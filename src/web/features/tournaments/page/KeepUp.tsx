import { useMutation, useQuery } from "@tanstack/react-query";
import { Bell, BellRing, CalendarPlus, CalendarSync, Download, Link2, Target } from "lucide-react";
import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { predictionPhase } from "../../../../contract/predictions.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { copyText } from "../../../lib/clipboard.ts";
import { predictionsPath } from "../../../lib/paths.ts";
import { apiQuery, queryClient } from "../../../lib/queries.ts";
import { Button, ButtonLink } from "../../../ui/Button.tsx";
import { Menu, MenuItem } from "../../../ui/Menu.tsx";
import { useMe, whenSignedIn } from "../../accounts/index.ts";
import { hasEnded } from "../wording.ts";

function FollowButton({ id }: { id: number }) {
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
      variant={isFollowing ? "soft" : "solid"}
      busy={change.isPending}
      data-tip={t("Hear of its start, each round and the champion.")}
      onClick={() => whenSignedIn(t("Join to follow this tournament."), () => change.mutate(!isFollowing))}
    >
      {!change.isPending && (isFollowing ? <BellRing /> : <Bell />)}
      {isFollowing ? t("Following") : t("Follow tournament")}
    </Button>
  );
}

function CalendarMenu({ tournament }: { tournament: Tournament }) {
  const path = `/api/tournaments/${tournament.id}/calendar.ics`;
  const hasTimes =
    tournament.status === "running" ||
    tournament.stages.some(({ rounds }) => rounds.some(({ startsAt }) => startsAt));
  return (
    <Menu
      trigger={
        <Button small variant="outline">
          <CalendarPlus /> {t("Add to calendar")}
        </Button>
      }
    >
      <MenuItem icon={CalendarSync} onSelect={() => location.assign(`webcal://${location.host}${path}`)}>
        {t("Subscribe")}
      </MenuItem>
      <MenuItem
        icon={Link2}
        onSelect={() =>
          copyText(location.origin + path, t("Paste it where your calendar adds one from a URL."))
        }
      >
        {t("Copy calendar address")}
      </MenuItem>
      {hasTimes && (
        <MenuItem icon={Download} onSelect={() => location.assign(path)}>
          {t("Download (.ics)")}
        </MenuItem>
      )}
    </Menu>
  );
}

/** The ways for a fan to keep up with a tournament. */
export function KeepUp({ tournament }: { tournament: Tournament }) {
  const phase = predictionPhase(tournament);
  return (
    <div className="flex flex-wrap items-center gap-2">
      {!hasEnded(tournament) && (
        <>
          <FollowButton id={tournament.id} />
          <CalendarMenu tournament={tournament} />
        </>
      )}
      {(phase === "open" || phase === "locked") && (
        <ButtonLink to={predictionsPath(tournament)} small variant="outline">
          <Target /> {phase === "open" ? t("Predict the bracket") : t("Predictions")}
        </ButtonLink>
      )}
    </div>
  );
}
