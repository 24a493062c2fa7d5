import { Timer } from "lucide-react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { t } from "../../../../contract/words.ts";
import { formatCompact } from "../../../lib/format.ts";
import { type Autoplay, PauseButton } from "../../../ui/autoplay.tsx";
import { StageCountdown } from "../../../ui/Time.tsx";
import { TimeLeft } from "../parts/BattleCard.tsx";
import { StatusBadge } from "../parts/StatusBadge.tsx";
import { roundLabel } from "../wording.ts";

/** A battle's badge, round and countdown, with the pause button for its clips. */
export function StatusLine({ battle, autoplay }: { battle: Battle; autoplay: Autoplay }) {
  const { isActive, totalRounds, liveViewers, roundEndsAt, entries } = battle;
  const liveNote =
    totalRounds > 1
      ? roundLabel(battle)
      : t("{liveViewers} watching", { liveViewers: formatCompact(liveViewers) });
  return (
    <div className="flex min-h-9 items-center gap-2.5">
      <StatusBadge battle={battle} />
      <p className="me-auto truncate text-sm font-semibold text-muted">
        {isActive ? liveNote : <TimeLeft battle={battle} />}
      </p>
      {isActive && roundEndsAt && (
        <p className="flex shrink-0 items-center gap-1.5">
          <Timer /> <StageCountdown until={roundEndsAt} />
        </p>
      )}
      {entries.some((entry) => entry.mediaUrl) && <PauseButton autoplay={autoplay} small />}
    </div>
  );
}
