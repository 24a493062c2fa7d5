import { useState } from "react";
import { Link } from "react-router";
import { isDeleted } from "../../../../contract/accounts.ts";
import type { Entrant, Tournament } from "../../../../contract/api/tournaments.ts";
import { hasNotStarted, wordDeparture } from "../../../../contract/tournaments.ts";
import { t } from "../../../../contract/words.ts";
import { profilePath } from "../../../lib/paths.ts";
import { Card } from "../../../ui/Card.tsx";
import { Chips } from "../../../ui/Choice.tsx";
import { Avatar, PersonName } from "../../../ui/Person.tsx";
import { ShowAll } from "../../../ui/ShowAll.tsx";
import { EmptyState } from "../../../ui/States.tsx";
import { matchesOf, nextMatchOf } from "../bracket/matches.ts";
import { fieldText } from "../field-text.ts";
import { EntrantActions } from "../host/EntrantActions.tsx";
import { placeText } from "../wording.ts";

const FIRST_SHOWN = 16;

const FILTERS: { value: string; label: string; fits(entrant: Entrant): boolean }[] = [
  { value: "all", label: t("All|people"), fits: () => true },
  { value: "applied", label: t("Requests"), fits: ({ state }) => state === "applied" },
  { value: "invited", label: t("Invited"), fits: ({ state }) => state === "invited" },
  { value: "clipless", label: t("No clip"), fits: ({ needsClip }) => needsClip },
  { value: "out", label: t("Out"), fits: ({ isOut }) => isOut },
  { value: "gone", label: t("Left or removed"), fits: (entrant) => wordDeparture(entrant) !== null },
];

function noteOn(tournament: Tournament, entrant: Entrant): string {
  const { user, state, needsClip, isOut } = entrant;
  if (user.id === tournament.winnerUserId) return t("Champion");
  const placing = tournament.standings.find(({ userId }) => userId === user.id);
  const departure = wordDeparture(entrant);
  if (placing) return [placeText(placing.place), departure].filter(Boolean).join(" · ");
  if (departure) return departure;
  if (state !== "entered") return state === "invited" ? t("Invited") : t("Asked to enter");
  if (needsClip) return t("No clip yet");
  if (hasNotStarted(tournament.status)) return t("Clip ready");
  if (!isOut) return nextMatchOf(tournament, user.id)?.name ?? t("Entered");
  const last = matchesOf(tournament, user.id).at(-1);
  const isBeaten = last && last.part !== "groups" && last.part !== "swiss";
  return isBeaten ? t("Out: {round}", { round: last.name }) : t("Missed the cut");
}

function Row({ tournament, entrant, isHost }: { tournament: Tournament; entrant: Entrant; isHost: boolean }) {
  const { user, seed, needsClip, state } = entrant;
  return (
    <li className="flex min-h-14 items-center gap-2 border-t border-line">
      {seed && <span className="display w-7 shrink-0 text-center text-lg">{seed}</span>}
      <Link to={profilePath(user)} className="touch-target relative flex min-w-0 flex-1 items-center gap-2.5">
        <Avatar person={user} />
        <span className="flex min-w-0 flex-col">
          <PersonName person={user} />
          <span className="truncate text-sm text-muted">
            <span className={needsClip || state === "applied" ? "font-bold text-warning" : undefined}>
              {noteOn(tournament, entrant)}
            </span>
            {!isDeleted(user) && ` · @${user.username}`}
          </span>
        </span>
      </Link>
      {isHost && hasNotStarted(tournament.status) && (
        <EntrantActions tournament={tournament} entrant={entrant} />
      )}
    </li>
  );
}

export function EntrantsCard({ tournament, isHost }: { tournament: Tournament; isHost: boolean }) {
  const [chosen, choose] = useState("all");
  const [isWhole, setWhole] = useState(false);
  const groups = FILTERS.map(({ value, label, fits }) => {
    const entrants = tournament.entrants.filter(fits);
    return { value, label: `${label} ${entrants.length}`, entrants };
  }).filter(({ entrants }) => entrants.length > 0);
  const group = groups.find(({ value }) => value === chosen) ?? groups[0];
  const shown = group?.entrants.slice(0, isWhole ? undefined : FIRST_SHOWN) ?? [];

  return (
    <Card title={t("Entrants")} aside={fieldText(tournament)} className="lg:col-span-2">
      {!group && (
        <EmptyState
          sticker="hourglass"
          title={t("Nobody Yet")}
          text={t("People show here as they enter.")}
          className="flex-1"
        />
      )}
      {group && groups.length > 1 && (
        <Chips label={t("Show")} value={group.value} options={groups} onChange={choose} />
      )}
      <ul className="grid grid-cols-1 gap-x-6 empty:hidden xl:grid-cols-2">
        {shown.map((entrant) => (
          <Row key={entrant.user.id} tournament={tournament} entrant={entrant} isHost={isHost} />
        ))}
      </ul>
      {tournament.entered > tournament.entrants.length && (
        <p className="text-sm text-muted">
          {t("This list holds the first {count}.", { count: tournament.entrants.length })}
        </p>
      )}
      {group && group.entrants.length > FIRST_SHOWN && (
        <ShowAll count={group.entrants.length} isWhole={isWhole} onChange={setWhole} />
      )}
    </Card>
  );
}
