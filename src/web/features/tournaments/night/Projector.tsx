import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import type { Night } from "../../../../contract/api/tournaments-night.ts";
import { t } from "../../../../contract/words.ts";
import { tournamentPath } from "../../../lib/paths.ts";
import { siteName } from "../../../lib/site-name.ts";
import { useTitle } from "../../../lib/title.ts";
import { SiteLogo } from "../../../ui/SiteLogo.tsx";
import { Clock, Invitation, Matchup, resultOf } from "../../battles/index.ts";
import { Board } from "./Board.tsx";
import { Champion } from "./Champion.tsx";
import { PerformerTimer, Staged, timerOf, useShownMatch } from "./parts.tsx";
import { RehearsalMark } from "./Rehearsal.tsx";
import { SponsorStrip } from "./SponsorStrip.tsx";
import { intervalText, matchNote } from "./wording.ts";

function Interval({ night }: { night: Night }) {
  return (
    <div className="flex w-full min-w-0 flex-1 flex-col justify-center gap-5">
      <Board tournamentId={night.id} className="min-h-80 flex-1" />
      <p className="display text-balance rounded-card bg-surface p-5 text-center text-d1 wrap-anywhere md:text-d2">
        {intervalText(night)}
      </p>
    </div>
  );
}

function Performance({ night, battle }: { night: Night; battle: Battle }) {
  const timer = timerOf(night, battle);
  return (
    <Matchup battle={battle}>
      {timer ? (
        <PerformerTimer battle={battle} timer={timer} className="text-d3 md:text-d5" />
      ) : (
        matchNote(night, battle)
      )}
    </Matchup>
  );
}

/** Follows the whole night. Its code stays in one place throughout, so latecomers can always scan. */
export function Projector({ night }: { night: Night }) {
  const { id, title, winner, current } = night;
  useTitle(t("Big screen: {title}", { title }));
  const match = useShownMatch(night);
  return (
    <>
      <RehearsalMark night={night} className="text-xl md:-mt-6" />
      <header className="flex min-h-24 items-center justify-between gap-6">
        <SiteLogo className="h-16 max-w-40 max-md:hidden" />
        <hgroup className="me-auto min-w-0 wrap-anywhere">
          <p className="text-xl font-bold text-muted">
            {[siteName.use(), match?.name].filter(Boolean).join(" · ")}
          </p>
          <h1 className="display text-d2 md:text-d3">
            <bdi>{title}</bdi>
          </h1>
        </hgroup>
        <SponsorStrip tournamentId={id} className="flex-1 text-xl" />
        {match && (
          <Staged night={night} match={match} isQuiet>
            {(battle) => <Clock battle={battle} className="text-d2 md:text-d4" />}
          </Staged>
        )}
      </header>
      {winner ? (
        <Champion winner={winner}>
          {current?.winnerUserId === winner.id && (
            <Staged night={night} match={current} isQuiet>
              {(battle) => (
                <p className="text-d1 font-bold">{matchNote(night, battle) ?? resultOf(battle)?.detail}</p>
              )}
            </Staged>
          )}
        </Champion>
      ) : (
        <div className="flex flex-1 gap-8 max-lg:flex-col max-lg:items-center">
          {match ? (
            <Staged night={night} match={match}>
              {(battle) => <Performance night={night} battle={battle} />}
            </Staged>
          ) : (
            <Interval night={night} />
          )}
          <Invitation
            heading={t("Scan to vote")}
            path={`${tournamentPath(night)}/vote`}
            label={t("QR code for the vote")}
            room={
              night.stageVoters === "room" ? { call: "GET /api/tournaments/:id/room-code", id } : undefined
            }
          />
        </div>
      )}
    </>
  );
}
