import { useMutation, useQuery } from "@tanstack/react-query";
import { Bell, BellRing } from "lucide-react";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { apiQuery, queryClient } from "../../lib/queries.ts";
import { Button } from "../../ui/Button.tsx";
import { useMe, whenSignedIn } from "../accounts/index.ts";

/** Absent once the battle has ended, and for its host and entrants, who hear of it anyway. */
export function FollowBattleButton({ battle }: { battle: Battle }) {
  const me = useMe();
  const isInvolved =
    me && (battle.host?.id === me.id || battle.entries.some(({ userId }) => userId === me.id));
  const isOffered = !isInvolved && !battle.outcome && !battle.cancelReason;

  const params = { id: battle.id };
  const state = apiQuery("GET /api/battles/:id/follow", { params });
  const { data } = useQuery({ ...state, enabled: Boolean(me) && isOffered });
  const change = useMutation({
    mutationFn: (wanted: boolean) => api(`${wanted ? "POST" : "DELETE"} /api/battles/:id/follow`, { params }),
    onSuccess: (reply) => queryClient.setQueryData(state.queryKey, reply),
    meta: { failure: t("Couldn't change whether you follow this battle") },
  });
  if (!isOffered) return null;

  const isFollowing = Boolean(me && data && (data.isFollowing || (battle.myVote && !data.isMuted)));
  return (
    <div className="mt-auto flex flex-wrap items-center gap-x-3 gap-y-2">
      <Button
        small
        variant={isFollowing ? "soft" : "outline"}
        busy={change.isPending}
        onClick={() => whenSignedIn(t("Join to follow this battle."), () => change.mutate(!isFollowing))}
      >
        {!change.isPending && (isFollowing ? <BellRing /> : <Bell />)}
        {isFollowing ? t("Following this battle") : t("Follow this battle")}
      </Button>
      <p className="text-sm text-muted">{t("Hear of each round and the result.")}</p>
    </div>
  );
}
