import { clsx } from "clsx";
import type { Match, Tournament } from "../../../../contract/api/tournaments.ts";
import { formatDateTime } from "../../../lib/format.ts";
import { Sticker } from "../../../ui/Sticker.tsx";
import type { Column } from "./halves.ts";
import { MatchCard } from "./MatchCard.tsx";

/** From a match's middle to where it meets its neighbour, or straight on if it has none. Lit once it has a winner. */
function Connector({ match, merges }: { match: Match; merges: boolean }) {
  const elbow =
    match.slot % 2 === 0 ? "top-1/2 rounded-tr-lg border-t-2" : "bottom-1/2 rounded-br-lg border-b-2";
  return (
    <span
      aria-hidden
      className={clsx(
        "absolute left-full w-4",
        match.winnerUserId ? "border-fire" : "border-line",
        merges ? ["h-1/2 border-r-2", elbow] : "border-t-2",
      )}
    />
  );
}

interface TreeProps {
  tournament: Tournament;
  columns: Column[];
  label: string;
  /** Its last match decides the tournament. */
  hasTrophy: boolean;
}

/** Rounds side by side. Equal shares of a column's height put each match between its two sources. */
export function Tree({ tournament, columns, label, hasTrophy }: TreeProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it can scroll sideways, which the keyboard must reach
    <section aria-label={label} tabIndex={0} className="relative -m-1 flex gap-8 overflow-x-auto p-1">
      {columns.map(({ number, name, startsAt, slots, matches }, index) => {
        const next = columns[index + 1];
        return (
          <div key={number} className="flex min-w-52 max-w-96 flex-1 flex-col">
            <h3 className="display text-d1">{name}</h3>
            <p className="h-6 text-sm text-muted">{startsAt && formatDateTime(startsAt)}</p>
            <ol
              aria-label={name}
              className="grid flex-1 grid-cols-1"
              // not-text: CSS
              style={{ gridTemplateRows: `repeat(${slots}, 1fr)` }}
            >
              {matches.map((match) => (
                <li
                  key={match.slot}
                  className="relative flex items-center py-1.5"
                  style={{ gridRow: match.slot + 1 }}
                >
                  {index > 0 && (
                    <span
                      aria-hidden
                      className={clsx(
                        "absolute right-full w-4 border-t-2",
                        match.userIds.length > 0 ? "border-fire" : "border-line",
                      )}
                    />
                  )}
                  {!next && hasTrophy && (columns[0]?.slots ?? 0) > 2 && (
                    <Sticker
                      name="trophy"
                      bare
                      className="absolute bottom-[calc(50%+3.75rem)] left-1/2 w-24 -translate-x-1/2"
                    />
                  )}
                  <MatchCard tournament={tournament} match={match} />
                  {next && <Connector match={match} merges={next.slots < slots} />}
                </li>
              ))}
            </ol>
          </div>
        );
      })}
    </section>
  );
}
