// What hosts, entrants and moderators can do to a battle.

import { useMutation } from "@tanstack/react-query";
import { Repeat } from "lucide-react";
import { useNavigate } from "react-router";
import { hasRole } from "../../../contract/accounts.ts";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { isBeforeStart } from "../../../contract/battles.ts";
import { t } from "../../../contract/words.ts";
import { useMe } from "../../features/accounts/index.ts";
import { useArena } from "../../features/arenas/index.ts";
import { entryBy, ModeratorButtons } from "../../features/battles/index.ts";
import { api } from "../../lib/api.ts";
import { useFeatures } from "../../lib/features.tsx";
import { battlePath } from "../../lib/paths.ts";
import { Button, ButtonLink } from "../../ui/Button.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";

function Leave({ battle: { id, status, entryFee } }: { battle: Battle }) {
  const onlyIfOpen = status === "open";
  const act = () => api("POST /api/battles/:id/withdraw", { params: { id }, body: { onlyIfOpen } });
  // Keyed, so that an open question closes if the battle starts and its answer would mean more.
  return onlyIfOpen ? (
    <ConfirmButton
      key="open"
      label={t("Withdraw|oneself")}
      question={t("Leave this battle?")}
      consequence={
        entryFee
          ? t("Nothing goes on your record, and someone else can enter. Your fee comes back.")
          : t("Nothing goes on your record, and someone else can enter.")
      }
      act={act}
    />
  ) : (
    <ConfirmButton
      key={status}
      label={t("Forfeit")}
      question={t("Forfeit this battle?")}
      consequence={
        entryFee
          ? t("Your opponent wins at once, and you lose your fee. This can't be undone.")
          : t("Your opponent wins at once. This can't be undone.")
      }
      act={act}
    />
  );
}

function Rematch({ battle }: { battle: Battle }) {
  const { archived } = useArena(battle.arena);
  const { live } = useFeatures();
  const navigate = useNavigate();
  const rematch = useMutation({
    mutationFn: () => api("POST /api/battles/:id/rematch", { params: { id: battle.id } }),
    onSuccess(created) {
      navigate(battlePath(created));
    },
    meta: { failure: t("Couldn't start a rematch") },
  });
  if (archived || (battle.streamed && !live)) return null;
  return (
    <Button busy={rematch.isPending} onClick={() => rematch.mutate()}>
      <Repeat /> {t("Rematch")}
    </Button>
  );
}

export function BattleActions({ battle }: { battle: Battle }) {
  const me = useMe();
  const { id, status, rematchId } = battle;
  if (rematchId) {
    return (
      <ButtonLink to={battlePath({ id: rematchId })}>
        <Repeat /> {t("Go to the rematch")}
      </ButtonLink>
    );
  }
  if (!me || status === "cancelled") return null;

  const isHost = battle.host?.id === me.id;
  const isEntrant = entryBy(battle, me.id) !== undefined;
  const isMatch = battle.tournamentId !== null;
  const mayRematch = status === "completed" && (isHost || isEntrant) && !isMatch;
  const mayLeave = isEntrant && ((isBeforeStart(status) && !battle.answer) || status === "live");
  const mayCancel = isHost && isBeforeStart(status) && !isMatch;
  return (
    <>
      {mayRematch && <Rematch battle={battle} />}
      {mayLeave && <Leave battle={battle} />}
      {hasRole(me.role, "moderator") && <ModeratorButtons battle={battle} />}
      {mayCancel && (
        <ConfirmButton
          label={t("Cancel battle")}
          question={t("Cancel this battle?")}
          consequence={t("It ends with no winner, and any credits go back. This can't be undone.")}
          act={() => api("POST /api/battles/:id/cancel", { params: { id } })}
        />
      )}
    </>
  );
}
