// What an entrant can post of their battle or tournament.
import type { Battle } from "../../../contract/api/battle-shapes.ts";
import type { Tournament } from "../../../contract/api/tournaments.ts";
import {
  isStillIn,
  lastBattleOf,
  maySeekVotes,
  prizeSticker,
  settledWinner,
} from "../../../contract/sharing.ts";
import { t } from "../../../contract/words.ts";
import { VoteForMe } from "./VoteForMe.tsx";
import { WinnersMoment } from "./WinnersMoment.tsx";

function OfBattle({ battle, userId }: { battle: Battle; userId: number }) {
  const { id, title, arena, liveAt, entries } = battle;
  const contest = { kind: "battle", id, title, arena } as const;
  if (settledWinner(battle)?.userId === userId)
    return (
      <WinnersMoment
        {...contest}
        headline={t("You won!")}
        sticker={prizeSticker(battle)}
        battleId={liveAt ? id : null}
      />
    );
  if (!maySeekVotes(battle, userId)) return null;
  // A push carries no sealed clip, not even the reader's own.
  const hasClip =
    !battle.onStage && !battle.streamed && entries.some((entry) => entry.userId === userId && entry.ready);
  return <VoteForMe {...contest} hasClip={hasClip} isSealed={!liveAt} />;
}

function OfTournament({ tournament, userId }: { tournament: Tournament; userId: number }) {
  const { id, title, arena, winnerUserId, myClip, stages, currentStage } = tournament;
  const contest = { kind: "tournament", id, title, arena } as const;
  if (winnerUserId === userId)
    return (
      <WinnersMoment
        {...contest}
        headline={t("Champion!")}
        sticker="crown"
        battleId={lastBattleOf(tournament, userId)}
      />
    );
  if (!isStillIn(tournament, userId)) return null;
  const stage = stages[currentStage];
  const isInGallery = stage?.format === "qualifier" && !stage.sealed;
  return <VoteForMe {...contest} hasClip={myClip !== null && !stage?.blind} isSealed={!isInGallery} />;
}

export function ToPost({ contest, userId }: { contest: Battle | Tournament; userId: number }) {
  return "entries" in contest ? (
    <OfBattle battle={contest} userId={userId} />
  ) : (
    <OfTournament tournament={contest} userId={userId} />
  );
}
