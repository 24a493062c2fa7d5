import type { Battle } from "../../../contract/api/battle-shapes.ts";
import { t } from "../../../contract/words.ts";
import type { Voting } from "../../features/battles/index.ts";
import {
  doVotesCount,
  NextBattleButton,
  Result,
  SplitLine,
  VoteBanner,
  VoteButtons,
  VotingNote,
  waitingText,
} from "../../features/battles/index.ts";

/** The foot of the stage on a phone: whatever the reader can do now, with no scrolling. */
export function PhoneVoting({ battle, voting }: { battle: Battle; voting: Voting }) {
  const waiting = waitingText(battle);
  const { totalVotes } = battle;
  const votes =
    battle.judges.length > 0
      ? t("{totalVotes, plural, one {# fan vote} other {# fan votes}}", { totalVotes })
      : t("{totalVotes, plural, one {# vote} other {# votes}}", { totalVotes });
  return (
    <div className="flex shrink-0 flex-col gap-3 px-(--gutter) pb-3.5">
      {battle.liveAt && doVotesCount(battle) && <SplitLine battle={battle}>{votes}</SplitLine>}
      {battle.isActive && <VoteButtons battle={battle} voting={voting} />}
      <VotingNote battle={battle} voting={voting} className="text-center text-sm" />
      {waiting && <p className="rounded-thumb bg-surface p-3 text-center">{waiting}</p>}
      <Result battle={battle} />
      <VoteBanner battle={battle} voting={voting} />
      {voting.state === "voted" && <NextBattleButton after={battle.id} small />}
    </div>
  );
}
