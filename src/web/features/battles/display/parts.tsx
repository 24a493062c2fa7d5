// What the scoreboard and the big screen both show.

import { clsx } from "clsx";
import { EyeOff } from "lucide-react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { isBeforeStart, type Side } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import { isDisconnected } from "../../../lib/push-socket.ts";
import { rich } from "../../../lib/rich.tsx";
import { Badge } from "../../../ui/Badge.tsx";
import { Countdown } from "../../../ui/Time.tsx";
import { nameOrHandle } from "../names.ts";
import { SplitBar, sharesOf } from "../parts/Split.tsx";
import { StatusBadge } from "../parts/StatusBadge.tsx";
import { decidingPicks, entryOn, isHidingSplit, SIDE_LOOKS, winnerOf } from "../sides.ts";
import { peoplesChoiceText, resultOf, roundLabel, waitingText } from "../wording.ts";

/** On stage, a longer window is only a backstop: the host closes it by hand. */
const LONGEST_STAGE_COUNTDOWN = 15 * 60;

/** The status, over the time left to vote or until the start. */
export function Clock({ battle, className }: { battle: Battle; className: string }) {
  const startsAt = isBeforeStart(battle.status) ? battle.startsAt : null;
  const until = battle.isActive ? battle.roundEndsAt : startsAt;
  const isCounted = !battle.onStage || battle.roundSeconds <= LONGEST_STAGE_COUNTDOWN;
  return (
    <div className="flex shrink-0 flex-col items-center justify-center gap-1.5">
      {isDisconnected.use() ? <Badge>{t("Reconnecting...")}</Badge> : <StatusBadge battle={battle} />}
      {until && isCounted && <Countdown until={until} className={clsx("display", className)} />}
    </div>
  );
}

/** After a cancellation or a forfeit the votes decide nothing, and would show a loser ahead. */
const votesMatter = ({ cancelReason, outcome }: Battle) => !cancelReason && outcome !== "forfeit";

const unit = <span className="text-[max(0.3em,1rem)]" />;

/** What decides the battle for one side: its judges, its rounds won, or its share of the votes. */
export function Score({ battle, side, className }: { battle: Battle; side: Side; className: string }) {
  const picks = decidingPicks(battle);
  const shares = sharesOf(battle);
  const look = clsx("display shrink-0", className);
  if (!votesMatter(battle)) return null;
  if (picks)
    return (
      <p className={look}>
        {rich("{count, plural, one {# <unit>judge</unit>} other {# <unit>judges</unit>}}", {
          count: picks[side],
          unit,
        })}
      </p>
    );
  if (battle.totalRounds > 1 && battle.liveAt) {
    const count = entryOn(battle, side)?.roundsWon ?? 0;
    return (
      <p className={look}>
        {rich("{count, plural, one {# <unit>round</unit>} other {# <unit>rounds</unit>}}", { count, unit })}
      </p>
    );
  }
  if (shares) return <p className={look}>{shares[side]}%</p>;
  if (!isHidingSplit(battle)) return null;
  return (
    <p className={look}>
      <EyeOff role="img" aria-hidden={false} aria-label={t("Hidden")} className="scale-75" />
    </p>
  );
}

/** The crowd's split, unless it is hidden or isn't what decided. */
export function CrowdBar({ battle, className }: { battle: Battle; className: string }) {
  if (battle.onStage && !sharesOf(battle)) return null;
  if (isHidingSplit(battle) || !votesMatter(battle) || decidingPicks(battle)) return null;
  return <SplitBar battle={battle} className={className} />;
}

function unshownPickText({ revealed, status }: Battle, hasPicked: boolean, index: number): string {
  if (status !== "live" || index < (revealed ?? 0)) return t("No pick");
  if (revealed !== null) return "?";
  return hasPicked ? t("Picked") : t("Deciding");
}

/** On stage, a card for each judge, which takes a side's colour as it is revealed. */
export function JudgePicks({ battle, className }: { battle: Battle; className: string }) {
  if (!battle.onStage || !battle.liveAt || battle.judges.length === 0) return null;
  return (
    <ul aria-label={t("Judges")} className={clsx("flex flex-wrap gap-[0.5em]", className)}>
      {battle.judges.map(({ id, user, entryId, hasPicked }, index) => {
        const pick = battle.entries.find((entry) => entry.id === entryId);
        return (
          <li
            key={id}
            className={clsx(
              "min-w-0 flex-1 basis-[5em] rounded-thumb p-[0.5em] text-center *:block *:truncate",
              pick ? ["animate-rise", SIDE_LOOKS[pick.side].solid] : "bg-surface",
            )}
          >
            <bdi className="font-bold">{user.displayName}</bdi>{" "}
            <bdi className="display px-1 text-[1.25em]">
              {pick ? nameOrHandle(battle, pick) : unshownPickText(battle, hasPicked, index)}
            </bdi>
          </li>
        );
      })}
    </ul>
  );
}

/** One line on where the battle stands. */
export function captionOf(battle: Battle): string {
  const result = resultOf(battle);
  if (result) {
    const ending = `${result.headline}. ${result.detail}`;
    return decidingPicks(battle) ? `${ending} ${peoplesChoiceText(battle)}.` : ending;
  }
  const { judges } = battle;
  const picked = judges.filter((judge) => judge.hasPicked).length;
  const hasRounds = battle.totalRounds > 1;
  const notes = [
    hasRounds && roundLabel(battle),
    t("{totalVotes, plural, one {# vote} other {# votes}}", { totalVotes: battle.totalVotes }),
    judges.length > 0 &&
      t("Judges decide: {picked} of {count} picks are in", { picked, count: judges.length }),
    isHidingSplit(battle) &&
      (hasRounds ? t("Score hidden until the round ends") : t("Score hidden until voting ends")),
  ];
  return waitingText(battle) ?? notes.filter(Boolean).join(" · ");
}

export const hasWon = (battle: Battle, side: Side) => winnerOf(battle)?.side === side;
