import { clsx } from "clsx";
import { Check, ChevronRight } from "lucide-react";
import { Link } from "react-router";
import type { Entrant, Match, Tournament } from "../../../../contract/api/tournaments.ts";
import { DECIDER_TEXTS } from "../../../../contract/score.ts";
import { wordDecision } from "../../../../contract/tournaments.ts";
import { t, word } from "../../../../contract/words.ts";
import { formatDayAndTime, formatNumber } from "../../../lib/format.ts";
import { battlePath } from "../../../lib/paths.ts";
import { rich } from "../../../lib/rich.tsx";
import { Avatar, PersonName } from "../../../ui/Person.tsx";
import { Countdown } from "../../../ui/Time.tsx";
import { useMe } from "../../accounts/index.ts";
import { toldApart } from "../namesakes.ts";
import { groupName } from "../wording.ts";
import { sourceOf } from "./halves.ts";
import { findEntrant, hasDroppedOut, roundOf, seedIn, sideIdOf } from "./matches.ts";

const WIN_TEXTS = {
  judges: t("Won on judges' picks"),
  rounds: t("Won on rounds"),
  votes: t("Won on votes"),
  forfeit: t("Won by forfeit"),
  disqualification: t("Won by disqualification"),
  walkover: t("Won by walkover"),
};

interface MatchProps {
  tournament: Tournament;
  match: Match;
}

function Contender({
  tournament,
  entrant,
  match,
  score,
}: MatchProps & { entrant: Entrant; score?: number | null }) {
  // Where both are out, one of them only holds the place.
  const holdsPlace = match.decision === "both_forfeited" && entrant.state === "forfeited";
  const hasWon = match.winnerUserId === entrant.user.id && !holdsPlace;
  // Someone who has gone still fills the places that were drawn for them.
  const isGone = hasDroppedOut(entrant) || (entrant.state === "forfeited" && !match.decision);
  const isOut = isGone || (match.winnerUserId !== null && !hasWon);
  return (
    <>
      <span className="w-6 shrink-0 text-center text-xs text-muted tabular-nums">
        {rich("<unseen>Seed </unseen>{seed}", {
          unseen: <span className="sr-only" />,
          seed: seedIn(tournament, match, entrant.user.id),
        })}
      </span>
      <Avatar person={entrant.user} size={24} className={clsx(isOut && "opacity-50")} />
      <PersonName
        person={toldApart(tournament, entrant)}
        className={clsx("me-auto", isOut && "text-muted", isGone && "line-through")}
      />
      {hasWon && (
        <Check
          role="img"
          aria-label={t("Winner")}
          aria-hidden={false}
          className="text-fire"
          strokeWidth={3}
        />
      )}
      {typeof score === "number" && (
        <span className={clsx("display text-lg", hasWon ? "text-fire" : "text-muted")}>
          {formatNumber(score)}
          {match.decidedBy && <span className="sr-only"> {word(DECIDER_TEXTS[match.decidedBy])}</span>}
        </span>
      )}
    </>
  );
}

function progressText({ tournament, match }: MatchProps): string {
  const { decision, battleStatus, startsAt, clipsDueAt, userIds } = match;
  if (match.isByHand) return t("Set by an organiser");
  if (match.decidedBy && decision !== "draw" && !match.expulsion) return WIN_TEXTS[match.decidedBy];
  if (decision) return wordDecision(decision, match);
  if (tournament.status === "cancelled") return t("Not played");
  if (match.seedDecidesAt) return t("No votes: waits for host");
  if (match.heldUntil) return t("On hold: vote check");
  if (match.onStage && battleStatus !== "review" && !startsAt) return t("On stage");
  if (battleStatus === "live") return t("Counting votes");
  if (battleStatus) return battleStatus === "review" ? t("In review") : t("Starting");
  const lacksClip = userIds.some((id) => findEntrant(tournament, id)?.needsClip);
  if (clipsDueAt && lacksClip && !match.onStage)
    return t("Clips by {time}", { time: formatDayAndTime(clipsDueAt) });
  const time = startsAt ?? roundOf(tournament, match)?.startsAt;
  return time ? formatDayAndTime(time) : t("To come");
}

function Progress({ tournament, match }: MatchProps) {
  const { votingEndsAt, battleId, slot, group, part } = match;
  const number = part === "third" ? 1 : slot + 1;
  const hasGroups = group !== null && (tournament.stages[match.stage]?.groups ?? 1) > 1;
  return (
    <div
      className={clsx(
        "flex h-6.5 items-center gap-2 px-2.5 text-xs",
        votingEndsAt ? "bg-live font-extrabold text-white" : "border-t border-line text-muted",
      )}
    >
      <span className="shrink-0">{hasGroups ? groupName(group) : t("Match {number}", { number })}</span>
      <span className="ms-auto truncate">
        {votingEndsAt
          ? rich("LIVE · <clock></clock>", {
              clock: <Countdown until={votingEndsAt} className="tabular-nums" />,
            })
          : progressText({ tournament, match })}
      </span>
      {battleId && <ChevronRight className="-mx-1" />}
    </div>
  );
}

/** Once a match has its battle, the whole card leads there. */
export function MatchCard({ tournament, match }: MatchProps) {
  const me = useMe();
  const className = clsx(
    "relative block w-full min-w-0 overflow-hidden rounded-thumb bg-surface ring-1 transition",
    match.userIds.includes(sideIdOf(tournament, me?.id)) ? "ring-2 ring-fire" : "ring-line",
  );
  const content = (
    <>
      <div className="py-1">
        {[0, 1].map((side) => {
          const entrant = findEntrant(tournament, match.sides[side]);
          return (
            <div key={side} className="flex h-9 items-center gap-1.5 ps-1.5 pe-3 lg:h-7.5">
              {entrant ? (
                <Contender
                  tournament={tournament}
                  entrant={entrant}
                  match={match}
                  score={match.score[side]}
                />
              ) : (
                <span className="truncate ps-1 text-sm text-muted">{sourceOf(tournament, match, side)}</span>
              )}
            </div>
          );
        })}
      </div>
      <Progress tournament={tournament} match={match} />
    </>
  );
  if (!match.battleId) return <div className={className}>{content}</div>;
  return (
    <Link to={battlePath({ id: match.battleId })} className={clsx(className, "hover:ring-2 hover:ring-fore")}>
      {content}
    </Link>
  );
}
