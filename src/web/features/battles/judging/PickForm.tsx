import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { Battle, Entry } from "../../../../contract/api/battle-shapes.ts";
import { BATTLE_LIMITS, leader, type Side } from "../../../../contract/battles.ts";
import { weightedTotal } from "../../../../contract/criteria.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { apiQuery } from "../../../lib/queries.ts";
import { rich } from "../../../lib/rich.tsx";
import { createSavedStore } from "../../../lib/store.ts";
import { toast } from "../../../lib/toast.ts";
import { Button } from "../../../ui/Button.tsx";
import { Segmented } from "../../../ui/Choice.tsx";
import { ConfirmDialog } from "../../../ui/Dialog.tsx";
import { TextField } from "../../../ui/Field.tsx";
import { isComplete, ScoreCard, type Scores } from "../../desk/index.ts";
import { nameOf, nameOrHandle } from "../names.ts";

type Draft = Record<Side, Scores> & { verdict: string };

const BLANK: Draft = { left: [], right: [], verdict: "" };
/** By battle, so that a locked screen or a reload loses no score. */
const drafts = createSavedStore<Record<number, Draft | undefined>>("picks", {});

export function SideChoice({
  battle,
  side,
  onChange,
}: {
  battle: Battle;
  side: Side;
  onChange(side: Side): void;
}) {
  const options = battle.entries.map((entry) => ({ value: entry.side, label: nameOrHandle(battle, entry) }));
  return <Segmented label={t("Entrant")} value={side} options={options} onChange={onChange} />;
}

/** The scores to send, and the entries that may be picked with them. None until every criterion is scored. */
function weigh({ criteria, entries }: Battle, { left, right }: Draft) {
  if (criteria.length === 0) return { choices: entries };
  if (!isComplete(criteria, left) || !isComplete(criteria, right)) return { choices: [] };
  const totals = { left: weightedTotal(criteria, left), right: weightedTotal(criteria, right) };
  return {
    scores: { left, right },
    totals,
    choices: entries.filter(({ side }) => side === (leader(totals) ?? side)),
  };
}

/** Stands in for the battle's own calls in a rehearsal. */
export interface Practice {
  /** Once picked. */
  entryId?: number;
  send(entry: Entry): Promise<unknown>;
}

interface Props {
  battle: Battle;
  practice?: Practice;
  /** The side that is being scored. */
  side: Side;
  onPicked?(): void;
}

/** A judge's scores, verdict and pick. It can be filled in before voting opens. */
export function PickForm({ battle, practice, side, onPicked }: Props) {
  const { id, criteria, entries, isActive } = battle;
  const { data: pick } = useQuery({
    ...apiQuery("GET /api/battles/:id/pick", { params: { id } }),
    enabled: !practice,
  });
  const draft = drafts.use()[id] ?? BLANK;
  const keep = (next?: Draft) => drafts.set({ ...drafts.get(), [id]: next });
  const { scores, totals, choices } = weigh(battle, draft);
  const [considered, consider] = useState<Entry | null>(null);
  const send = useMutation({
    mutationFn: (entry: Entry) =>
      practice?.send(entry) ??
      api("POST /api/battles/:id/pick", {
        params: { id },
        body: { entryId: entry.id, scores, verdict: draft.verdict },
      }),
    onSuccess() {
      toast({ title: t("Your pick is in"), description: t("It stays secret until voting ends.") });
      keep();
      onPicked?.();
    },
    onSettled: () => consider(null),
    meta: { failure: t("Your pick wasn't counted") },
  });

  const picked = entries.find((entry) => entry.id === (practice ?? pick)?.entryId);
  if (picked) {
    return (
      <p className="font-bold">
        {rich("You picked <bdi>{name}</bdi>. It shows to everyone when voting ends.", {
          bdi: <bdi />,
          name: nameOf(battle, picked),
        })}
      </p>
    );
  }
  const task =
    criteria.length > 0
      ? t("You are a judge. Score both, and the higher total is your pick.")
      : t("You are a judge. Watch both, then pick the winner.");
  return (
    <div className="flex flex-col gap-3">
      <p className="font-bold">{task}</p>
      {criteria.length > 0 && (
        <ScoreCard
          key={side}
          criteria={criteria}
          scores={draft[side]}
          onChange={(given) => keep({ ...draft, [side]: given })}
        />
      )}
      <TextField
        name="verdict"
        label={t("Your verdict (optional)")}
        hint={t("It is shown with the result.")}
        rows={2}
        limit={BATTLE_LIMITS.verdictLength}
        value={draft.verdict}
        onChange={(verdict) => keep({ ...draft, verdict })}
      />
      <p role="status" className="text-muted empty:hidden">
        {totals &&
          entries
            .map((entry) => t("{name}: {total}", { name: nameOf(battle, entry), total: totals[entry.side] }))
            .join(" · ")}
        {choices.length === 0 && t("Score both entrants to make your pick.")}
      </p>
      {!isActive && (
        <p className="text-muted">
          {battle.liveAt ? t("Voting has closed.") : t("You can send your pick once voting opens.")}
        </p>
      )}
      <div className="flex flex-wrap gap-2 *:flex-1 empty:hidden">
        {choices.map((entry) => (
          <Button key={entry.id} disabled={!isActive} onClick={() => consider(entry)}>
            <span className="max-w-48 truncate">
              {rich("Pick <bdi>{name}</bdi>", { bdi: <bdi />, name: nameOrHandle(battle, entry) })}
            </span>
          </Button>
        ))}
      </div>
      {considered && (
        <ConfirmDialog
          title={t("Pick {name}?", { name: nameOf(battle, considered) })}
          description={t(
            "You pick once for the whole battle. It is final, and is published under your name when voting ends.",
          )}
          confirmLabel={t("Confirm pick")}
          harmless
          busy={send.isPending}
          onConfirm={() => send.mutate(considered)}
          onClose={() => consider(null)}
        />
      )}
    </div>
  );
}

/** For the battle's own page, where the clips are above. */
export function OwnPick({ battle, practice }: Pick<Props, "battle" | "practice">) {
  const [side, setSide] = useState<Side>("left");
  return (
    <>
      {battle.criteria.length > 0 && <SideChoice battle={battle} side={side} onChange={setSide} />}
      <PickForm battle={battle} practice={practice} side={side} />
    </>
  );
}
