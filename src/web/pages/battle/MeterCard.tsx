import { clsx } from "clsx";
import { Eye } from "lucide-react";
import { Link } from "react-router";
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import type { Side } from "../../../contract/battles.ts";
import { t } from "../../../contract/words.ts";
import {
  entryOn,
  guestVotesText,
  isHidingSplit,
  nameOf,
  Rounds,
  SideIcon,
  SplitBar,
} from "../../features/battles/index.ts";
import { formatNumber } from "../../lib/format.ts";
import { profilePath } from "../../lib/paths.ts";
import { rich } from "../../lib/rich.tsx";
import { Card } from "../../ui/Card.tsx";
import { PersonName } from "../../ui/Person.tsx";

function SideCount({ battle, side }: { battle: Battle; side: Side }) {
  const entry = entryOn(battle, side);
  const votes = entry?.votes ?? (battle.liveAt ? null : 0);
  return (
    <div
      className={clsx("flex min-w-0 items-center gap-4", side === "right" && "flex-row-reverse text-right")}
    >
      <SideIcon side={side} className="text-d2 max-sm:hidden" />
      <div className="min-w-0">
        <p className="display text-d2 sm:text-d3">{votes === null ? "?" : formatNumber(votes)}</p>
        {entry ? (
          <Link
            to={profilePath(entry)}
            className="touch-target relative inline-flex max-w-full rounded-badge py-1 hover:underline"
          >
            <PersonName person={{ ...entry, displayName: nameOf(battle, entry) }} />
          </Link>
        ) : (
          <p className="font-bold text-muted wrap-anywhere">
            {battle.answer ? t("Reserved") : t("Open spot")}
          </p>
        )}
      </div>
    </div>
  );
}

function hiddenNote({ totalRounds, currentRound }: Battle): string {
  if (totalRounds === 1) return t("The score is hidden from everyone until voting ends.");
  return t(
    "Round {currentRound}'s score is hidden from everyone until it ends. Its votes are in the total.",
    { currentRound },
  );
}

export function MeterCard({ battle, className }: { battle: Battle; className: string }) {
  const fromGuests = guestVotesText(battle);
  const watching = (
    <>
      <Eye /> {t("{liveViewers, number} watching", { liveViewers: battle.liveViewers })}
    </>
  );
  return (
    <Card title={t("Battle meter")} aside={watching} className={className}>
      <div className="my-auto grid grid-cols-[1fr_fit-content(40%)_1fr] items-center gap-3">
        <SideCount battle={battle} side="left" />
        <p className="flex flex-col text-center text-muted">
          {rich("<mark>{totalVotes, number}</mark> Total votes", {
            mark: <span className="display text-d1 text-fore sm:text-d2" />,
            totalVotes: battle.totalVotes,
          })}
        </p>
        <SideCount battle={battle} side="right" />
      </div>
      <SplitBar battle={battle} className="h-4" />
      {fromGuests && <p className="text-center text-sm text-muted">{fromGuests}</p>}
      <Rounds battle={battle} />
      {isHidingSplit(battle) && <p className="text-sm text-muted">{hiddenNote(battle)}</p>}
    </Card>
  );
}
