import { useState } from "react";
import { entrantHandle } from "../../../../contract/accounts.ts";
import type { Match, Tournament } from "../../../../contract/api/tournaments.ts";
import { isTable } from "../../../../contract/stages.ts";
import { TOURNAMENT_LIMITS } from "../../../../contract/tournaments.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { Button } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { SelectField } from "../../../ui/Field.tsx";
import { findEntrant, ResumeButton } from "../../tournaments/index.ts";
import { ActDialog } from "./ActDialog.tsx";

interface DialogProps {
  tournament: Tournament;
  onClose(): void;
}

const DRAW = 0;
const CHOOSE = { value: "", label: t("Choose") };

const keyOf = ({ round, slot }: Match) => `${round}:${slot}`;
function nameOf(tournament: Tournament, userId?: number | null): string {
  const entrant = findEntrant(tournament, userId);
  return entrant ? entrantHandle(entrant.user, entrant.crewName) : "";
}

/** Those of the current stage that have both their sides. */
const settable = ({ matches, currentStage }: Tournament) =>
  matches.filter(({ stage, userIds }) => stage === currentStage && userIds.length === 2);

function ResultDialog({ tournament, onClose }: DialogProps) {
  const { id, currentStage: stage, formats } = tournament;
  const [[key, winner], choose] = useState(["", ""]);
  const matches = settable(tournament);
  const match = matches.find((each) => keyOf(each) === key);
  const describe = ({ name, sides, winnerUserId }: Match) => {
    const values = { name, first: nameOf(tournament, sides[0]), second: nameOf(tournament, sides[1]) };
    return winnerUserId
      ? t("{name}: {first} v {second}, won by {winner}", {
          ...values,
          winner: nameOf(tournament, winnerUserId),
        })
      : t("{name}: {first} v {second}", values);
  };
  const winners = [
    ...(match?.userIds ?? []).map((userId) => ({ value: String(userId), label: nameOf(tournament, userId) })),
    ...(isTable(formats[stage] ?? "knockout") ? [{ value: String(DRAW), label: t("Draw") }] : []),
  ];
  const [round = 0, slot = 0] = key.split(":").map(Number);
  return (
    <ActDialog
      title={t("Set the result")}
      description={t(
        "Its voting ends, and it is marked as yours. A correction calls off any match that followed from the old result.",
      )}
      act={(reason) =>
        api("PUT /api/tournaments/:id/result", {
          params: { id },
          body: { stage, round, slot, winnerUserId: Number(winner) || null, reason },
        })
      }
      onClose={onClose}
    >
      <SelectField
        name="match"
        label={t("Match")}
        options={[CHOOSE, ...matches.map((each) => ({ value: keyOf(each), label: describe(each) }))]}
        value={key}
        onChange={(next) => choose([next, ""])}
        required
      />
      <SelectField
        name="winnerUserId"
        label={t("Winner|who")}
        options={[CHOOSE, ...winners]}
        value={winner}
        onChange={(next) => choose([key, next])}
        required
      />
    </ActDialog>
  );
}

function RemovalDialog({ tournament: { id, entrants }, onClose }: DialogProps) {
  const [userId, setUserId] = useState("");
  const stillIn = entrants
    .filter(({ state, isOut }) => state === "entered" && !isOut)
    .map(({ user }) => ({ value: String(user.id), label: `@${user.username}` }));
  return (
    <ActDialog
      title={t("Remove an entrant")}
      description={t("They forfeit every match that they have left. This can't be undone.")}
      act={(reason) =>
        api("POST /api/tournaments/:id/entrants/:userId/remove", {
          params: { id, userId: Number(userId) },
          body: { reason },
        })
      }
      onClose={onClose}
    >
      <SelectField
        name="userId"
        label={t("Entrant")}
        options={[CHOOSE, ...stillIn]}
        value={userId}
        onChange={setUserId}
        required
      />
    </ActDialog>
  );
}

function PauseDialog({ tournament: { id }, onClose }: DialogProps) {
  return (
    <ActDialog
      title={t("Pause the tournament")}
      description={t(
        "Live matches play on, but none opens and no deadline passes. It resumes by itself after {days} days.",
        { days: TOURNAMENT_LIMITS.pauseDays },
      )}
      act={(reason) => api("POST /api/tournaments/:id/pause", { params: { id }, body: { reason } })}
      onClose={onClose}
    />
  );
}

const DIALOGS = { result: ResultDialog, removal: RemovalDialog, pause: PauseDialog };

export function PlayCard({ tournament }: { tournament: Tournament }) {
  const { id, status, pausedAt, mayRuleByHand } = tournament;
  const [open, setOpen] = useState<keyof typeof DIALOGS | null>(null);
  const OpenDialog = open && DIALOGS[open];
  const isRunning = status === "running";
  const button = (dialog: keyof typeof DIALOGS, label: string) => (
    <Button variant="soft" onClick={() => setOpen(dialog)}>
      {label}
    </Button>
  );
  return (
    <Card title={t("Step in")}>
      <p className="text-muted">
        {mayRuleByHand
          ? t("Each of these is listed in the public log, with your reason.")
          : t(
              "Credits are at stake, or an organiser competes, so only votes, judges and moderators decide who goes on.",
            )}
      </p>
      <div className="flex flex-wrap gap-2 empty:hidden max-sm:*:grow">
        {isRunning && !pausedAt && button("pause", t("Pause"))}
        {pausedAt && <ResumeButton id={id} />}
        {mayRuleByHand && settable(tournament).length > 0 && button("result", t("Enter or correct a result"))}
        {mayRuleByHand && isRunning && button("removal", t("Remove an entrant"))}
      </div>
      {OpenDialog && <OpenDialog tournament={tournament} onClose={() => setOpen(null)} />}
    </Card>
  );
}
