import { useSearchParams } from "react-router";
import type { Battle } from "../../../../contract/api/battle-shapes.ts";
import type { Night } from "../../../../contract/api/tournaments-night.ts";
import { isBeforeStart } from "../../../../contract/battles.ts";
import { t } from "../../../../contract/words.ts";
import { tournamentPath } from "../../../lib/paths.ts";
import { invalidate } from "../../../lib/queries.ts";
import { useTitle } from "../../../lib/title.ts";
import { ButtonLink } from "../../../ui/Button.tsx";
import { EmptyState, ErrorPanel } from "../../../ui/States.tsx";
import { useMe } from "../../accounts/index.ts";
import {
  Clock,
  isJudge,
  JudgePicks,
  OwnPick,
  type Practice,
  Receipt,
  Result,
  useVoting,
  VoteBanner,
  VoteButtons,
  type Voting,
  VotingNote,
  waitingText,
} from "../../battles/index.ts";
import { hasEnded } from "../wording.ts";
import { Champion } from "./Champion.tsx";
import { voteInRehearsal } from "./cues.ts";
import { Staged } from "./parts.tsx";
import { RehearsalMark, useRehearsalVoting } from "./Rehearsal.tsx";
import { practisedPick } from "./stand-in.ts";
import { intervalText, matchNote } from "./wording.ts";

interface MatchProps {
  night: Night;
  battle: Battle;
}

function Ballot({ night, battle, voting, practice }: MatchProps & { voting: Voting; practice?: Practice }) {
  const isJudging = isJudge(battle, useMe()?.id);
  const note = matchNote(night, battle) ?? waitingText(battle);
  return (
    <>
      <div className="flex items-center justify-between gap-3">
        <h2 className="display text-d1">{night.current?.name}</h2>
        <Clock battle={battle} className="text-d1" />
      </div>
      {isJudging ? (
        (battle.isActive || isBeforeStart(battle.status)) && <OwnPick battle={battle} practice={practice} />
      ) : (
        <>
          <div className="[&_button]:h-28">
            <VoteButtons battle={battle} voting={voting} />
          </div>
          <VotingNote battle={battle} voting={voting} className="text-center" />
        </>
      )}
      <VoteBanner battle={battle} voting={voting} />
      <Result battle={battle} />
      {note && <p className="rounded-thumb bg-surface p-3 text-center font-bold">{note}</p>}
      <JudgePicks battle={battle} className="text-sm" />
      <Receipt battle={battle} />
    </>
  );
}

function RealBallot({ night, battle }: MatchProps) {
  return <Ballot night={night} battle={battle} voting={useVoting(battle)} />;
}

/** Organisers get the buttons too, since few others are at a sound check. */
function RehearsalBallot({ night, battle }: MatchProps) {
  const me = useMe();
  const practice: Practice = {
    entryId: night.rehearsal ? practisedPick(night.rehearsal, me?.id) : undefined,
    async send({ side }) {
      await voteInRehearsal(night, side);
      // Not a tag of the call itself, or a room's every vote would read the night again.
      await invalidate(["night"]);
    },
  };
  return (
    <Ballot night={night} battle={battle} voting={useRehearsalVoting(night, battle)} practice={practice} />
  );
}

/** A phone in the room, a judge's too. It turns to each match as the host calls it. */
export function Seat({ night }: { night: Night }) {
  const { title, winner, current } = night;
  useTitle(title);
  const isTurnedAway = useSearchParams()[0].get("room") === "expired";
  const match = winner || hasEnded(night) ? null : current;
  const Shown = night.rehearsal ? RehearsalBallot : RealBallot;
  return (
    <>
      <RehearsalMark night={night} />
      <h1 className="display text-d2 wrap-anywhere">
        <bdi>{title}</bdi>
      </h1>
      {isTurnedAway && !winner && (
        <ErrorPanel message={t("That code has expired. Scan the one that is on the big screen now.")} />
      )}
      {winner && <Champion winner={winner} />}
      {match && (
        <Staged key={night.rehearsal?.endsAt ?? match.battleId} night={night} match={match}>
          {(battle) => <Shown night={night} battle={battle} />}
        </Staged>
      )}
      {!match && !winner && (
        <EmptyState
          as="h2"
          sticker="microphone"
          title={intervalText(night)}
          text={
            hasEnded(night)
              ? t("There is nothing more to vote on.")
              : t("Keep this page open. Each vote shows here.")
          }
        />
      )}
      <ButtonLink to={tournamentPath(night)} variant="soft">
        {t("See the tournament")}
      </ButtonLink>
    </>
  );
}
