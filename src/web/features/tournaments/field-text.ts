import type { TournamentSummary } from "../../../contract/api/tournaments.ts";
import { t } from "../../../contract/words.ts";

/** Apart from the other wording, which would bring the rules of tournaments to Home. */
export function fieldText({ status, entered, size }: TournamentSummary): string {
  return status === "open"
    ? t("{entered} of {size} places taken", { entered, size })
    : t("{entered, plural, one {# entrant} other {# entrants}}", { entered });
}
