import { Link } from "react-router";
import type { Tournament } from "../../../../contract/api/tournaments.ts";
import { t } from "../../../../contract/words.ts";
import { formatDateTime } from "../../../lib/format.ts";
import { battlePath } from "../../../lib/paths.ts";
import { Card } from "../../../ui/Card.tsx";
import { isolated } from "../../battles/index.ts";
import { findEntrant } from "../bracket/matches.ts";

/** Says why the bracket waits. */
export function HeldCard({ tournament }: { tournament: Tournament }) {
  const held = tournament.matches.flatMap(({ heldUntil, battleId, userIds }) =>
    heldUntil && battleId ? { heldUntil, battleId, userIds } : [],
  );
  if (held.length === 0) return null;
  const nameOf = (id?: number) => isolated(findEntrant(tournament, id)?.user.displayName);
  return (
    <Card
      title={t("{count, plural, one {A result is on hold} other {# results are on hold}}", {
        count: held.length,
      })}
    >
      <p className="text-muted">
        {t(
          "Votes that may not come from separate people would decide who goes on, so one of the site's moderators is to check them. That is no mark against any entrant. Other matches can go ahead.",
        )}
      </p>
      <ul className="flex flex-col gap-2">
        {held.map(({ heldUntil, battleId, userIds: [first, second] }) => (
          <li key={battleId} className="wrap-anywhere">
            <Link to={battlePath({ id: battleId })} className="block font-bold underline">
              {t("{first} vs {second}", { first: nameOf(first), second: nameOf(second) })}
            </Link>
            {t("Undecided, the count stands on {time}.", { time: formatDateTime(heldUntil) })}
          </li>
        ))}
      </ul>
    </Card>
  );
}
