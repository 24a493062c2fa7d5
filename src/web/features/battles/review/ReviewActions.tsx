import { useMutation } from "@tanstack/react-query";
import { Check } from "lucide-react";
import { useState } from "react";
import type { Battle, Entry } from "../../../../contract/api/battle-shapes.ts";
import { formatCredits } from "../../../../contract/credits.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { Button } from "../../../ui/Button.tsx";
import { useArena } from "../../arenas/index.ts";
import { nameOrHandle } from "../names.ts";
import { DisputeDialog } from "./DisputeDialog.tsx";

interface EntrantActionsProps {
  battle: Battle;
  entry: Entry;
  hasDisputed: boolean;
}

export function EntrantActions({ battle: { id }, entry, hasDisputed }: EntrantActionsProps) {
  const [isDisputing, setDisputing] = useState(false);
  const accept = useMutation({
    mutationFn: () => api("POST /api/battles/:id/accept", { params: { id } }),
    meta: { failure: t("Couldn't accept the result") },
  });
  return (
    <div className="flex flex-wrap gap-2 *:flex-1">
      <Button busy={accept.isPending} onClick={() => accept.mutate()}>
        <Check /> {entry.disputeHoldsUntil ? t("Drop dispute and accept") : t("Accept result")}
      </Button>
      {!hasDisputed && (
        <Button variant="soft" onClick={() => setDisputing(true)}>
          {t("Dispute")}
        </Button>
      )}
      {isDisputing && <DisputeDialog battleId={id} onClose={() => setDisputing(false)} />}
    </div>
  );
}

export function BonusAward({ battle }: { battle: Battle }) {
  const { id, bonus, entries } = battle;
  const arena = useArena(battle.arena);
  const award = useMutation({
    mutationFn: (entryId: number) =>
      api("POST /api/battles/:id/bonus", { params: { id }, body: { entryId } }),
    meta: { failure: t("Couldn't award the bonus") },
  });
  return (
    <fieldset className="flex min-w-0 flex-wrap gap-2 *:flex-1">
      <legend className="mb-2 font-bold">
        {t("{bonus}: award {credits}, for good, to", {
          bonus: arena.bonus,
          credits: formatCredits(bonus),
        })}
      </legend>
      {entries.map((entry) => (
        <Button
          key={entry.id}
          variant="outline"
          busy={award.isPending}
          onClick={() => award.mutate(entry.id)}
        >
          <bdi className="max-w-40 truncate">{nameOrHandle(battle, entry)}</bdi>
        </Button>
      ))}
    </fieldset>
  );
}
