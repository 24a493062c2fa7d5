import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form } from "../../../ui/Field.tsx";
import { toLocalInput } from "../../battles/index.ts";
import { ScheduleFields } from "../form/ScheduleFields.tsx";
import { fromLocalInput } from "../form/stage-draft.ts";
import { stagesOf } from "../stages/stage-view.ts";

export function ScheduleDialog({ tournament, onClose }: { tournament: Tournament; onClose(): void }) {
  // By stage and round. An untouched time goes back to the second, since only that may lie in the past.
  const [edits, setEdits] = useState<Record<string, string>>({});
  const stages = stagesOf(tournament)
    .filter(({ status }) => status === "waiting" || status === "running")
    .map(({ index, format, rounds }) => ({
      key: index,
      format,
      rounds: rounds.map(({ name, startsAt }) => {
        const saved = startsAt ? toLocalInput(startsAt) : "";
        const time = edits[`${index}:${name}`] ?? saved;
        return { name, time, startsAt, wanted: time === saved ? startsAt : fromLocalInput(time) };
      }),
    }));

  const schedules = stages.map(({ key, rounds }) => ({
    stage: key,
    schedule: rounds.map(({ wanted }) => wanted),
  }));
  const save = useMutation({
    mutationFn: () =>
      api("PUT /api/tournaments/:id/schedule", {
        params: { id: tournament.id },
        body: { stages: schedules },
      }),
    onSuccess: onClose,
  });

  return (
    <Dialog
      title={t("Schedule")}
      description={t("Matches that have begun keep their times.")}
      holdsWork
      onClose={onClose}
    >
      <Form onSubmit={save.mutate} error={save.error}>
        <ScheduleFields
          stages={stages}
          onChange={(key, round, time) => setEdits({ ...edits, [`${key}:${round}`]: time })}
        />
        <Button type="submit" busy={save.isPending}>
          {t("Save schedule")}
        </Button>
      </Form>
    </Dialog>
  );
}
