import type { Night } from "../../../../contract/api/tournaments-night.ts";
import { t } from "../../../../contract/words.ts";
import { useTitle } from "../../../lib/title.ts";
import { SiteBrand } from "../../../ui/SiteBrand.tsx";
import { Sticker } from "../../../ui/Sticker.tsx";
import { Scoreboard } from "../../battles/index.ts";
import { Board } from "./Board.tsx";
import { PerformerTimer, Staged, timerOf, useShownMatch } from "./parts.tsx";
import { RehearsalMark } from "./Rehearsal.tsx";
import { SponsorStrip } from "./SponsorStrip.tsx";
import { intervalText, matchNote } from "./wording.ts";

function Interval({ night }: { night: Night }) {
  useTitle(t("Scoreboard: {title}", { title: night.title }));
  return (
    <div className="stage flex animate-rise items-center gap-4 rounded-thumb px-5 py-3">
      <Sticker name={night.winner ? "trophy" : "microphone"} className="w-14" />
      <hgroup className="min-w-0 wrap-anywhere">
        <h1 className="text-lg font-extrabold text-muted">
          <bdi>{night.title}</bdi>
        </h1>
        <p className="display text-d2">{intervalText(night)}</p>
      </hgroup>
    </div>
  );
}

/** The night as a lower third, under the bracket between matches. It never shows the room's code, which would let a stream's viewers in. */
export function Overlay({ night }: { night: Night }) {
  const match = useShownMatch(night);
  return (
    <div className="mx-auto mt-auto flex w-full max-w-4xl flex-col gap-1.5">
      {!match && !night.winner && (
        <Board tournamentId={night.id} className="stage h-[68dvh] rounded-thumb p-4" />
      )}
      <RehearsalMark night={night} className="text-lg" />
      <div className="flex items-end justify-between gap-3 *:rounded-thumb *:px-3 *:py-1">
        <SiteBrand className="stage text-lg" />
        <SponsorStrip tournamentId={night.id} className="stage" />
      </div>
      {match ? (
        <Staged night={night} match={match} isQuiet>
          {(battle) => {
            const timer = timerOf(night, battle);
            return (
              <Scoreboard battle={battle}>
                {timer ? (
                  <PerformerTimer battle={battle} timer={timer} className="text-d2 text-fore" />
                ) : (
                  matchNote(night, battle)
                )}
              </Scoreboard>
            );
          }}
        </Staged>
      ) : (
        <Interval night={night} />
      )}
    </div>
  );
}
