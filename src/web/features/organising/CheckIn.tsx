import { useMutation } from "@tanstack/react-query";
import { CircleCheck } from "lucide-react";
import type { Tournament } from "../../../contract/api/tournaments.ts";
import { hasNotStarted } from "../../../contract/tournaments.ts";
import { t } from "../../../contract/words.ts";
import { api } from "../../lib/api.ts";
import { Row } from "../../ui/admin/rows.tsx";
import { Button } from "../../ui/Button.tsx";
import { Card } from "../../ui/Card.tsx";
import { Avatar } from "../../ui/Person.tsx";
import { useMe } from "../accounts/index.ts";

const takesCheckIn = ({ status, formats }: Tournament) => hasNotStarted(status) && formats[0] !== "qualifier";

function CheckInButton({ id, userId, small }: { id: number; userId: number; small?: boolean }) {
  const checkIn = useMutation({
    mutationFn: () => api("POST /api/tournaments/:id/entrants/:userId/check-in", { params: { id, userId } }),
    meta: { failure: t("Couldn't check in") },
  });
  return (
    <Button small={small} busy={checkIn.isPending} onClick={() => checkIn.mutate()} className="self-start">
      {t("Check in")}
    </Button>
  );
}

export function OwnCheckIn({ tournament }: { tournament: Tournament }) {
  const me = useMe();
  const own = tournament.entrants.find(({ user, state }) => user.id === me?.id && state === "entered");
  if (!own || !tournament.isCheckingIn || !takesCheckIn(tournament)) return null;
  return (
    <Card title={t("Check-in")}>
      <p role="status" className="flex items-center gap-2 font-semibold">
        {own.isCheckedIn && <CircleCheck className="text-success" />}
        {own.isCheckedIn ? t("You are checked in.") : t("Check in before the start, or you lose your place.")}
      </p>
      {!own.isCheckedIn && <CheckInButton id={tournament.id} userId={own.user.id} />}
    </Card>
  );
}

export function CheckInCard({ tournament }: { tournament: Tournament }) {
  const { id, isCheckingIn, entrants, entered } = tournament;
  const toggle = useMutation({
    mutationFn: (isOpen: boolean) =>
      api("PUT /api/tournaments/:id/check-in", { params: { id }, body: { isOpen } }),
    meta: { failure: t("Couldn't change check-in") },
  });
  if (!takesCheckIn(tournament)) return null;
  const absent = isCheckingIn
    ? entrants.filter(({ state, isCheckedIn }) => state === "entered" && !isCheckedIn)
    : [];
  const count = t("{count} of {entered} checked in", { count: entered - absent.length, entered });
  return (
    <Card title={t("Check-in")} aside={isCheckingIn ? count : undefined}>
      <p className="text-muted">
        {t(
          "Entrants are asked to confirm that they are coming. At the start, whoever hasn't loses their place, and any fee goes back.",
        )}
      </p>
      <ul className="divide-y divide-line empty:hidden">
        {absent.map(({ user }) => (
          <Row
            key={user.id}
            lead={<Avatar person={user} />}
            title={user.displayName}
            facts={`@${user.username}`}
            actions={<CheckInButton id={id} userId={user.id} small />}
          />
        ))}
      </ul>
      <Button
        variant={isCheckingIn ? "soft" : "solid"}
        busy={toggle.isPending}
        onClick={() => toggle.mutate(!isCheckingIn)}
        className="self-start"
      >
        {isCheckingIn ? t("Call off check-in") : t("Open check-in")}
      </Button>
    </Card>
  );
}
