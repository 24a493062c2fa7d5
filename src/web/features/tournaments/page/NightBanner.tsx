import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { t } from "../../../../contract/words.ts";
import { tournamentPath } from "../../../lib/paths.ts";
import { ButtonLink } from "../../../ui/Button.tsx";
import { Sticker } from "../../../ui/Sticker.tsx";
import { allRoundsOf } from "../stages/stage-view.ts";
import { hasEnded } from "../wording.ts";

/** Leads organisers to the remote, and everyone else to the vote once a match is ready for the stage. */
export function NightBanner({ tournament }: { tournament: Tournament }) {
  const { isOrganiser, matches } = tournament;
  const isOn = isOrganiser
    ? allRoundsOf(tournament).some(({ onStage }) => onStage)
    : matches.some(({ onStage, battleId }) => onStage && battleId);
  if (!isOn || hasEnded(tournament)) return null;
  return (
    <section
      aria-label={t("On stage")}
      className="flex flex-wrap items-center gap-3 rounded-card bg-surface p-4"
    >
      <Sticker name="microphone" bare className="w-11" />
      <p className="flex-1 basis-48 font-bold">
        {isOrganiser
          ? t("Your phone runs the matches on stage. The remote has the links for the projector and OBS.")
          : t("One page follows every match on stage, with its vote.")}
      </p>
      <ButtonLink to={`${tournamentPath(tournament)}/${isOrganiser ? "remote" : "vote"}`}>
        {isOrganiser ? t("Open the remote") : t("Follow the night")}
      </ButtonLink>
    </section>
  );
}
