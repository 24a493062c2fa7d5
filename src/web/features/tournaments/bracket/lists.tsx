// Matches as lists, for a phone and for a search.
import type { Match, Tournament } from "../../../../contract/api/tournaments.ts";
import { t } from "../../../../contract/words.ts";
import { InParts, RoundTime } from "../stages/rounds.tsx";
import type { Column } from "./halves.ts";
import { MatchCard } from "./MatchCard.tsx";
import { keyOf } from "./matches.ts";

interface RoundListProps {
  tournament: Tournament;
  column: Column;
  next?: Column;
}

/** One round, with the matches whose winners will meet joined in twos. */
export function RoundList({ tournament, column, next }: RoundListProps) {
  const merges = next !== undefined && next.slots < column.slots;
  const leadsTo = ({ slot }: Match) => (merges ? Math.floor(slot / 2) : slot);
  return (
    <>
      <RoundTime round={column} />
      <InParts key={column.number} matches={column.matches}>
        {(matches) => (
          <ol aria-label={column.name} className="grid grid-cols-1 gap-x-5 gap-y-4 sm:grid-cols-2">
            {[...new Set(matches.map(leadsTo))].map((slot) => {
              const pair = matches.filter((match) => leadsTo(match) === slot);
              return (
                <li key={slot} className="flex">
                  <div className="flex min-w-0 flex-1 flex-col gap-2">
                    {pair.map((match) => (
                      <MatchCard key={match.slot} tournament={tournament} match={match} />
                    ))}
                  </div>
                  {next && pair.length === 2 && (
                    <>
                      <span
                        aria-hidden
                        className="my-13 w-2.5 rounded-e-lg border-2 border-s-0 border-line"
                      />
                      <span className="ps-1 text-center text-xs text-muted [writing-mode:vertical-rl]">
                        {next.slots === 1
                          ? next.name
                          : t("{roundName}, match {number}", { roundName: next.name, number: slot + 1 })}
                      </span>
                    </>
                  )}
                </li>
              );
            })}
          </ol>
        )}
      </InParts>
    </>
  );
}

/** Matches from several rounds, each under its round's name. */
export function NamedMatches({
  tournament,
  matches,
  label,
}: {
  tournament: Tournament;
  matches: Match[];
  label: string;
}) {
  return (
    <ol aria-label={label} className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-4">
      {matches.map((match) => (
        <li key={keyOf(match)} className="flex flex-col gap-1.5">
          <h3 className="text-sm font-bold text-muted">{match.name}</h3>
          <MatchCard tournament={tournament} match={match} />
        </li>
      ))}
    </ol>
  );
}
