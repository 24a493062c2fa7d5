// What a rehearsal adds to the night's views.
import { useMutation } from "@tanstack/react-query";
import { clsx } from "clsx";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import type { Night } from "../../../../contract/api/tournaments-night.ts";
import type { Side } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import { api } from "../../../lib/api.ts";
import { Card } from "../../../ui/Card.tsx";
import { whenSignedIn } from "../../accounts/index.ts";
import type { Voting } from "../../battles/index.ts";
import { hasEnded } from "../wording.ts";
import { CueButton } from "./CueButton.tsx";
import { rehearse, voteInRehearsal } from "./cues.ts";
import { pairText } from "./wording.ts";

export function RehearsalMark({ night: { rehearsal }, className }: { night: Night; className?: string }) {
  if (!rehearsal) return null;
  return (
    <p
      role="note"
      className={clsx("rounded-thumb bg-fire px-4 py-2 text-center font-bold text-ink", className)}
    >
      <strong className="display pe-2 text-[1.4em]">{t("Rehearsal")}</strong>{" "}
      {rehearsal.judges.length > 0
        ? t("No vote or result is kept. A pick is made up for any judge who gives none.")
        : t("No vote or result is kept.")}
    </p>
  );
}

/** The cue that leads into the sample match, or on from it. */
export function RehearsalCall({ night }: { night: Night }) {
  const [match] = night.waiting;
  const step = night.rehearsal?.step;
  if (step === "ready" && match)
    return (
      <CueButton
        isMain
        label={t("Call {pair}", { pair: pairText(match) })}
        cue={() => rehearse(night, { step: "called" })}
      />
    );
  if (step === "result")
    return (
      <CueButton isMain label={t("Show the bracket")} cue={() => rehearse(night, { step: "bracket" })} />
    );
  if (step === "bracket")
    return (
      <CueButton isMain label={t("Show the champion")} cue={() => rehearse(night, { step: "champion" })} />
    );
  return null;
}

export function RehearsalSwitch({ night }: { night: Night }) {
  if (hasEnded(night)) return null;
  if (night.rehearsal)
    return (
      <CueButton
        isMain={night.rehearsal.step === "champion"}
        label={t("End the rehearsal")}
        cue={() => api("DELETE /api/tournaments/:id/rehearsal", { params: { id: night.id } })}
      />
    );
  // Beside a match's own cues, a stray tap would take it off the screens.
  if (night.current && !night.current.decision) return null;
  return (
    <Card title={t("Sound check")}>
      <p className="text-muted">
        {t("Run a sample match on the real screens and phones. Nothing is kept, and nobody is notified.")}
      </p>
      <CueButton label={t("Rehearse")} cue={() => rehearse(night, { step: "ready" })} />
    </Card>
  );
}

export function useRehearsalVoting(night: Night, { isActive }: Battle): Voting {
  const cast = useMutation({
    mutationFn: (side: Side) => voteInRehearsal(night, side),
    meta: { failure: t("Vote Failed") },
  });
  function currentState(): Voting["state"] {
    if (cast.data) return "voted";
    if (!isActive) return "closed";
    return cast.isPending ? "sending" : "open";
  }
  const state = currentState();
  return {
    state,
    pick: cast.data?.side ?? (cast.isPending ? cast.variables : null),
    secondsToWatch: 0,
    earlyBallot: () => undefined,
    vote(side) {
      if (state !== "open") return;
      if (night.stageVoters === "members")
        whenSignedIn(t("Only members vote here."), () => cast.mutate(side));
      else cast.mutate(side);
    },
  };
}
