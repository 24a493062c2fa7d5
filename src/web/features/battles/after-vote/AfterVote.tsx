import { useEffect } from "react";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import { lazyNamed } from "../../../lib/lazy.tsx";
import { VoteCounted } from "../parts/VoteConfirmation.tsx";
import { entryOn } from "../sides.ts";
import type { Voting } from "../use-voting.ts";

const load = () => import("./Backed.tsx");
const Backed = lazyNamed("Backed", load);

interface AfterVoteProps {
  battle: Battle;
  voting: Voting;
  onNext?(): void;
  /** Where no `VoteBanner` is shown, it says that too. */
  withBanner?: boolean;
}

/** Whom the reader backed, when to come back, and where to go now. Its live region is there from the start. */
export function AfterVote({ battle, voting: { state, pick }, onNext, withBanner }: AfterVoteProps) {
  const entry = state === "voted" && battle.isActive && pick && entryOn(battle, pick);
  useEffect(() => {
    // Its code travels with the vote.
    if (state === "sending") load().catch(() => {});
  }, [state]);
  return (
    <div role="status" className="empty:sr-only">
      {entry && (
        <Backed
          battle={battle}
          entry={entry}
          onNext={onNext}
          note={withBanner && <VoteCounted battle={battle} />}
        />
      )}
    </div>
  );
}
