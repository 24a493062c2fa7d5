import { useMutation } from "@tanstack/react-query";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import type { Decision } from "../../../../contract/api/review.ts";
import { REVIEW } from "../../../../contract/stakes.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { useFields } from "../../../lib/fields.ts";
import { formatDuration } from "../../../lib/format.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form, SelectField, TextField } from "../../../ui/Field.tsx";
import { useReview } from "./use-review.ts";

const ACTIONS: Record<Decision["action"], { label: string; effect: string }> = {
  uphold: {
    label: t("Let the result stand"),
    effect: t("It ends any dispute, and any hold for suspect votes."),
  },
  extend: {
    label: t("Extend voting"),
    effect: t("For time lost to a fault that left the site up. A window that has ended opens again."),
  },
  disqualify: {
    label: t("Disqualify an entrant"),
    effect: t(
      "It counts as a forfeit, and the opponent wins. Anyone can cast votes for an entrant, a rival too, so suspect votes alone are no ground for it.",
    ),
  },
  cancel: { label: t("Cancel the battle"), effect: t("There is no result, and every credit goes back.") },
};

const EXTENSIONS = [60, 300, 900, 3_600, 21_600, REVIEW.maxExtensionSeconds].map((value) => ({
  value,
  label: formatDuration(value),
}));

function possibleActions({ entries, liveAt }: Battle, isSuspect: boolean): Decision["action"][] {
  const bothStand = entries.filter((entry) => !entry.forfeited).length === 2;
  const isPossible = {
    uphold: isSuspect || entries.some((entry) => entry.disputeHoldsUntil),
    extend: bothStand && liveAt !== null,
    disqualify: entries.length === 2,
    cancel: true,
  };
  return (Object.keys(ACTIONS) as Decision["action"][]).filter((action) => isPossible[action]);
}

export function RulingDialog({ battle, onClose }: { battle: Battle; onClose(): void }) {
  const actions = possibleActions(battle, useReview(battle).data?.isSuspect ?? false);
  const entrants = battle.entries
    .filter((entry) => !entry.forfeited)
    .map((entry) => ({ value: entry.id, label: `${entry.displayName} (@${entry.username})` }));
  const { values, bind } = useFields({
    action: actions[0] ?? "cancel",
    entryId: entrants[0]?.value ?? 0,
    seconds: 900,
    reason: "",
  });
  const rule = useMutation({
    mutationFn: () => api("POST /api/battles/:id/rulings", { params: { id: battle.id }, body: values }),
    onSuccess: onClose,
  });

  return (
    <Dialog
      title={t("Moderate")}
      description={t("Your name, your ruling and its reason are public.")}
      holdsWork
      onClose={onClose}
    >
      <Form onSubmit={rule.mutate} error={rule.error} fields={["reason", "entryId", "seconds"]}>
        <SelectField
          {...bind("action")}
          label={t("Ruling")}
          options={actions.map((value) => ({ value, label: ACTIONS[value].label }))}
          hint={ACTIONS[values.action].effect}
        />
        {values.action === "disqualify" && (
          <SelectField {...bind("entryId")} label={t("Entrant")} options={entrants} />
        )}
        {values.action === "extend" && (
          <SelectField {...bind("seconds")} label={t("By")} options={EXTENSIONS} />
        )}
        <TextField {...bind("reason")} label={t("Reason")} rows={3} limit={REVIEW.reasonLength} />
        <Button type="submit" busy={rule.isPending}>
          {ACTIONS[values.action].label}
        </Button>
      </Form>
    </Dialog>
  );
}
