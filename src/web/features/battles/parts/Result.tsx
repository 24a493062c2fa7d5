import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { Sticker } from "../../../ui/Sticker.tsx";
import { backedIn, winnerOf } from "../sides.ts";
import { backedText, guestVotesText, resultOf } from "../wording.ts";
import { CheckResultLink } from "./ballot-links.tsx";

/** Its live region is there from the start, so that a result is announced when it comes. */
export function Result({ battle }: { battle: Battle }) {
  const result = resultOf(battle);
  const backed = backedIn(battle);
  return (
    <div role="status" className="empty:sr-only">
      {result && (
        <div className="flex animate-rise items-center gap-3 rounded-thumb bg-surface p-3">
          <Sticker name={winnerOf(battle) ? "trophy" : "hourglass"} className="w-11" />
          <div className="min-w-0">
            <p className="display text-d1 wrap-anywhere">{result.headline}</p>
            <p className="text-muted">
              {result.detail} {battle.outcome && guestVotesText(battle)}
            </p>
            {backed && <p className="font-bold">{backedText(battle, backed)}</p>}
            <CheckResultLink battle={battle} />
          </div>
        </div>
      )}
    </div>
  );
}
