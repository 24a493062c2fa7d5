import { clsx } from "clsx";
import { useEffect, useState } from "react";
import { t } from "../../../../contract/words.ts";
import { PauseButton, useAutoplay } from "../../../ui/autoplay.tsx";
import { useLiveTournament } from "../queries.ts";
import { currentStageOf } from "../stages/stage-view.ts";
import { Fitted } from "./Fitted.tsx";
import { sheetsOf } from "./sheets.tsx";

const SHEET_MS = 8_000;

/** The bracket or the tables between matches. What is too large for one screen takes turns. */
export function Board({ tournamentId, className }: { tournamentId: number; className: string }) {
  const { data: tournament } = useLiveTournament(tournamentId);
  const stage = tournament && currentStageOf(tournament);
  const sheets = stage ? sheetsOf(stage) : [];
  const autoplay = useAutoplay();
  const [turn, setTurn] = useState(0);
  const isTurning = autoplay.playing && sheets.length > 1;
  useEffect(() => {
    if (!isTurning) return;
    const timer = setInterval(() => setTurn((last) => last + 1), SHEET_MS);
    return () => clearInterval(timer);
  }, [isTurning]);

  const index = turn % sheets.length;
  const sheet = sheets[index];
  if (!sheet) return null;
  return (
    <div className={clsx("group flex flex-col gap-2", className)}>
      <div className="flex items-center gap-3 empty:hidden">
        {sheet.title && <h2 className="display text-d1">{sheet.title}</h2>}
        {sheets.length > 1 && (
          <p className="ms-auto flex items-center gap-3 text-xl font-bold text-muted tabular-nums">
            <PauseButton
              small
              autoplay={autoplay}
              className={clsx(isTurning && "opacity-0 focus-visible:opacity-100 group-hover:opacity-100")}
            />
            {t("{number} of {count}", { number: index + 1, count: sheets.length })}
          </p>
        )}
      </div>
      <Fitted className="flex-1">{sheet.content}</Fitted>
    </div>
  );
}
