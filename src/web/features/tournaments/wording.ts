import type { TournamentSummary } from "../../../contract/api/tournaments.ts";
import type { Format } from "../../../contract/stages.ts";
import { nameGroup } from "../../../contract/stages.ts";
import {
  ADMISSIONS,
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
  cancelled: t("Cancelled|tournament"),
};

export const ADMISSION_TEXTS: Record<Admission, { label: string; hint: string }> = {
  link: { label: t("Anyone"), hint: t("Anyone can enter until the places are taken.") },
  approval: { label: t("By approval"), hint: t("People ask to enter, and the host decides.") },
  invitation: { label: t("By invitation"), hint: t("Only people whom the host invites can enter.") },
};

export const ADMISSION_OPTIONS = ADMISSIONS.map((value) => ({ value, label: ADMISSION_TEXTS[value].label }));

export const groupName = (group: number) => t("Group {letter}", { letter: nameGroup(group) });

export const FORMAT_HINTS: Record<Format, string> = {
  qualifier: t("Each entrant sends one clip, and the entries are ranked."),
  groups: t("Everyone in a group meets everyone else once."),
  swiss: t("Each round pairs those with like points, and nobody is knocked out."),
  knockout: t("One loss puts you out."),
  double: t("A first loss drops you to the lower bracket, and a second puts you out."),
};

/** What a contested final pays, with the fees of those who have entered so far. */
export const payoutOf = (tournament: TournamentSummary) => divideFinal(tournament, tournament.entered, "win");

export const hasEnded = ({ status }: Pick<TournamentSummary, "status">) =>
  !hasNotStarted(status) && status !== "running";

export const placeText = (place: number) =>
  t("{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", { place });

export const timeZoneName = () =>
  servedFacts() ? "UTC" : Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " ");
