// What someone can do about a role that the host has named them to.

import { useMutation } from "@tanstack/react-query";
import { hasRole } from "../../../contract/accounts.ts";
import type { Tournament } from "../../../contract/api/tournaments.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { Button } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { useMe } from "../accounts/index.ts";
import { hasEnded } from "../tournaments/index.ts";

export function CohostInvitation({ tournament: { id, host, invitedCohosts } }: { tournament: Tournament }) {
  const me = useMe();
  const answer = useMutation({
    mutationFn: (accepts: boolean) =>
      accepts
        ? api("POST /api/tournaments/:id/organisers/accept", { params: { id } })
        : api("DELETE /api/tournaments/:id/organisers/:userId", { params: { id, userId: me?.id ?? 0 } }),
    meta: { failure: t("That didn't go through") },
  });
  if (!me || !invitedCohosts.some((person) => person.id === me.id)) return null;
  const control = (accepts: boolean) => ({
    busy: answer.isPending && answer.variables === accepts,
    disabled: answer.isPending && answer.variables !== accepts,
    onClick: () => answer.mutate(accepts),
  });
  return (
    <Card title={t("Be a co-host?")}>
      <p className="wrap-anywhere">
        {t("@{username} asks you to help run this tournament. A co-host has no vote in it.", {
          username: host.username,
        })}
        {hasRole(me.role, "moderator") &&
          ` ${t("You could no longer rule on it as a moderator, even after stepping down.")}`}
      </p>
      <div className="flex gap-2">
        <Button {...control(true)}>{t("Accept")}</Button>
        <Button {...control(false)} variant="soft">
          {t("Decline")}
        </Button>
      </div>
    </Card>
  );
}

export function OwnJudging({ tournament }: { tournament: Tournament }) {
  const me = useMe();
  const { id, stages } = tournament;
  const hasWorkLeft = stages.some(
    ({ status, judges }) =>
      (status === "waiting" || status === "running") && judges.some((judge) => judge.id === me?.id),
  );
  if (!hasWorkLeft || hasEnded(tournament)) return null;
  return (
    <Card title={t("Can't judge it?")}>
      <p className="text-muted">
        {t("The host named you a judge. If you step down, you vote like anyone else.")}
      </p>
      <div>
        <ConfirmButton
          small
          label={t("Step down")}
          question={t("Step down as a judge?")}
          consequence={t("The picks and scores that you have given stand, and the organisers are told.")}
          act={() => api("DELETE /api/tournaments/:id/judges/me", { params: { id } })}
        />
      </div>
    </Card>
  );
}
