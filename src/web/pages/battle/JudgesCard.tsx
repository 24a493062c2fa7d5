import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { Battle, Entry } from "../../../contract/api/battle-shapes.ts";
import { t } from "../../../contract/words.ts";
import { useMe } from "../../features/accounts/index.ts";
import { isJudge, peoplesChoiceText } from "../../features/battles/index.ts";
import { api } from "../../lib/api.ts";
import { JUDGES_ID } from "../../lib/paths.ts";
import { apiQuery } from "../../lib/queries.ts";
import { rich } from "../../lib/rich.tsx";
import { toast } from "../../lib/toast.ts";
import { Badge } from "../../ui/Badge.tsx";
import { Button } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { ConfirmDialog } from "../../ui/Dialog.tsx";
import { Avatar, PersonName } from "../../ui/Person.tsx";

const nameOf = ({ entries }: Battle, entryId: number | null) =>
  entries.find(({ id }) => id === entryId)?.displayName ?? "";

function OwnPick({ battle }: { battle: Battle }) {
  const params = { id: battle.id };
  const { data: pick } = useQuery(apiQuery("GET /api/battles/:id/pick", { params }));
  const [considered, consider] = useState<Entry | null>(null);
  const send = useMutation({
    mutationFn: (entryId: number) => api("POST /api/battles/:id/pick", { params, body: { entryId } }),
    onSuccess: () =>
      toast({ title: t("Your pick is in"), description: t("It stays secret until voting ends.") }),
    onSettled: () => consider(null),
    meta: { failure: t("Your pick wasn't counted") },
  });
  if (pick?.entryId) {
    return (
      <p className="font-bold">
        {rich("You picked <bdi>{name}</bdi>. It shows to everyone when voting ends.", {
          bdi: <bdi />,
          name: nameOf(battle, pick.entryId),
        })}
      </p>
    );
  }
  return (
    <div className="flex flex-wrap gap-2 *:flex-1">
      <p className="basis-full! font-bold">{t("You are a judge. Watch both clips, then pick the winner.")}</p>
      {battle.entries.map((entry) => (
        <Button key={entry.id} onClick={() => consider(entry)}>
          <span className="max-w-48 truncate">
            {rich("Pick <bdi>{name}</bdi>", { bdi: <bdi />, name: entry.displayName })}
          </span>
        </Button>
      ))}
      {considered && (
        <ConfirmDialog
          title={t("Pick {name}?", { name: considered.displayName })}
          description={t(
            "You pick once for the whole battle. It is final, and is published under your name when voting ends.",
          )}
          confirmLabel={t("Confirm pick")}
          harmless
          busy={send.isPending}
          onConfirm={() => send.mutate(considered.id)}
          onClose={() => consider(null)}
        />
      )}
    </div>
  );
}

function standingOf(battle: Battle, { hasPicked, entryId }: Battle["judges"][number]): string {
  if (entryId) return t("Picked {name}", { name: nameOf(battle, entryId) });
  if (battle.isActive) return hasPicked ? t("Has picked") : t("Deciding");
  return battle.liveAt ? t("No pick") : t("Judge");
}

function summary(battle: Battle): string | undefined {
  if (battle.cancelReason || battle.outcome === "walkover") return undefined;
  if (battle.outcome) return peoplesChoiceText(battle);
  return t("Their picks decide. If those who pick are level, the crowd does.");
}

export function JudgesCard({ battle }: { battle: Battle }) {
  const me = useMe();
  return (
    <Card id={JUDGES_ID} title={t("Judges")} aside={summary(battle)}>
      <ul className="grid gap-x-8 gap-y-3 lg:grid-cols-3">
        {battle.judges.map((judge) => (
          <li key={judge.user.id} className="flex min-w-0 items-center gap-3">
            <Avatar person={judge.user} />
            <PersonName person={judge.user} className="me-auto" />
            <Badge>
              <span className="max-w-36 truncate">{standingOf(battle, judge)}</span>
            </Badge>
          </li>
        ))}
      </ul>
      {battle.isActive && isJudge(battle, me?.id) && <OwnPick battle={battle} />}
    </Card>
  );
}
