import { useLayoutEffect, useRef } from "react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { t } from "../../../../contract/words.ts";
import { servedFacts } from "../../../lib/hydration.ts";
import { AfterVote } from "../after-vote/AfterVote.tsx";
import type { Voting } from "../use-voting.ts";
import { waitingText } from "../wording.ts";
import { NextBattleButton } from "./NextBattleButton.tsx";
import { Result } from "./Result.tsx";
import { doVotesCount, SplitLine } from "./Split.tsx";
import { VoteButtons } from "./VoteButtons.tsx";
import { VotingNote } from "./VotingNote.tsx";

const DOUBLE_TAP_MS = 400;

interface StageVotingProps {
  battle: Battle;
  voting: Voting;
  isShown?: boolean;
  onNext?(): void;
}

/** The foot of a stage that fills the screen: whatever the reader can do now, with no scrolling. */
export function StageVoting({ battle, voting, isShown = true, onNext }: StageVotingProps) {
  const foot = useRef<HTMLDivElement>(null);
  const isServed = useRef(Boolean(servedFacts())).current;
  useLayoutEffect(() => {
    // A vote is final, and its buttons appear just where "Vote" or "Next battle" was tapped.
    if (isShown && !isServed) foot.current?.animate({ pointerEvents: ["none", "none"] }, DOUBLE_TAP_MS);
  }, [isShown, isServed]);

  const waiting = waitingText(battle);
  const { totalVotes } = battle;
  const votes =
    battle.judges.length > 0
      ? t("{totalVotes, plural, one {# fan vote} other {# fan votes}}", { totalVotes })
      : t("{totalVotes, plural, one {# vote} other {# votes}}", { totalVotes });
  return (
    <div ref={foot} className="flex shrink-0 flex-col gap-3 px-(--gutter) pb-3.5">
      {battle.liveAt && doVotesCount(battle) && <SplitLine battle={battle}>{votes}</SplitLine>}
      {battle.isActive && <VoteButtons battle={battle} voting={voting} />}
      <VotingNote battle={battle} voting={voting} className="text-center text-sm" />
      {waiting && <p className="rounded-thumb bg-surface p-3 text-center">{waiting}</p>}
      <Result battle={battle} />
      <AfterVote battle={battle} voting={voting} onNext={onNext} withBanner />
      {!battle.isActive && !waiting && <NextBattleButton after={battle.id} onNext={onNext} />}
    </div>
  );
}
