// The bracket as lists, for a phone and for a search.
import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { t } from "../../../../contract/words.ts";
import { formatDateTime } from "../../../lib/format.ts";
import { roundName } from "../wording.ts";
import { MatchCard } from "./MatchCard.tsx";
import { isNamed, matchesIn } from "./matches.ts";

/** One round, with the matches whose winners will meet joined in twos. */
export function RoundList({ tournament, round }: { tournament: Tournament; round: number }) {
  const matches = matchesIn(tournament, round);
  const startsAt = tournament.rounds[round - 1]?.startsAt;
  const pairs = matches.filter(({ slot }) => slot % 2 === 0).map(({ slot }) => matches.slice(slot, slot + 2));
  return (
    <>
      {startsAt && (
        <p className="text-sm text-muted">
          {t("From {time}, your time.", { time: formatDateTime(startsAt) })}
        </p>
      )}
      <ol aria-label={roundName(tournament, round)} className="grid grid-cols-1 gap-5 sm:grid-cols-2">
        {pairs.map((pair, index) => (
          <li key={pair[0]?.slot} className="flex">
            <div className="flex min-w-0 flex-1 flex-col gap-2">
              {pair.map((match) => (
                <MatchCard key={match.slot} tournament={tournament} match={match} />
              ))}
            </div>
            {pair.length === 2 && (
              <>
                <span aria-hidden className="my-13 w-2.5 rounded-e-lg border-2 border-s-0 border-line" />
                <span className="ps-1 text-center text-xs text-muted [writing-mode:vertical-rl]">
                  {t("{roundName}, match {number}", {
                    roundName: roundName(tournament, round + 1),
                    number: index + 1,
                  })}
                </span>
              </>
            )}
          </li>
        ))}
      </ol>
    </>
  );
}

/** The road so far of everyone whose name fits. */
export function FoundMatches({ tournament, search }: { tournament: Tournament; search: string }) {
  const found = new Set(
    tournament.entrants.filter((entrant) => isNamed(entrant, search)).map(({ user }) => user.id),
  );
  const matches = tournament.matches.filter(({ userIds }) => userIds.some((id) => found.has(id)));
  if (matches.length === 0) {
    return (
      <p role="status" className="py-8 text-center text-lg text-muted">
        {t("Nobody in this bracket has that name.")}
      </p>
    );
  }
  return (
    <ol aria-label={t("Their matches")} className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-4">
      {matches.map((match) => (
        <li key={`${match.round}-${match.slot}`} className="flex flex-col gap-1.5">
          <h3 className="text-sm font-bold text-muted">{roundName(tournament, match.round)}</h3>
          <MatchCard tournament={tournament} match={match} />
        </li>
      ))}
    </ol>
  );
}
