import { useMutation } from "@tanstack/react-query";
import { BellRing, CalendarClock, ListOrdered, UserPlus } from "lucide-react";
import { useState } from "react";
import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { hasNotStarted, TOURNAMENT_LIMITS } from "../../../../contract/tournaments.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { lazyNamed } from "../../../lib/lazy.tsx";
import { toast } from "../../../lib/toast.ts";
import { Button } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { ConfirmButton } from "../../../ui/ConfirmButton.tsx";
import { qualifierOf } from "../stages/stage-view.ts";
import { adviceFor, startWarning } from "./advice.ts";

const DIALOGS = {
  roster: lazyNamed("RosterDialog", () => import("./RosterDialog.tsx")),
  seeds: lazyNamed("SeedsDialog", () => import("./SeedsDialog.tsx")),
  schedule: lazyNamed("ScheduleDialog", () => import("./ScheduleDialog.tsx")),
};

export function CancelButton({ tournament: { id } }: { tournament: Tournament }) {
  async function cancel() {
    await api("POST /api/tournaments/:id/cancel", { params: { id } });
    toast({ title: t("Tournament cancelled"), description: t("Everyone in it has been told.") });
  }
  return (
    <ConfirmButton
      label={t("Cancel tournament")}
      question={t("Cancel this tournament?")}
      consequence={t("It ends with no champion, and all fees and prizes go back. This can't be undone.")}
      act={cancel}
    />
  );
}

function RemindButton({ tournament: { id, entrants } }: { tournament: Tournament }) {
  const missing = entrants.filter(({ needsClip }) => needsClip).length;
  const remind = useMutation({
    mutationFn: () => api("POST /api/tournaments/:id/remind", { params: { id } }),
    onSuccess: () =>
      toast({ title: t("Reminded"), description: t("Nobody gets more than one reminder from you a day.") }),
    meta: { failure: t("Couldn't send the reminder") },
  });
  if (missing === 0) return null;
  return (
    <Button variant="soft" busy={remind.isPending} onClick={() => remind.mutate()}>
      <BellRing /> {t("Remind {missing, plural, one {# entrant} other {# entrants}}", { missing })}
    </Button>
  );
}

export function HostCard({ tournament }: { tournament: Tournament }) {
  const { id, status, entered } = tournament;
  const [open, setOpen] = useState<keyof typeof DIALOGS | null>(null);
  const OpenDialog = open && DIALOGS[open];
  const mayStart = hasNotStarted(status) && entered >= TOURNAMENT_LIMITS.minSize;
  const qualifier = qualifierOf(tournament);
  const { headline, notes } = adviceFor(tournament);

  return (
    <Card title={t("Host's desk")}>
      <div className="flex flex-col gap-1.5">
        <p className="display text-d1 lg:text-d2">{headline}</p>
        {notes.map((note) => (
          <p key={note} className="text-muted wrap-anywhere lg:text-lg">
            {note}
          </p>
        ))}
      </div>
      <div className="mt-auto flex flex-wrap gap-2 max-sm:*:grow max-sm:*:px-3">
        {status === "open" && (
          <Button variant={mayStart ? "soft" : "solid"} onClick={() => setOpen("roster")}>
            <UserPlus /> {t("Invite people")}
          </Button>
        )}
        {mayStart && !qualifier && (
          <Button variant="soft" onClick={() => setOpen("seeds")}>
            <ListOrdered /> {status === "open" ? t("Make the draw") : t("Change seeds")}
          </Button>
        )}
        <Button variant="soft" onClick={() => setOpen("schedule")}>
          <CalendarClock /> {t("Edit schedule")}
        </Button>
        <RemindButton tournament={tournament} />
        {mayStart && (
          <ConfirmButton
            variant="solid"
            label={qualifier ? t("Close entries") : t("Start tournament")}
            question={t("Start with {entered, plural, one {# entrant} other {# entrants}}?", { entered })}
            consequence={startWarning(tournament)}
            act={() => api("POST /api/tournaments/:id/start", { params: { id } })}
          />
        )}
      </div>
      {OpenDialog && <OpenDialog tournament={tournament} onClose={() => setOpen(null)} />}
    </Card>
  );
}
