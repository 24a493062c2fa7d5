import { clsx } from "clsx";
import type { Match, Tournament } from "../../../../contract/api/tournaments.ts";
import { t } from "../../../../contract/words.ts";
import { formatDateTime } from "../../../lib/format.ts";
import { Sticker } from "../../../ui/Sticker.tsx";
import { MatchCard } from "./MatchCard.tsx";
import { matchesIn } from "./matches.ts";

/** From a match's middle to where it meets its neighbour, and on into the next round. Lit once it has a winner. */
function Connector({ match }: { match: Match }) {
  const isUpper = match.slot % 2 === 0;
  const colour = match.winnerUserId ? "border-fire" : "border-line";
  return (
    <span
      aria-hidden
      className={clsx(
        "absolute left-full h-1/2 w-4 border-r-2",
        colour,
        isUpper ? "top-1/2 rounded-tr-lg border-t-2" : "bottom-1/2 rounded-br-lg border-b-2",
      )}
    />
  );
}

/** The bracket from one round to the final. Equal shares of a column's height put each match between its two sources. */
export function Tree({ tournament, from }: { tournament: Tournament; from: number }) {
  const rounds = tournament.rounds.slice(from - 1);
  const final = tournament.rounds.length;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it can scroll sideways, which the keyboard must reach
    <section aria-label={t("Rounds")} tabIndex={0} className="-m-1 flex gap-8 overflow-x-auto p-1">
      {rounds.map(({ number, name, startsAt }) => (
        <div key={number} className="flex min-w-52 max-w-96 flex-1 flex-col">
          <h3 className="display text-d1">{name}</h3>
          <p className="h-6 text-sm text-muted">{startsAt && formatDateTime(startsAt)}</p>
          <ol aria-label={name} className="grid flex-1 auto-rows-fr grid-cols-1">
            {matchesIn(tournament, number).map((match) => (
              <li key={match.slot} className="relative flex items-center py-1.5">
                {number > from && (
                  <span
                    aria-hidden
                    className={clsx(
                      "absolute right-full w-4 border-t-2",
                      match.userIds.length > 0 ? "border-fire" : "border-line",
                    )}
                  />
                )}
                {number === final && rounds.length > 2 && (
                  <Sticker
                    name="trophy"
                    bare
                    className="absolute bottom-[calc(50%+3.75rem)] left-1/2 w-24 -translate-x-1/2"
                  />
                )}
                <MatchCard tournament={tournament} match={match} />
                {number < final && <Connector match={match} />}
              </li>
            ))}
          </ol>
        </div>
      ))}
    </section>
  );
}
