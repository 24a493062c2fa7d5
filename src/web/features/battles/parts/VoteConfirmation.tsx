import { CircleCheck, Copy, ReceiptText } from "lucide-react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { t } from "../../../../contract/words.ts";
import { copyText } from "../../../lib/clipboard.ts";
import { formatMoment } from "../../../lib/format.ts";
import { rich } from "../../../lib/rich.tsx";
import { IconButton } from "../../../ui/Button.tsx";
import { useArena } from "../../arenas/index.ts";
import { backedIn, SIDE_LOOKS } from "../sides.ts";
import type { Voting } from "../use-voting.ts";
import { ReceiptLinks } from "./ballot-links.tsx";

function whatFollows({ votingMode, onStage, currentRound, totalRounds }: Battle): string | null {
  if (votingMode === "immediate") return null;
  if (onStage) return t("The host reveals the result.");
  if (votingMode === "timed") return t("Results show when the countdown ends.");
  const next =
    currentRound < totalRounds
      ? t("The next round starts after the countdown.")
      : t("The result follows the countdown.");
  return `${t("Round {currentRound} vote submitted.", { currentRound })} ${next}`;
}

export function VoteCounted({ battle }: { battle: Battle }) {
  const arena = useArena(battle.arena);
  return (
    <>
      <strong>{arena.banner}</strong> {whatFollows(battle)}
    </>
  );
}

export function VoteBanner({ battle, voting }: { battle: Battle; voting: Voting }) {
  const isShown = voting.state === "voted" && battle.isActive;
  return (
    <div role="status" className="empty:sr-only">
      {isShown && (
        <div className="flex animate-appear items-center gap-3 rounded-thumb bg-success-tint px-3.5 py-2.5 text-success">
          <CircleCheck className="text-xl" />
          <p className="text-sm lg:text-base">
            <VoteCounted battle={battle} />
          </p>
        </div>
      )}
    </div>
  );
}

export function Receipt({ battle }: { battle: Battle }) {
  const { myVote, totalRounds } = battle;
  const side = backedIn(battle)?.side;
  if (!myVote || !side) return null;
  const time = formatMoment(myVote.castAt, { timeStyle: "short" });
  const facts = [
    totalRounds > 1 && t("Round {round}", { round: myVote.round }),
    SIDE_LOOKS[side].name,
    time,
  ].filter(Boolean);
  return (
    <div className="flex items-center gap-2 text-xs text-muted">
      <ReceiptText className="text-base" />
      <p className="min-w-0 flex-1">
        {rich("Vote receipt <b>{receipt}</b>", {
          b: <strong className="whitespace-nowrap text-fore" />,
          receipt: myVote.receipt,
        })}{" "}
        <span className="block">{facts.join(" · ")}</span>
      </p>
      <IconButton
        icon={Copy}
        label={t("Copy receipt")}
        variant="plain"
        small
        onClick={() => copyText(myVote.receipt)}
      />
      <ReceiptLinks battle={battle} />
    </div>
  );
}
