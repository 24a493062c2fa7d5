import type { Tournament, TournamentSummary } from "../../../contract/api/tournaments.ts";
import {
  type Admission,
  divideFinal,
  hasNotStarted,
  type TournamentStatus,
} from "../../../contract/tournaments.ts";
import { t } from "../../../contract/words.ts";
import { servedFacts } from "../../lib/hydration.ts";

export const STATUS_LABELS: Record<TournamentStatus, string> = {
  open: t("Taking entries"),
  seeded: t("Draw is out"),
  running: t("Under way"),
  completed: t("Finished"),
  cancelled: t("Cancelled"),
};

export const ADMISSION_TEXTS: Record<Admission, { label: string; hint: string }> = {
  link: { label: t("Anyone"), hint: t("Anyone can enter until the places are taken.") },
  approval: { label: t("By approval"), hint: t("People ask to enter, and the host decides.") },
  invitation: { label: t("By invitation"), hint: t("Only people whom the host invites can enter.") },
};

export function fieldText({ status, entered, size }: TournamentSummary): string {
  return status === "open"
    ? t("{entered} of {size} places taken", { entered, size })
    : t("{entered, plural, one {# entrant} other {# entrants}}", { entered });
}

/** What a contested final pays, with the fees of those who have entered so far. */
export const payoutOf = (tournament: TournamentSummary) => divideFinal(tournament, tournament.entered, "win");

export const hasEnded = ({ status }: TournamentSummary) => !hasNotStarted(status) && status !== "running";

export const roundName = ({ rounds }: Tournament, round: number) => rounds[round - 1]?.name ?? "";

export const timeZoneName = () =>
  servedFacts() ? "UTC" : Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " ");
