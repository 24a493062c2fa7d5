import { useState } from "react";
import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Form } from "../../../ui/Field.tsx";
import { toLocalInput } from "../../battles/index.ts";
import { fromLocalInput } from "../form/draft.ts";
import { ScheduleFields } from "../form/ScheduleFields.tsx";
import { useTournamentChange } from "../queries.ts";

export function ScheduleDialog({
  tournament: { id, rounds },
  onClose,
}: {
  tournament: Tournament;
  onClose(): void;
}) {
  const saved = rounds.map(({ startsAt }) => (startsAt ? toLocalInput(startsAt) : ""));
  const [times, setTimes] = useState(saved);

  function send() {
    // An untouched time goes back to the second, since only that may lie in the past.
    const schedule = times.map((time, index) =>
      time === saved[index] ? (rounds[index]?.startsAt ?? null) : fromLocalInput(time),
    );
    return api("PUT /api/tournaments/:id/schedule", { params: { id }, body: { schedule } });
  }
  const save = useTournamentChange(send, { onDone: onClose });

  return (
    <Dialog
      title={t("Schedule")}
      description={t("Matches that have begun keep their times.")}
      holdsWork
      onClose={onClose}
    >
      <Form onSubmit={save.mutate} error={save.error}>
        <ScheduleFields rounds={times.length} times={times} onChange={setTimes} />
        <Button type="submit" busy={save.isPending}>
          {t("Save schedule")}
        </Button>
      </Form>
    </Dialog>
  );
}
