import { Upload } from "lucide-react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { VOTE_TYPES } from "../../../../contract/battles.ts";
import { plural } from "../../../lib/format.ts";
import { Button } from "../../../ui/Button.tsx";
import { Sticker } from "../../../ui/Sticker.tsx";
import { useMe } from "../../accounts/session.ts";
import { useEntryDialog } from "../forms/use-entry-dialog.tsx";
import { Result } from "../page/Result.tsx";
import { SplitLine } from "../parts/Split.tsx";
import { VoteButtons } from "../parts/VoteButtons.tsx";
import { Receipt, VoteBanner } from "../parts/VoteConfirmation.tsx";
import { isHidingSplit, mayTakeSeat, REACTION_STICKERS } from "../sides.ts";
import type { Voting } from "../use-voting.ts";
import { INVOLVED_NOTE, waitingText } from "../wording.ts";
import { useVotingInPlace } from "./use-voting-in-place.ts";

function VoteTypes({ battle, voting }: { battle: Battle; voting: Voting }) {
  return (
    <div className="grid grid-cols-2 gap-3">
      {battle.entries.map(({ id, side, displayName }) => (
        <div key={id} className="grid grid-cols-4 gap-1">
          {VOTE_TYPES.map((type) => (
            <button
              key={type}
              type="button"
              aria-label={`Vote for ${displayName} with ${type}`}
              title={`Vote for ${displayName} with ${type}`}
              onClick={() => voting.vote(side, type)}
              className="grid h-11 place-items-center rounded-thumb bg-surface transition hover:bg-line active:scale-95"
            >
              <Sticker name={REACTION_STICKERS[type]} bare className="w-6" />
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}

/** Whatever the reader can do in a battle now: take a seat, vote, or read the result. */
export function VotePanel({ battle, withVoteTypes }: { battle: Battle; withVoteTypes?: boolean }) {
  const me = useMe();
  const voting = useVotingInPlace(battle);
  const entry = useEntryDialog(battle);
  const waiting = waitingText(battle);
  const isChoosing = voting.state === "open" || voting.state === "sending";

  return (
    <div className="flex flex-col gap-3">
      {battle.liveAt && <SplitLine battle={battle}>{plural(battle.totalVotes, "vote")}</SplitLine>}
      {battle.isActive && (
        <div className="max-sm:[&_button]:gap-1.5 max-sm:[&_button]:px-1">
          <VoteButtons battle={battle} voting={voting} />
        </div>
      )}
      {withVoteTypes && isChoosing && <VoteTypes battle={battle} voting={voting} />}
      {isChoosing && isHidingSplit(battle) && (
        <p className="text-center text-sm text-muted">
          {battle.totalRounds > 1 ? "This round's" : "The"} split is hidden until the countdown ends.
        </p>
      )}
      {voting.state === "involved" && <p className="text-center text-sm text-muted">{INVOLVED_NOTE}</p>}
      {waiting && <p className="rounded-thumb bg-surface p-3 text-center">{waiting}</p>}
      {mayTakeSeat(battle, me) && (
        <Button onClick={entry.open}>
          <Upload /> Upload Entry
        </Button>
      )}
      <Result battle={battle} />
      <VoteBanner battle={battle} voting={voting} />
      <Receipt battle={battle} />
      {entry.dialog}
    </div>
  );
}
