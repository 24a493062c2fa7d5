import type { Tournament, TournamentSummary } from "../../../contract/api/tournaments.ts";
import {
  type Admission,
  divideFinal,
  hasNotStarted,
  type TournamentStatus,
} from "../../../contract/tournaments.ts";
import { plural } from "../../lib/format.ts";
import { servedFacts } from "../../lib/hydration.ts";

export const STATUS_LABELS: Record<TournamentStatus, string> = {
  open: "Taking entries",
  seeded: "Draw is out",
  running: "Under way",
  completed: "Finished",
  cancelled: "Cancelled",
};

export const ADMISSION_TEXTS: Record<Admission, { label: string; hint: string }> = {
  link: { label: "Anyone", hint: "Anyone can enter until the places are taken." },
  approval: { label: "By approval", hint: "People ask to enter, and the host decides." },
  invitation: { label: "By invitation", hint: "Only people whom the host invites can enter." },
};

export function fieldText({ status, entered, size }: TournamentSummary): string {
  return status === "open" ? `${entered} of ${size} places taken` : plural(entered, "entrant");
}

/** What a contested final pays, with the fees of those who have entered so far. */
export const payoutOf = (tournament: TournamentSummary) => divideFinal(tournament, tournament.entered, "win");

export const hasEnded = ({ status }: TournamentSummary) => !hasNotStarted(status) && status !== "running";

export const roundName = ({ rounds }: Tournament, round: number) => rounds[round - 1]?.name ?? "";

export const timeZoneName = () =>
  servedFacts() ? "UTC" : Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " ");
