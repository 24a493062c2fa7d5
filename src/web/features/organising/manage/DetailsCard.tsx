import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { BATTLE_LIMITS } from "../../../../contract/battles.ts";
import { TOURNAMENT_LIMITS } from "../../../../contract/tournaments.ts";
import { t } from "../../../../contract/words.ts";
import { bindFields } from "../../../lib/fields.ts";
import { createSavedStore } from "../../../lib/store.ts";
import { Button } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { Form, SelectField, TextField } from "../../../ui/Field.tsx";
import { ADMISSION_OPTIONS, hasEnded } from "../../tournaments/index.ts";
import { useEdit } from "./use-edit.ts";

const shownOf = ({ title, description, rules, otherPrizes, size, admission }: Tournament) => ({
  ...{ title, description, rules, admission },
  otherPrizes: otherPrizes.join("\n"),
  size: String(size),
});
type Details = ReturnType<typeof shownOf>;

/** By tournament, only what was typed: it outlives a reload, and saving it undoes nothing that a co-host changed. */
const drafts = createSavedStore<Record<number, Partial<Details>>>("tournament-details", {});

export function DetailsCard({ tournament }: { tournament: Tournament }) {
  const { id, status, areTermsFrozen } = tournament;
  const typed = drafts.use()[id] ?? {};
  const keep = (details: Partial<Details>) => drafts.set({ ...drafts.get(), [id]: details });
  const { values, bind } = bindFields({ ...shownOf(tournament), ...typed }, (changes) =>
    keep({ ...typed, ...changes }),
  );
  const edit = useEdit(id, () => keep({}));
  const { size, otherPrizes, ...words } = typed;
  const save = () =>
    edit.mutate({
      ...words,
      size: size === undefined ? undefined : Number(size),
      otherPrizes: otherPrizes?.trimEnd().split("\n"),
    });

  return (
    <Card title={t("Details")}>
      <Form onSubmit={save} error={edit.error} fields={Object.keys(values)}>
        <TextField {...bind("title")} label={t("Title")} limit={BATTLE_LIMITS.titleLength} required />
        <TextField
          {...bind("description")}
          label={t("Description (optional)")}
          rows={2}
          limit={BATTLE_LIMITS.descriptionLength}
        />
        {!hasEnded(tournament) && (
          <>
            <TextField
              {...bind("rules")}
              label={t("Full rules (optional)")}
              rows={8}
              limit={TOURNAMENT_LIMITS.rulesLength}
              hint={t("They get a page of their own. Start a line with # for a heading, or - for a list.")}
            />
            <TextField
              {...bind("otherPrizes")}
              label={t("Prizes that aren't credits (optional)")}
              rows={3}
              hint={t("One line for each place, from first down.")}
            />
          </>
        )}
        {status === "open" && (
          <div className="grid grid-cols-[7rem_1fr] gap-3">
            <TextField
              {...bind("size")}
              label={t("Places")}
              type="number"
              inputMode="numeric"
              min={TOURNAMENT_LIMITS.minSize}
              required
            />
            <SelectField {...bind("admission")} label={t("Who can enter")} options={ADMISSION_OPTIONS} />
          </div>
        )}
        {areTermsFrozen && (
          <p className="text-sm text-muted">
            {t("People have joined, so each change is listed in the public log.")}
          </p>
        )}
        <Button type="submit" busy={edit.isPending} className="self-start">
          {t("Save details")}
        </Button>
      </Form>
    </Card>
  );
}
