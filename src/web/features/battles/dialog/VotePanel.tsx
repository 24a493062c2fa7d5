import { useRef } from "react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { t } from "../../../../contract/words.ts";
import { useControls } from "../../../lib/controls.ts";
import { useFeatures } from "../../../lib/features.tsx";
import { Button } from "../../../ui/Button.tsx";
import { useMe } from "../../accounts/index.ts";
import { AfterVote } from "../after-vote/AfterVote.tsx";
import { soundControl, useProposeVote } from "../controls.ts";
import { EntryLabel } from "../forms/EntryLabel.tsx";
import { useEntryDialog } from "../forms/use-entry-dialog.tsx";
import type { Playback } from "../hearing/use-playback.ts";
import { Result } from "../parts/Result.tsx";
import { doVotesCount, SplitLine } from "../parts/Split.tsx";
import { VoteButtons } from "../parts/VoteButtons.tsx";
import { Receipt } from "../parts/VoteConfirmation.tsx";
import { VoteTypes } from "../parts/VoteTypes.tsx";
import { VotingNote } from "../parts/VotingNote.tsx";
import { isHidingSplit, mayTakeSeat } from "../sides.ts";

import { waitingText } from "../wording.ts";
import { useVotingInPlace } from "./use-voting-in-place.ts";

interface VotePanelProps {
  battle: Battle;
  /** Of the clips that it stands beside. */
  playback: Playback;
  withVoteTypes?: boolean;
}

/** Whatever the reader can do in a battle now: take a seat, vote, or read the result. */
export function VotePanel({ battle, playback, withVoteTypes }: VotePanelProps) {
  const me = useMe();
  const features = useFeatures();
  const voting = useVotingInPlace(battle);
  const panel = useRef<HTMLDivElement>(null);
  useControls({ proposeVote: useProposeVote(battle, voting), setMuted: soundControl(playback) }, panel);
  const entry = useEntryDialog(battle);
  const waiting = waitingText(battle);
  const isChoosing = voting.state === "open" || voting.state === "sending";

  return (
    <div ref={panel} className="flex flex-col gap-3">
      {battle.liveAt && doVotesCount(battle) && (
        <SplitLine battle={battle}>
          {t("{totalVotes, plural, one {# vote} other {# votes}}", { totalVotes: battle.totalVotes })}
        </SplitLine>
      )}
      {battle.isActive && <VoteButtons battle={battle} voting={voting} />}
      {withVoteTypes && isChoosing && <VoteTypes battle={battle} voting={voting} />}
      {isChoosing && isHidingSplit(battle) && (
        <p className="text-center text-sm text-muted">
          {battle.totalRounds > 1
            ? t("This round's score is hidden until the countdown ends.")
            : t("The score is hidden until the countdown ends.")}
        </p>
      )}
      <VotingNote battle={battle} voting={voting} className="text-center text-sm" />
      {waiting && <p className="rounded-thumb bg-surface p-3 text-center">{waiting}</p>}
      {mayTakeSeat(battle, me, features) && (
        <Button onClick={entry.open}>
          <EntryLabel battle={battle} />
        </Button>
      )}
      <Result battle={battle} />
      <AfterVote battle={battle} voting={voting} withBanner />
      <Receipt battle={battle} />
      {entry.dialog}
    </div>
  );
}
